package message

import (
	"errors"

	"tail-issues/internal/finding"
	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
	"tail-issues/proof"
)

// Reason words a reason. Nil says nothing.
func Reason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Code:
		return codes[r]
	case reason.Several:
		texts := make([]Text, len(r))
		for i, part := range r {
			texts[i] = Reason(part)
		}
		return Join("; ", texts...)
	}
	return Join("", failureReason(r), waitReason(r), pullReason(r), itemReason(r))
}

var codes = map[reason.Code]Text{
	reason.RateLimit: fixed("достигнут лимит запросов GitHub", "GitHub's rate limit was reached"),
	reason.Archived:  fixed("репозиторий в архиве", "the repository is archived"),
	reason.IssuesOff: fixed("в репозитории выключены Issues", "issues are turned off in the repository"),
	reason.NoTrustedAuthors: fixed("репозиторий принадлежит организации: перечислите в trusted-authors тех, чьи ревью учитывать, или укажите source: conversation",
		"the repository belongs to an organisation: list in trusted-authors whose reviews count, or set source: conversation"),

	reason.BetweenWrites: fixed("пауза между записями", "the interval between writes"),
	reason.ModelCall:     fixed("вызов модели", "a model call"),
	reason.SavingAnswer:  fixed("сохранение ответа модели", "saving the model's answer"),
	reason.LimitRenamed: fixed("модель отклонила запрос с max_tokens, следующий уйдёт с max_completion_tokens",
		"the model refused a request with max_tokens, so the next has max_completion_tokens"),

	reason.NotMerged:         fixed("PR не слит", "the pull request is not merged"),
	reason.NoSuchPullRequest: fixed("такого PR нет", "there is no such pull request"),
	reason.Locked:            fixed("обсуждение PR заблокировано", "the conversation is locked"),
	reason.TooManyEvents:     say("в PR больше %s событий, столько action не читает", "it has over %s events, more than the action reads", pull.MaxEvents),
	reason.TryConversation: fixed("в PR есть список Follow-ups, но такие списки читаются только при source: markdown и source: conversation",
		"it has a Follow-ups list, which only source: markdown and source: conversation read"),
	reason.NoChecklistYet: fixed("PR старше двух дней, поэтому чек-лист в нём не создаётся; чтобы завести заявку, напишите в PR «/follow-up» и её заголовок",
		"the pull request was merged or last updated over two days ago, so it gets no checklist; to file one of these, comment “/follow-up” and a title"),

	reason.IssueExisted:   fixed("вторая не нужна", "no second issue is needed"),
	reason.SettledEarlier: fixed("пункт разобран раньше", "the item was settled earlier"),
	reason.SameAsPlanned:  fixed("выше есть такой же пункт, и заявка была бы заведена по нему", "the same item above would be filed"),
	reason.AtMerge:        fixed("заявка будет заведена после слияния", "will be filed when the pull request is merged"),
	reason.DroppedByLine:  fixed("пункт отменён строкой pp:tail-drop", "taken out by a pp:tail-drop line"),
	reason.TickedInList:   fixed("в списке пункт отмечен как выполненный или зачёркнут", "ticked or struck out in its list"),
	reason.Unticked:       fixed("в чек-листе с пункта сняли отметку", "someone unticked it in the checklist"),
	reason.TailClosed:     fixed("PR уже помечен как разобранный", "the pull request is already marked as done"),
	reason.TextChanged:    fixed("PR изменился во время запуска, следующий запуск прочитает его заново", "the pull request changed during the run, and the next run reads it again"),
	reason.LeaseLost:      fixed("пунктом занялся другой запуск", "another run has taken it over"),
	reason.ByHandOnly:     fixed("завести её можно только вручную", "no run will file it"),
	reason.NextRun:        fixed("её заведёт следующий запуск", "left for the next run"),
	reason.RunStopped:     fixed("запуск остановлен", "the run was stopped"),
	reason.Cut:            fixed("пришёл второй сигнал остановки", "a second signal ended it"),
	reason.TooLateToSend: fixed("пункт был зарезервирован больше 15 минут назад, поэтому запуск не стал заводить заявку",
		"over 15 minutes had passed since the run reserved it, so the issue was not sent"),

	reason.NotAskedFor:     fixed("похоже на отложенную работу, но завести заявку никто не просил", "it sounds like work put off, but nobody asked for an issue"),
	reason.UntrustedAuthor: fixed("у автора нет права записи или его нет в trusted-authors", "its author has no write access, or is not in trusted-authors"),
	reason.EditedAfterward: fixed("текст изменили уже после просьбы завести заявку", "it was edited after someone asked for it"),
	reason.RefersToIssue:   fixed("упоминается заявка или PR, так что, возможно, работа уже учтена", "it names an issue or a pull request, so it may be tracked already"),

	reason.NoAnswer:      fixed("модель отказалась отвечать или ответила не в том формате", "the model refused, or did not answer in the required format"),
	reason.QuoteNotFound: fixed("модель сочла пункт уже исправленным, но не привела точной цитаты из кода", "the model called it fixed, but gave no exact quote from the code"),
	reason.NotTheSame:    fixed("модель сочла пункт дублем, но не подтвердила это", "the model called it a duplicate, but did not confirm it"),
}

func pullReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Labelled:
		return say("на PR стоит метка %s", "the pull request is labelled %s", r.Label)
	case reason.OtherBase:
		return say("PR слит в ветку %s, а её нет в base-branch, поэтому заявки не заводятся", "it was merged into %s, which is not in base-branch, so nothing is filed", Quote(r.Branch))
	case reason.NoProof:
		flaw, _ := errors.AsType[proof.Flaw](r.Flaw)
		return say("ревью не учитывается: %s", "its review does not count: %s", flaws[flaw])
	case reason.BadRecord:
		bad, _ := errors.AsType[*proof.BadRecord](r.Cause)
		return BadRecord(bad)
	case reason.ProofLostMidway:
		return say("заявки уже начали заводить, но теперь %s", "filing had already begun, but now %s", Reason(r.Flaw))
	case reason.ProofChanged:
		return Join("; ", fixed("ревью изменилось во время запуска", "the review changed during the run"), Reason(r.Now))
	case reason.NoReviewMarker: // of a text that is not posted yet
		_, _, fault := Fault(r)
		return fault
	case reason.Misread, reason.BodyTooLong:
		post, line, fault := Fault(r)
		return say("%s, строка %s: %s", "%s, line %s: %s", textLink(post), line, fault)
	case reason.DamagedReview:
		return say("не удаётся прочитать ревью: %s", "its review cannot be read: %s", Reason(r.Fault))
	case reason.DamagedList:
		return say("не удаётся прочитать список: %s", "its list cannot be read: %s", Reason(r.Fault))
	}
	return noteReason(r)
}

// Fault takes apart a reason that is about a line of a text. Any other is about the first.
func Fault(r reason.Reason) (post reason.Post, line int, fault Text) {
	switch r := r.(type) {
	case reason.DamagedReview:
		return Fault(r.Fault)
	case reason.DamagedList:
		return Fault(r.Fault)
	case reason.Misread:
		return r.Post, r.Line, withLine(Cause(finding.Cause(r.Cause)), r.Text)
	case reason.BodyTooLong:
		return r.Post, r.Line, fixed("текст заявки вышел бы длиннее 65536 символов", "the issue's body would be over 65536 characters")
	case reason.NoReviewMarker:
		return post, r.Line, fixed("нет отдельной строки с маркером pp:review pp:tail=N", "no line of its own with the marker pp:review pp:tail=N")
	}
	return post, 1, Reason(r)
}

func withLine(fault Text, line string) Text {
	if line == "" {
		return fault
	}
	return say("%s (в тексте: «%s»)", "%s (the text: “%s”)", fault, Excerpt(line))
}

func noteReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.ForeignMarkers:
		return say("служебные строки pp: не учтены, потому что их авторов нет ни в trusted-authors, ни в worker-logins: %s",
			"its pp: marker lines were ignored, because their authors are in neither trusted-authors nor worker-logins: %s", each(r.Authors, Account))
	case reason.IdleDrop:
		if r.Short {
			return say("строка %s ничего не отменяет: одного номера мало, нужна полная строка pp:tail-drop; в сводке запуска она есть у каждого пункта, по которому ещё нет заявки",
				"the line %s drops nothing: a number is not enough, and the full pp:tail-drop line is needed; a run's summary gives it for each item that has no issue yet", Code(Excerpt(r.Line)))
		}
		return say("строка %s не подходит ни к одному пункту ревью", "the line %s matches no item of the review", Code(Excerpt(r.Line)))
	case reason.UntrustedList:
		if r.ByRole {
			return say("%s: список пропущен, у его автора (%s) нет права записи в репозиторий", "%s: the list is not filed, because %s has no write access to the repository", comment(r.Post), Account(r.Author))
		}
		return say("%s: список пропущен, его автора (%s) нет в trusted-authors", "%s: the list is not filed, because %s is not in trusted-authors", comment(r.Post), Account(r.Author))
	case reason.TickWithoutText:
		return say("по отмеченному пункту «%s» %s", "the ticked line “%s” is %s", Quote(r.Title), ChecklistNoText)
	case reason.MoreOffers:
		return moreOffers(r.Count)
	case reason.ChecklistNotWritten:
		return say("чек-лист не записан; это сделает запуск, у токена которого есть право записи (%s)",
			"the checklist was not written; a run whose token may write will do that (%s)", Reason(r.Refusal))
	case reason.AnswerNotSaved:
		return say("ответ модели не сохранён: %s", "the model's answer was not saved: %s", Reason(r.Failure))
	case reason.LeavingWindow:
		return say("после %s PR выйдет за срок window-days, и запуски перестанут о нём напоминать; вернуться к нему можно запуском с pull-requests: %s",
			"after %s it will be older than window-days, and runs will stop reporting it; a run with pull-requests: %s will still read it", r.At, r.PullRequest)
	}
	return Text{}
}

