package message

import (
	"tail-issues/proof"
	"tail-issues/tail/finding"
)

// Why an item or a pull request is as it is.
var (
	Labelled       = &Phrase{"стоит метка %s", "labelled %s"}
	Leased         = &Phrase{"занят другим прогоном до %s", "another run holds it until %s"}
	LeaseLost      = &Phrase{"аренда досталась другому прогону", "another run won the lease"}
	ByHandOnly     = &Phrase{"сам заведён не будет; сначала проверьте, нет ли уже заявки", "no run will file it; first see whether it has an issue"}
	NextRun        = &Phrase{"до следующего прогона", "left for the next run"}
	RunStopped     = &Phrase{"прогон остановлен", "the run was stopped"}
	Cut            = &Phrase{"прерван вторым сигналом", "cut by a second signal"}
	Exists         = &Phrase{"заявка уже была", "the issue existed"}
	SettledEarlier = &Phrase{"разобран другим прогоном", "settled by another run"}
	SameAsPlanned  = &Phrase{"будущей заявкой по такой же находке выше", "the issue planned for the same finding above"}
	ClosedByHand   = &Phrase{"хвост уже закрыт", "the tail is closed already"}
	Ticked         = &Phrase{"отмечен или вычеркнут в списке", "ticked or struck out in its list"}
	ListChanged    = &Phrase{"список изменился во время прогона", "its list changed during the run"}
	Locked         = &Phrase{"обсуждение PR закрыто для комментариев", "the conversation is locked"}

	Fenced       = &Phrase{"есть %s, а заявка не найдена", "there is %s, and no issue was found"}
	RefAlone     = &Phrase{"ссылка %s", "the ref %s"}
	IntentAlone  = &Phrase{"intent %s для ссылки %s", "intent %s for the ref %s"}
	RefAndIntent = &Phrase{"ссылка %s и intent %s", "the ref %s and intent %s"}
	MayBeLeft    = &Phrase{"могли остаться: %s", "it may have left %s"}
	StillThere   = &Phrase{"не убраны: %s", "still there: %s"}
	IssueDamaged = &Phrase{"у заявки #%s маркеры этой находки, но её заголовок или суть изменены", "issue #%s has this finding's markers, but its title or task was changed"}

	NoProof           = &Phrase{"нет действующего подтверждения ревью: %s", "no valid proof of review: %s"}
	ClosedOverWork    = &Phrase{"работа начата, но теперь %s", "work was begun, and now there is %s"}
	ProofChanged      = &Phrase{"ревью изменилось во время прогона", "the review changed during the run"}
	NotMerged         = &Phrase{"PR не влит", "the pull request is not merged"}
	OtherBase         = &Phrase{"PR влит в %s, а не в base-branch", "it was merged into %s, which is not base-branch"}
	NoSuchPullRequest = &Phrase{"назван в pull-requests, но такого PR нет", "named in pull-requests, and there is no such pull request"}
	Routed            = &Phrase{"ревью подтверждено записью pp:review-routing-v1, которую эта версия не читает", "its review is proven by a pp:review-routing-v1 record, which this version cannot read"}
	DamagedAt         = &Phrase{"хвост повреждён, заключение %s, строка %s: %s: %s", "damaged in review %s, line %s: %s: %s"}
	BodyTooLong       = &Phrase{"тело заявки вышло бы длиннее %s символов", "the issue's body would pass %s characters"}
	TimelineTooLong   = &Phrase{"в истории PR больше %s событий", "its timeline has over %s events"}

	Reworded      = &Phrase{"по оценке модели, та же работа: %s", "the same work, says the model: %s"}
	Unjudged      = &Phrase{"без оценки модели: %s", "unjudged: %s"}
	NoAnswer      = &Phrase{"ответ не по форме или отказ", "the answer was a refusal, or not in the form asked for"}
	QuoteNotFound = &Phrase{"модель сочла находку устаревшей, но не привела точной цитаты из кода", "the model called it stale with no exact quote from the code"}
	NotTheSame    = &Phrase{"модель сочла находку дублем, но не подтвердила это", "the model called it a duplicate, and did not bear that out"}
	ModelFailed   = &Phrase{"вызов модели не удался: %s", "the model call failed: %s"}
	OverBudget    = &Phrase{"вызов может стоить %s, а от model-budget осталось %s", "a call may cost %s, and %s is left of model-budget"}
)

