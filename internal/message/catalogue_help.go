package message

// Help takes the lists of flags and of secrets.
var Help = with2[string, string](`tail-issues заводит заявки по работе, которую отложили при обсуждении PR, по одной на пункт.

Использование:
  tail-issues [флаги]
  tail-issues lint [--source conversation|markdown|pipeline] [--language ru|en] [ФАЙЛ]

Примеры:
  # Что было бы заведено и предложено? Ничего не записывает.
  GH_TOKEN=$(gh auth token) tail-issues --repository owner/name --source conversation --dry-run

  # Разобрать два старых PR.
  tail-issues --repository owner/name --source conversation --pull-requests 12,15

  # Проверить текст перед отправкой. Токен и сеть не нужны.
  tail-issues lint --source conversation review.md

Коды выхода: 0 — готово или делать нечего, 1 — ошибка, 3 — нужен человек, 5 — запуск остановлен.

Флаги:
%s  --help, --version

Секреты, только из переменных окружения:
%s`, `tail-issues turns the work that people put off on a pull request into issues, each exactly once.

Usage:
  tail-issues [flags]
  tail-issues lint [--source conversation|markdown|pipeline] [--language ru|en] [FILE]

Examples:
  # What would be filed, and what offered? Writes nothing.
  GH_TOKEN=$(gh auth token) tail-issues --repository owner/name --source conversation --dry-run

  # File the follow-ups of two old pull requests.
  tail-issues --repository owner/name --source conversation --pull-requests 12,15

  # Check a text before posting it. Needs no token or network.
  tail-issues lint --source conversation review.md

Exit codes: 0 done or nothing to do, 1 failed, 3 needs a human, 5 stopped.

Flags:
%s  --help, --version

Secrets, from the environment only:
%s`)

// WithDefault adds its default to what an input is for.
var WithDefault = with2[Text, string]("%s По умолчанию %s.", "%s Default: %s.")

// InputHelp says what an input is for. The English is also its description in action.yml.
func InputHelp(name string) Text { return inputHelp[name] }

