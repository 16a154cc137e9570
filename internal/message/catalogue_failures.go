package message

// What ends a run.
var (
	Answered       = &Phrase{"GitHub ответил на %s: %s %s", "GitHub answered %s with %s: %s"}
	NoReply        = &Phrase{"нет ответа на %s: %s", "no reply to %s: %s"}
	MalformedReply = &Phrase{"ответ GitHub пуст или неполон: %s", "GitHub's reply was empty or partial: %s"}
	ReplyTooLarge  = &Phrase{"ответ на %s больше %s МиБ", "the reply to %s is over %s MiB"}
	Redirected     = &Phrase{"GitHub перенаправил запрос на другой хост, %s", "GitHub redirected a request to another host, %s"}
	RateLimit      = &Phrase{"лимит запросов GitHub", "GitHub's rate limit"}
	BudgetShort    = &Phrase{"от лимита запросов %s осталось %s, а на пункт нужно %s", "the %s rate limit has %s left, and an item needs %s"}
	NoBudget       = &Phrase{"%s, ждать пришлось бы %s", "%s; the wait would be %s"}
	Unsettled      = &Phrase{"чтения #%s не совпали ни разу из %s", "the reads of #%s did not agree in %s tries"}
	CommentAltered = &Phrase{"GitHub сохранил комментарий %s в #%s не таким, каким он отправлен", "GitHub stored comment %s on #%s otherwise than it was sent"}
	IssueAltered   = &Phrase{"GitHub сохранил заявку #%s не такой, какой она отправлена", "GitHub stored issue #%s otherwise than it was sent"}

	Archived         = &Phrase{"репозиторий в архиве", "the repository is archived"}
	IssuesOff        = &Phrase{"в репозитории выключены Issues", "issues are turned off in the repository"}
	NoSuchBranch     = &Phrase{"base-branch: нет ветки %s", "base-branch: there is no branch %s"}
	NoCutover        = &Phrase{"нет границы миграции протокола: cutover-pr #%s: %s", "no cutover for the protocol: cutover-pr #%s: %s"}
	NoTrustedAuthors = &Phrase{
		"репозиторий принадлежит организации: укажите trusted-authors, а для списков Follow-ups — source: markdown",
		"the repository belongs to an organisation: set trusted-authors, or for Follow-ups lists source: markdown",
	}
	Panicked = &Phrase{"внутренняя ошибка: %s", "internal error: %s"}
)

// What is wrong with an input.
var (
	BadInput = &Phrase{"%s: %s", "%s: %s"}
	NotWhat  = &Phrase{"%s, а не «%s»", "%s, not “%s”"}

	WantNumber     = &Phrase{"нужно целое число от %s до %s", "must be a whole number from %s to %s"}
	WantBool       = &Phrase{"нужно true или false", "must be true or false"}
	WantDuration   = &Phrase{"нужна длительность вида 30s или 2m, не больше %s", "must be a duration such as 30s or 2m, of %s at most"}
	WantOneOf      = &Phrase{"нужно %s или %s", "must be %s or %s"}
	WantRepository = &Phrase{"нужно owner/name", "must be owner/name"}
	WantLogin      = &Phrase{"нужны логины GitHub", "must be GitHub logins"}
	WantLabel      = &Phrase{"нужна метка не длиннее 50 символов и не из меток конвейера (ready-fix, approved, ship, reviewed)", "must be a label of up to 50 characters, and none of the pipeline's (ready-fix, approved, ship, reviewed)"}
	WantAtMost     = &Phrase{"нужно не больше %s значений", "must have %s entries at most"}
	WantSome       = &Phrase{"в списке нет ни одного значения", "the list has no entry"}
	WantURL        = &Phrase{"нужен адрес http:// или https:// без логина и параметров", "must be an http:// or https:// URL with no login or query"}
	WantDollars    = &Phrase{"нужна сумма в долларах вида 0.25", "must be an amount of dollars such as 0.25"}
	WantSecret     = &Phrase{"в значении есть пробел или недопустимый символ", "has white space or a character that no key has"}
	WantToken      = &Phrase{"не задан; вне workflow задайте GITHUB_TOKEN или GH_TOKEN", "is not set; outside a workflow, set GITHUB_TOKEN or GH_TOKEN"}
	WantWith       = &Phrase{"требует %s", "needs %s"}
	WantMarkdown   = &Phrase{"role:write допустим только при source: markdown", "role:write is only for source: markdown"}
	BadArguments   = &Phrase{"%s; см. --help", "%s; see --help"}
	ExtraArgument  = &Phrase{"лишний аргумент %s", "unexpected argument %s"}
)