// Notes and warnings.
var (
	ForeignMarker     = &Phrase{"чужие маркеры не учтены, авторы: %s", "markers that do not count were ignored, from %s"}
	IdleDrop          = &Phrase{"строка %s называет пункт, которого нет", "the line %s names an item that is not there"}
	TryMarkdown       = &Phrase{"в PR есть список Follow-ups; такие списки читает source: markdown", "it has a Follow-ups list, which only source: markdown reads"}
	NearMiss          = &Phrase{"%s, строка %s: %s: %s", "%s, line %s: %s: %s"}
	UntrustedList     = &Phrase{"%s: список не прочитан, автора %s нет в trusted-authors", "%s: the list was not read, as %s is not among trusted-authors"}
	ListInDescription = &Phrase{"список Follow-ups в описании PR не читается; скопируйте его в комментарий", "a Follow-ups list in the description is not read; copy it into a comment"}
	NotAssignable     = &Phrase{"%s нельзя назначить исполнителем, заявки заводятся без него", "%s cannot be assigned, and is left out"}
	AnswerLost        = &Phrase{"#%s: ответ модели не сохранён: %s", "#%s: the model's answer was not saved: %s"}
	CannotWrite       = &Phrase{"не удалось записать %s: %s", "could not write %s: %s"}
	LeavingWindow     = &Phrase{
		"%s PR выйдет из окна, и прогоны перестанут о нём сообщать; потом до него дойдёт только pull-requests: %s",
		"at %s it leaves the window, and runs stop reporting it; after that only pull-requests: %s reaches it",
	}
)

// What a person should do.
var (
	LiftFence = &Phrase{
		"1) отключите workflow; 2) дождитесь конца идущих прогонов; 3) поищите среди заявок, включая закрытые, эту — по заголовку и по ключу %s; 4) только если её нет, %s; 5) включите workflow. Удалить раньше — единственный путь к дублю.",
		"1) disable the workflow; 2) let running jobs end; 3) look for its issue, among closed ones too, by title and by the key %s; 4) only if there is none, %s; 5) enable the workflow. Deleting any earlier risks a duplicate.",
	}
	DeleteRef    = &Phrase{"удалите ref: %s", "delete the ref: %s"}
	DeleteIntent = &Phrase{"%s, и удалите intent (%s)", "%s, and delete the intent (%s)"}
	AdoptWorker  = &Phrase{
		"этот ключ есть в заявке #%s от %s. Если под этой учётной записью action работал раньше, добавьте её в worker-logins.",
		"issue #%s, by %s, carries this key. If that account ran the action before, add it to worker-logins.",
	}
	RepairIssue = &Phrase{
		"верните заявке #%s исходные заголовок, суть и маркеры до следующего прогона, либо снимите пункт.",
		"give issue #%s its first title, task and markers back until the next run, or drop the item.",
	}
	FileByHand = &Phrase{
		"заведите вручную пункты, у которых нет заявки, и поставьте на PR метку no-tail. Правка заключения ничего не исправит.",
		"file by hand the items that have no issue, then label the pull request no-tail. An edit to the review would only void its proof.",
	}
	EditList        = &Phrase{"поправьте список или поставьте на PR метку no-tail.", "edit the list, or label the pull request no-tail."}
	LiftHold        = &Phrase{"снимите метку hold, чтобы завести заявки, или поставьте no-tail, чтобы отказаться от них.", "remove the hold label to file these, or add no-tail to refuse them."}
	Unlock          = &Phrase{"откройте обсуждение PR или поставьте на него метку no-tail.", "unlock the conversation, or label the pull request no-tail."}
	TurnIssuesOn    = &Phrase{"включите Issues в настройках репозитория.", "turn Issues on in the repository's settings."}
	GrantPermission = &Phrase{"добавьте в permissions: этого workflow строку %s.", "add the line %s under permissions: in the workflow."}
	NextRunGoesOn   = &Phrase{"ничего, следующий прогон продолжит. Если это повторяется, уменьшите max-prs.", "nothing; the next run goes on. If this keeps happening, lower max-prs."}
	Overrule        = &Phrase{"если модель ошиблась, %s.", "if the model is wrong, %s."}
	FileItYourself  = &Phrase{"заведите заявку сами", "file the issue yourself"}
)

