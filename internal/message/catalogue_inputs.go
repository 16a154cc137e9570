package message

import (
	_ "embed"
	"time"
)

var (
	//go:embed words/help.ru.txt
	helpRU string
	//go:embed words/help.en.txt
	helpEN string

	// Help takes the lines of the flags and of the secrets.
	Help = with2[string, string](helpRU, helpEN)
	// WithDefault adds its default to what an input is for.
	WithDefault = with2[Text, string]("%s По умолчанию %s.", "%s Default: %s.")
)

// InputHelp says what an input is for.
func InputHelp(name string) Text { return inputHelp.text(name) }

// What is wrong with an input.
var (
	BadInput = with2[string, Text]("%s: %s", "%s: %s")
	NotWhat  = with2[Text, Quote]("%s (указано «%s»)", "%s (got “%s”)")

	WantNumber     = with2[int, int]("нужно целое число от %s до %s", "must be a whole number from %s to %s")
	WantBool       = fixed("нужно true или false", "must be true or false")
	WantRetry      = fixed("нужно значение never или длительность от 1h до 720h", "must be never, or a duration from 1h to 720h")
	WantOneOf      = with1[string]("нужно одно из значений: %s", "must be one of %s")
	WantRepository = fixed("нужно значение вида owner/name", "must be owner/name")
	WantLogin      = fixed("нужны логины GitHub", "must be GitHub logins")
	WantAssignee   = fixed("нужны логины GitHub, role:author или role:reviewer", "must be GitHub logins, role:author or role:reviewer")
	WantLabel      = fixed("нужна метка не длиннее 50 символов и не из меток конвейера (ready-fix, approved, ship, reviewed)",
		"must be a label of up to 50 characters, and none of the pipeline's (ready-fix, approved, ship, reviewed)")
	WantAtMost  = with1[int]("нужно не больше %s значений", "must have %s entries at most")
	WantSome    = fixed("список пуст", "the list is empty")
	WantURL     = fixed("нужен адрес http:// или https:// без логина и параметров", "must be an http:// or https:// URL with no login or query")
	WantDollars = fixed("нужна сумма в долларах вида 0.25", "must be an amount of dollars such as 0.25")
	WantSecret  = fixed("в значении есть пробел или недопустимый символ", "contains white space or a character that cannot be in a key")
	WantToken   = fixed("не задан; вне workflow задайте GITHUB_TOKEN или GH_TOKEN", "is not set; outside a workflow, set GITHUB_TOKEN or GH_TOKEN")
	WantHome    = fixed("не задан; вне workflow укажите --repository owner/name", "is not set; outside a workflow, pass --repository owner/name")
	WantWith    = with1[string]("нужно также задать %s", "needs %s")
	NotUnder    = with2[string, string]("%s не работает при source: %s", "%s does not work under source: %s")
	ThisInput   = with1[string]("этот параметр не работает при source: %s; уберите его или укажите source: conversation",
		"this input does not work under source: %s; remove it, or set source: conversation")

	BadArguments  = with1[Text]("%s; см. --help", "%s; see --help")
	ExtraArgument = with1[Quote]("лишний аргумент %s", "unexpected argument %s")
	CannotWrite   = with2[string, Quote]("не удалось записать %s: %s", "could not write %s: %s")
)

// WantDuration gives its limit as an input takes it, in either language.
func WantDuration(most time.Duration) Text {
	return say("нужна длительность вида 30s или 2m, не больше %s", "must be a duration such as 30s or 2m, up to %s", shortDuration(most))
}

// The lint command.
var (
	LintAt      = with3[Quote, int, Text]("%s:%s: %s", "%s:%s: %s")
	LintFinding = with2[int, Quote]("%s. %s", "%s. %s")
	LintOffer   = with3[int, Quote, Text]("%s. %s (будет предложено завести заявку: %s)", "%s. %s (offered: %s)")
	LintTask    = with1[Quote]("   суть: %s", "   task: %s")
	LintRule    = with1[string]("   правило: %s", "   rule: %s")
	LintClean   = counted("будет заведена %s заявка|будет заведено %s заявки|будет заведено %s заявок", "%s issue would be filed|%s issues would be filed")
	LintNothing = with1[string]("при source: %s в тексте не найдено ни одного пункта", "under source: %s the text has no findings")
	TooLarge    = with1[int]("длиннее %s символов, GitHub такой комментарий не примет", "over %s characters, more than GitHub allows in a comment")
)
