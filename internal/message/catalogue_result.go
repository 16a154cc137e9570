package message

// Joints between other texts.
var (
	Just      = &Phrase{"%s", "%s"}
	Number    = &Phrase{"#%s", "#%s"}
	Titled    = &Phrase{"#%s (%s)", "#%s (%s)"}
	AndMore   = &Phrase{"%s и ещё %s", "%s and %s more"}
	About     = &Phrase{"#%s: %s", "#%s: %s"}
	AboutItem = &Phrase{"#%s, пункт %s: %s", "#%s, item %s: %s"}
	InItem    = &Phrase{"пункт %s: %s", "item %s: %s"}
	ItemOf    = &Phrase{"#%s, пункт %s", "#%s, item %s"}
	InComment = &Phrase{"комментарий %s", "comment %s"}
	nobody    = &Phrase{"удалённая учётная запись", "a deleted account"}
)

// Account names an account without mentioning it.
func Account(login string) Text {
	if login == "" {
		return nobody.With()
	}
	return Just.With(Code(login))
}

// The final line.
var (
	ResultDone       = &Phrase{"ИТОГ: ГОТОВО (%s)", "RESULT: DONE (%s)"}
	ResultEmpty      = &Phrase{"ИТОГ: ПУСТО (%s)", "RESULT: EMPTY (%s)"}
	ResultFailed     = &Phrase{"ИТОГ: НЕ СМОГ (%s)", "RESULT: FAILED (%s)"}
	ResultNeedsHuman = &Phrase{"ИТОГ: НУЖЕН ЧЕЛОВЕК (%s)", "RESULT: NEEDS A HUMAN (%s)"}

	NoTails     = &Phrase{"хвостов нет", "no follow-ups"}
	FromTails   = &Phrase{"по хвостам %s %s", "from %s: %s"}
	Remain      = &Phrase{"остались: %s", "remaining: %s"}
	WereSkipped = &Phrase{"пропущены: %s", "skipped: %s"}
	Unscanned   = &Phrase{"очередь прочитана не вся", "the queue was not read whole"}
	StoppedBy   = &Phrase{"остановлено: %s", "stopped: %s"}

	IssuesFiled   = &Phrase{"заведена %s заявка|заведено %s заявки|заведено %s заявок", "%s issue filed|%s issues filed"}
	IssuesPlanned = &Phrase{
		"была бы заведена %s заявка, прогон пробный|было бы заведено %s заявки, прогон пробный|было бы заведено %s заявок, прогон пробный",
		"%s issue would be filed, dry run|%s issues would be filed, dry run",
	}
)

// Counted is a number in the form of a phrase that agrees with it.
func Counted(forms *Phrase, n int) Text { return Just.With(count{n, forms}) }

// The job summary.
var (
	Heading      = &Phrase{"%s %s — %s", "%s %s — %s"}
	ItemLine     = &Phrase{"пункт %s. %s — %s", "item %s. %s — %s"}
	WithIssue    = &Phrase{"%s %s", "%s %s"}
	NextStep     = &Phrase{"Что делать: %s", "What to do: %s"}
	HowToDrop    = &Phrase{"Если пункт не нужен, вставьте его строку в комментарий к PR:", "If an item is not wanted, paste its line into a comment on the pull request:"}
	DryRunNote   = &Phrase{"Пробный прогон: ничего не записано.", "Dry run: nothing was written."}
	LeftOut      = &Phrase{"Не поместились: %s.", "No room for: %s."}
	RequestCount = &Phrase{"Запросов к GitHub: REST %s, GraphQL %s.", "Requests to GitHub: %s REST, %s GraphQL."}
	Spending     = &Phrase{"Модель: вызовов %s, потрачено %s, из них по оценке %s (вызовов: %s).", "Model: calls %s, spent %s, of which estimated %s (calls: %s)."}
	StopNote     = &Phrase{"Остановка (%s): начатого завершено %s, прервано %s.", "Stop (%s): in flight, %s finished and %s cut."}
)