var flaws = map[proof.Flaw]*Phrase{
	proof.NotMerged:     {"в истории не ровно один мерж", "the timeline does not have exactly one merge"},
	proof.NoAnchor:      {"влитого HEAD нет в истории", "the merged head is not in the timeline"},
	proof.Changed:       {"после ревью менялись ветка PR или база", "the head or the base changed after the review"},
	proof.Deleted:       {"в PR удалён комментарий", "a comment was deleted"},
	proof.Cancelled:     {"ревью отменено строкой pp:review-again", "pp:review-again cancelled the review"},
	proof.NoClaim:       {"для влитого HEAD нет pp:review-claim", "there is no pp:review-claim for the merged head"},
	proof.NoReview:      {"claim не указывает на ревью влитого HEAD", "the claim names no review of the merged head"},
	proof.NoCompletion:  {"до мержа не было pp:head-reviewed для первого claim", "the earliest claim had no pp:head-reviewed before the merge"},
	proof.CommentEdited: {"заключение, claim или completion отредактированы", "the review, its claim or its completion was edited"},

	proof.NoPublication:   {"для влитого HEAD нет публикации ревью", "no review was published for the merged head"},
	proof.Unfinished:      {"до мержа у публикации не было claim и completion", "the publication had no claim and completion before the merge"},
	proof.RecordsDisagree: {"одна из записей ревью относится к другому PR или к другой публикации", "one of the review's records is for another pull request or another publication"},
	proof.Superseded:      {"позже завершена другая публикация ревью", "another publication was completed later"},
	proof.RecordEdited:    {"одна из записей ревью отредактирована", "one of the review's records was edited"},
	proof.OtherOutcome:    {"ревью закончилось с итогом, отличным от reviewed", "the review's outcome is not “reviewed”"},
	proof.BlockingLabel:   {"на PR стоит метка manual, needs-decision или changes-requested", "the pull request is labelled manual, needs-decision or changes-requested"},
}

// Flaw words why no review counts.
func Flaw(f proof.Flaw) Text { return flaws[f].With() }

var causes = map[finding.Cause]*Phrase{
	finding.NoSection:      {"нет раздела «Хвост:»", "there is no tail section"},
	finding.TwoSections:    {"второй раздел «Хвост:»", "a second tail section"},
	finding.NoVerdict:      {"после раздела нет строки «Вердикт:»", "no verdict line ends the section"},
	finding.StrayLine:      {"не пункт и не продолжение с отступом", "neither an item nor an indented continuation"},
	finding.OutOfOrder:     {"номера идут не по порядку", "the numbers do not run 1, 2, 3"},
	finding.WrongCount:     {"число пунктов [заявка] не равно pp:tail", "pp:tail is not the number of findings"},
	finding.NoSeparator:    {"нет разделителя «→ заголовок:»", "no separator comes before the title"},
	finding.Ambiguous:      {"заголовок выделен неоднозначно", "the title is ambiguous"},
	finding.EmptyTitle:     {"у пункта нет заголовка", "the item has no title"},
	finding.EmptyTask:      {"у пункта нет сути", "the item has no task"},
	finding.TooManyItems:   {"больше 100 пунктов", "over 100 items"},
	finding.BadUnicode:     {"испорченный символ, текст должен быть в UTF-8", "a broken character; the text must be UTF-8"},
	finding.Mojibake:       {"UTF-8 прочитан как Windows-1251", "UTF-8 that was read as Windows-1251"},
	finding.NoList:         {"сразу под Follow-ups нет списка с «- » или «1. »", "no list with “- ” or “1. ” stands right under Follow-ups"},
	finding.UnknownHeading: {"над списком нужна строка из одного слова «Follow-ups», а перед ней пустая", "the line above the list must say just “Follow-ups”, with a blank line before it"},
	finding.PartlyStruck:   {"пункт зачёркнут не весь и не будет заведён; зачеркните его целиком или уберите зачёркивание", "the item is struck out in part, and will not be filed; strike all of it, or none"},
	finding.BrokenList:     {"список прерван блоком без отступа, дальше он не прочитан", "a block with no indent broke the list, and the rest was not read"},
}

// Cause words what is wrong with a tail or a list.
func Cause(c finding.Cause) Text {
	if text, ok := extractCauses[c]; ok {
		return text
	}
	return causes[c].With()
}
