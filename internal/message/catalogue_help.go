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

// InputHelp says what an input is for.
func InputHelp(name string) Text { return inputHelp.text(name) }