var states = map[string]*Phrase{
	"done":      {"разобран", "done"},
	"remaining": {"остался", "remaining"},
	"skipped":   {"пропущен", "skipped"},
	"failed":    {"сбой", "failed"},
	"blocked":   {"нужен человек", "needs a person"},
	"ignored":   {"оставлен без внимания", "ignored"},
	"created":   {"заведена", "filed as"},
	"linked":    {"связан с", "linked to"},
	"stale":     {"устарел", "stale"},
	"dropped":   {"снят", "dropped"},
	"waiting":   {"ждёт", "waiting"},
	"planned":   {"будет заведена", "would be filed"},
	"stopped":   {"не начат", "not started"},
	"cancelled": {"прерван", "cancelled"},
}

// State words the state of a pull request or an item.
func State(state string) Text { return states[state].With() }

// The log.
var (
	Scanning      = &Phrase{"ищу PR, влитые в %s с %s", "looking for pull requests merged into %s since %s"}
	Waiting       = &Phrase{"жду %s: %s", "waiting %s: %s"}
	BetweenWrites = &Phrase{"пауза между записями", "the interval between writes"}
	ReadsDiffer   = &Phrase{"два чтения #%s разошлись", "two reads of #%s differ"}
	AskingForLess = &Phrase{"%s; запрошу по %s", "%s; asking for %s at a time"}
	AwaitingIssue = &Phrase{"заявка для пункта %s ещё может появиться", "the issue for item %s may yet show up"}
	AskingModel   = &Phrase{"пункт %s: спрашиваю модель", "item %s: asking the model"}

	BySignal     = &Phrase{"сигнал %s", "signal %s"}
	ByTimeLimit  = &Phrase{"истёк time-limit %s", "time-limit of %s reached"}
	ModelCall    = &Phrase{"вызов модели", "a model call"}
	SavingAnswer = &Phrase{"сохранение ответа модели", "saving the model's answer"}
	SoftStop     = &Phrase{
		"остановка запрошена: %s; начатой работы нет, жду только текущий запрос; повторный сигнал прервёт и его",
		"stop requested: %s; nothing is in flight, so only the current request is awaited; a second signal cuts that too",
	}
	SoftStopInFlight = &Phrase{
		"остановка запрошена: %s; завершаю начатое (%s), обычно это секунды, при сбоях до %s; повторный сигнал прервёт его, и может остаться ref без заявки или оплаченный впустую вызов",
		"stop requested: %s; finishing what is in flight (%s), usually in seconds, with faults up to %s; a second signal cuts it, and may leave a ref with no issue or a call paid for nothing",
	}
	HardStop = &Phrase{
		"остановка запрошена: %s; прерываю всё и пишу отчёт, до 2s; ещё один сигнал завершит процесс без отчёта",
		"stop requested: %s; cutting everything and reporting, within 2s; one more signal exits with no report",
	}
)

// The lint command.
var (
	LintAt      = &Phrase{"%s:%s: %s", "%s:%s: %s"}
	LintFinding = &Phrase{"%s. %s", "%s. %s"}
	LintTask    = &Phrase{"   суть: %s", "   task: %s"}
	LintClean   = &Phrase{"будет заведена %s заявка|будет заведено %s заявки|будет заведено %s заявок", "%s issue would be filed|%s issues would be filed"}
	LintNothing = &Phrase{"нет ни списка Follow-ups с находками, ни раздела «Хвост:»", "there is no Follow-ups list with a finding, and no tail section"}
	LintFailed  = &Phrase{"%s: %s", "%s: %s"}
	NoMarker    = &Phrase{"нет отдельной строки с маркером pp:review pp:tail=N", "no line of its own with the marker pp:review pp:tail=N"}
	TooLarge    = &Phrase{"длиннее %s символов, GitHub такой комментарий не примет", "over %s characters, more than GitHub takes in a comment"}
)