var moreOffers = counted("не показан ещё %s менее вероятный пункт|не показаны ещё %s менее вероятных пункта|не показаны ещё %s менее вероятных пунктов",
	"%s less likely offer is not shown|%s less likely offers are not shown")

func itemReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Leased:
		return say("пункт закреплён за другим запуском до %s", "another run holds it until %s", r.Until)
	case reason.NamedRunOnly:
		return say("обычный запуск этот PR может не прочитать; повторите этот запуск или укажите pull-requests: %s",
			"a routine run might not read this pull request; repeat this run, or set pull-requests: %s", r.PullRequest)
	case reason.Reworded:
		return say("похоже, это другая формулировка пункта, по которому заведена заявка #%s", "it looks like a rewording of the item that was filed as #%s", r.Issue)
	case reason.Repeats:
		return say("похоже на %s", "it resembles %s", LinkTo(fixed("более ранний пункт", "an earlier item"), r.Post.URL))
	case reason.Fenced:
		if r.ForeignIssue != 0 {
			return say("похоже, это заявка #%s", "issue #%s seems to be the one", r.ForeignIssue)
		}
		return say("один из запусков зарезервировал пункт (%s), но заявку найти не удаётся; чтобы не получить дубль, новая не заводится",
			"a run reserved it (%s), but its issue cannot be found; to avoid a duplicate, no new one is filed", reservation(r.Left, r.Ref))
	case reason.RetryAt:
		return say("попытка сорвалась; если заявка так и не появится, после %s будет новая попытка",
			"an attempt to file it failed; unless the issue turns up, a run tries again after %s", r.At)
	case reason.MayBeLeft:
		return say("пункт мог остаться зарезервированным (%s)", "it may still be reserved (%s)", reservation(r.Left, ""))
	case reason.StillThere:
		return say("после прежней попытки пункт остаётся зарезервированным (%s)", "it is still reserved by an earlier attempt (%s)", reservation(r.Left, ""))
	case reason.IssueDamaged:
		return say("заявка #%s помечена как заведённая по этому пункту, но её заголовок или текст изменены", "issue #%s is marked as this item's, but its title or text was changed", r.Issue)
	case reason.NotAssignable:
		return say("%s нельзя назначить исполнителем, заявки заводятся без этого назначения", "%s cannot be assigned, and is left out", Account(r.Login))
	case reason.SentBare:
		return say("заявка заведена без меток, исполнителей, вехи и типа: %s", "the issue was filed with no labels, assignees, milestone or type: %s", Reason(r.Refusal))
	case reason.NotStored:
		return say("GitHub не сохранил в заявке %s; так бывает, если у токена нет права записи", "GitHub left %s off the issue, as it does for a token without write access", each(r.Names, code))
	}
	return modelReason(r)
}

func reservation(left reason.Reservation, ref string) Text {
	refs, intent := say("git-ссылка %s", "the git ref %s", each(left.Refs, code)), comment(left.Intent)
	if len(left.Refs) > 1 {
		refs = say("git-ссылки %s", "the git refs %s", each(left.Refs, code))
	}
	switch {
	case left.Intent.ID == 0:
		return refs
	case left.Refs == nil && ref != "":
		return say("%s для git-ссылки %s", "%s for the git ref %s", intent, Code(ref))
	case left.Refs == nil:
		return intent
	}
	return say("%s и %s", "%s and %s", refs, intent)
}

func modelReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Stale:
		return say("%s, по оценке модели: %s (%s)", "%s, according to the model: %s (%s)", GoneFrom(Quote(r.Branch)), Quote(r.Why), LinkTo(code(r.Place), r.URL))
	case reason.SameWork:
		return say("по оценке модели, это та же работа: %s", "the same work, according to the model: %s", Quote(r.Why))
	case reason.Unjudged:
		return say("без оценки модели: %s", "without the model's opinion: %s", Reason(r.Doubt))
	case reason.ModelFailed:
		return say("вызов модели не удался: %s", "the model call failed: %s", Excerpt(r.Cause))
	case reason.AnswerCutShort:
		return say("ответ модели оборван на пределе model-max-tokens (%s); увеличьте его", "the model's answer was cut short at model-max-tokens (%s); raise it", r.Tokens)
	case reason.OverBudget:
		return say("вызов может стоить %s, а от model-budget осталось %s", "a call may cost %s, and %s is left of model-budget", Dollars(r.Estimate), Dollars(r.Left))
	}
	return Text{}
}
