package message

import "tail-issues/internal/marker"

// The body of an issue.
var (
	FoundInReview = &Phrase{"Найдено при ревью PR #%s (%s), в хвост попало как отдельная работа.", "Found in the review of PR #%s (%s), and left for later as work of its own."}
	TaskLabel     = &Phrase{marker.TaskLabelRU, marker.TaskLabelEN}
	AsWritten     = &Phrase{"Как записано в ревью:", "As written in the review:"}
	ModelExplains = &Phrase{"Пояснение модели: %s", "The model's explanation: %s"}
	PathsFound    = &Phrase{"Где на %s: %s", "Where, on %s: %s"}
	PathsMissing  = &Phrase{"Не найдено на %s: %s", "Not found on %s: %s"}
	SourceLine    = &Phrase{"Источник: %s", "Source: %s"}
)

// The visible lines of comments.
var (
	Claimed     = &Phrase{"Пункт %s хвоста взят в работу.", "Item %s of the tail is claimed."}
	Renewed     = &Phrase{"Работа над пунктом %s продлена.", "The lease on item %s is renewed."}
	TookOver    = &Phrase{"Пункт %s перешёл к другому прогону.", "Item %s passes to another run."}
	Intending   = &Phrase{"Завожу заявку по пункту %s.", "Filing the issue for item %s."}
	ItemDone    = &Phrase{"Пункт %s разобран: %s", "Item %s is settled: %s"}
	AnswerSaved = &Phrase{"Ответ модели по пункту %s сохранён для следующего прогона.", "The model's answer on item %s is saved for the next run."}

	Closing        = &Phrase{marker.ClosingWordRU, marker.ClosingWordEN}
	ClosingFiled   = &Phrase{"%s Заведено: %s.", "%s Filed: %s."}
	ClosingUnfiled = &Phrase{"Не заведено: %s.", "Not filed: %s."}
	ClosingItem    = &Phrase{"- %s — %s", "- %s — %s"}
	Unfiled        = &Phrase{"пункт %s (%s) — %s", "item %s (%s) — %s"}
	DuplicateOf    = &Phrase{"дубль #%s", "duplicate of #%s"}
	GoneFrom       = &Phrase{"уже нет на %s", "no longer on %s"}
	Dropped        = &Phrase{"снято pp:tail-drop", "dropped by pp:tail-drop"}
	StaleBecause   = &Phrase{"%s, по оценке модели: %s (%s)", "%s, says the model: %s (%s)"}
)