var inputHelp = map[string]Text{
	"source": fixed("Где искать отложенную работу: conversation (во всём обсуждении PR), markdown (в списках Follow-ups) или pipeline (в ревью конвейера).",
		"Where follow-ups are read from: conversation (a whole pull request), markdown (Follow-ups lists) or pipeline (a review pipeline's reviews)."),
	"language": fixed("Язык всего, что пишет action: ru или en. По умолчанию en при source: conversation, иначе ru.",
		"Language of everything the action writes: ru or en. Default: en under conversation, otherwise ru."),
	"github-token": fixed("Токен с правом записи в contents, issues и pull requests.",
		"Token with write access to contents, issues and pull requests."),
	"repository": fixed("Репозиторий в виде owner/name. По умолчанию тот, где запущен workflow.",
		"The repository, as owner/name. Default: the workflow's own."),
	"base-branch": fixed("Базовые ветки PR, которые нужно читать; * заменяет любой текст. По умолчанию все при source: conversation, иначе основная.",
		"Branches whose pull requests are read; * stands for any text. Default: all under conversation, otherwise the default branch."),
	"trusted-authors": fixed("Чьи пункты становятся заявками: логины или role:write, то есть все с правом записи. По умолчанию role:write, а при source: pipeline — владелец.",
		"Whose follow-ups are filed: logins, or role:write for everyone with write access. Default: role:write, or under pipeline the owner."),
	"worker-logins": fixed("Учётные записи, под которыми action работал раньше.",
		"Accounts that ran this action before, besides the token's own."),
	"window-days": fixed("За сколько дней читать слитые PR, считая с 00:00 UTC.",
		"How many days back to read merged pull requests, counted from 00:00 UTC."),
	"max-prs": fixed("Сколько слитых PR можно разобрать за один запуск.",
		"How many merged pull requests one run may write to."),
	"pull-requests": fixed("Читать только эти PR, какими бы старыми они ни были.",
		"Read only these pull requests, however old they are."),
	"cutover-pr": fixed("При source: pipeline ревью, написанные до слияния этого PR, учитываются и без комментариев pp:review-claim и pp:head-reviewed.",
		"Under pipeline, reviews older than this pull request's merge count without their pp:review-claim and pp:head-reviewed comments."),
	"headings": fixed("При source: conversation — дополнительные заголовки, по пунктам под которыми заводятся заявки.",
		"Under conversation, more headings whose items are filed, split on commas and newlines."),
	"offers": fixed("При source: conversation — что добавлять в чек-лист неотмеченным: sections (разделы вроде «Future work»), remarks (фразы вроде «отдельным PR»), unresolved (незакрытые обсуждения кода) или none. По умолчанию sections, remarks.",
		"Under conversation, what the checklist offers unticked: sections (such as Future work), remarks (sentences that put work off), unresolved (threads), or none. Default: sections, remarks."),
	"checklist": fixed("При source: conversation — когда в PR появляется комментарий с чек-листом: open (сразу, по умолчанию) или merged (после слияния).",
		"Under conversation, when the checklist comment appears: open (the default), or merged to write nothing before the merge."),
	"docs-label": fixed("Метка для заявки, которая касается только документации.",
		"Label for an issue that is only about documentation."),
	"labels": fixed("Метки для каждой новой заявки, через запятую или с новой строки.",
		"Labels for each new issue, split on commas and newlines."),
	"assignees": fixed("Исполнители новых заявок: логины, role:author (автор PR) или role:reviewer (автор замечания).",
		"Who is assigned: logins, role:author (of the pull request) or role:reviewer (who wrote the follow-up)."),
	"milestone": fixed("Название открытой вехи для каждой новой заявки.",
		"Name of an open milestone for each new issue."),
	"issue-type": fixed("Название типа для каждой новой заявки.",
		"Name of an issue type for each new issue."),
	"target-repository": fixed("Другой репозиторий для заявок, в виде owner/name. Не работает при source: pipeline.",
		"Another repository to file the issues in, as owner/name. Not under pipeline."),
	"target-token": fixed("Токен с правом записи в issues репозитория target-repository, если github-token не подходит.",
		"Token with write access to the issues of target-repository, if github-token has none."),
	"dry-run": fixed("Ничего не записывать, только показать, что было бы сделано.",
		"Write nothing, and report what would be done."),
	"write-interval": fixed("Пауза между двумя записями.",
		"Time to leave from one write to the next."),
	"fence-wait": fixed("Как долго искать заявку, если неизвестно, создал ли её GitHub.",
		"How long to look for an issue when it is not known whether GitHub created it."),
	"fence-retry": fixed("При source: conversation — через сколько повторить сорвавшуюся попытку завести заявку: от 1h или never. По умолчанию 25h.",
		"Under conversation, how long after a failed attempt an issue is tried again: at least 1h, or never. Default: 25h."),
	"time-limit": fixed("По истечении этого времени, например 20m, не начинать ничего нового.",
		"Begin nothing new after this long, such as 20m."),
	"model-url": fixed("Базовый адрес API, совместимого с OpenAI. Без него модель не используется.",
		"Base URL of an OpenAI-compatible API. Without it no model is used."),
	"model": fixed("Название модели.",
		"Name of the model."),
	"model-key": fixed("Ключ для API модели.",
		"Key for the model's API."),
	"model-price-in": fixed("Цена миллиона входных токенов в долларах США.",
		"US dollars per million input tokens."),
	"model-price-out": fixed("Цена миллиона выходных токенов в долларах США.",
		"US dollars per million output tokens."),
	"model-budget": fixed("Сколько долларов США может потратить один запуск. Нужны цены.",
		"How many US dollars one run may spend. Needs the prices."),
	"model-max-tokens": fixed("Предельная длина ответа модели в токенах, вместе с рассуждениями.",
		"Token limit for one of the model's answers, its reasoning included."),
	"events-file": fixed("Файл, куда пишутся события item, spend и finished в формате JSON Lines.",
		"Path to write item, spend and finished events to, as JSON Lines."),
}
