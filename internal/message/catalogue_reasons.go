package message

import (
	"errors"

	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
	"tail-issues/proof"
	"tail-issues/tail/finding"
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
	reason.RateLimit: fixed("лимит запросов GitHub", "GitHub's rate limit"),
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
	reason.Locked:            fixed("обсуждение PR закрыто для комментариев", "the conversation is locked"),
	reason.TooManyEvents:     say("в PR больше %s событий, столько action не читает", "it has over %s events, more than the action reads", pull.MaxEvents),
	reason.TryConversation: fixed("в PR есть список Follow-ups; такие списки читают source: markdown и source: conversation",
		"it has a Follow-ups list, which only source: markdown and source: conversation read"),
	reason.NoChecklistYet: fixed("PR старше двух дней, поэтому комментария с галочками в нём нет; чтобы завести заявку, напишите в PR «/follow-up» и её заголовок",
		"the pull request is over two days old, so it gets no checklist; to file one of these, comment “/follow-up” and a title"),

	reason.IssueExisted:   fixed("она заведена раньше", "it was filed earlier"),
	reason.SettledEarlier: fixed("разобран другим запуском", "settled by another run"),
	reason.SameAsPlanned:  fixed("та, что будет заведена по такому же пункту выше", "the issue planned for the same finding above"),
	reason.AtMerge:        fixed("после слияния", "when the pull request is merged"),
	reason.DroppedByLine:  fixed("отменён строкой pp:tail-drop", "taken out by a pp:tail-drop line"),
	reason.TickedInList:   fixed("в списке он отмечен как выполненный или вычеркнут", "ticked or struck out in its list"),
	reason.Unticked:       fixed("с него сняли галочку", "someone unticked it in the checklist"),
	reason.TailClosed:     fixed("PR уже помечен как разобранный", "the pull request is already marked as done"),
	reason.TextChanged:    fixed("PR изменился во время запуска, следующий запуск прочитает его заново", "the pull request changed during the run, and the next run reads it again"),
	reason.LeaseLost:      fixed("им занялся другой запуск", "another run has taken it over"),
	reason.ByHandOnly:     fixed("завести её можно только вручную", "no run will file it"),
	reason.NextRun:        fixed("её заведёт следующий запуск", "left for the next run"),
	reason.RunStopped:     fixed("запуск остановлен", "the run was stopped"),
	reason.Cut:            fixed("пришёл второй сигнал остановки", "a second signal ended it"),
	reason.TooLateToSend: fixed("с резервирования прошло больше 15 минут, и запуск не стал отправлять заявку",
		"over 15 minutes had passed since the run reserved it, so the issue was not sent"),

	reason.NotAskedFor:     fixed("похоже на отложенную работу, но завести заявку никто не просил", "it sounds like work put off, but nobody asked for an issue"),
	reason.UntrustedAuthor: fixed("у автора нет права записи или его нет в trusted-authors", "its author has no write access, or is not in trusted-authors"),
	reason.EditedAfterward: fixed("текст изменили уже после просьбы завести заявку", "it was edited after someone asked for it"),
	reason.RefersToIssue:   fixed("в нём есть ссылка на заявку или PR, возможно, он уже учтён", "it names an issue or a pull request, so it may be tracked already"),

	reason.NoAnswer:      fixed("ответ не по форме или отказ", "the answer was a refusal, or not in the form asked for"),
	reason.QuoteNotFound: fixed("модель сочла замечание устаревшим, но не привела точной цитаты из кода", "the model called it stale with no exact quote from the code"),
	reason.NotTheSame:    fixed("модель сочла замечание дублем, но не подтвердила это", "the model called it a duplicate, and did not bear that out"),
}

func pullReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Labelled:
		return say("на PR стоит метка %s", "the pull request is labelled %s", r.Label)
	case reason.OtherBase:
		return say("PR слит в ветку %s, а её нет в base-branch, поэтому заявки не заводятся", "it was merged into %s, which is not in base-branch, so nothing is filed", Quote(r.Branch))
	case reason.NoProof:
		flaw, _ := errors.AsType[proof.Flaw](r.Flaw)
		return say("ревью не подтверждено: %s", "its review does not count: %s", flaws[flaw])
	case reason.BadRecord:
		bad, _ := errors.AsType[*proof.BadRecord](r.Cause)
		return BadRecord(bad)
	case reason.ProofLostMidway:
		return say("заявки уже начали заводить, но теперь %s", "filing had already begun, but now %s", Reason(r.Flaw))
	case reason.ProofChanged:
		return Join("; ", fixed("ревью изменилось во время запуска", "the review changed during the run"), Reason(r.Now))
	case reason.Misread, reason.BodyTooLong, reason.NoReviewMarker:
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
		return r.Post, r.Line, About(Cause(finding.Cause(r.Cause)), just(Excerpt(r.Text)))
	case reason.BodyTooLong:
		return r.Post, r.Line, fixed("текст заявки вышел бы длиннее 65536 символов", "the issue's body would pass 65536 characters")
	case reason.NoReviewMarker:
		return post, r.Line, fixed("нет отдельной строки с маркером pp:review pp:tail=N", "no line of its own with the marker pp:review pp:tail=N")
	}
	return post, 1, Reason(r)
}

func noteReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.ForeignMarkers:
		return say("служебные строки pp: не учтены, потому что их авторов нет ни в trusted-authors, ни в worker-logins: %s",
			"its pp: marker lines were ignored, because their authors are in neither trusted-authors nor worker-logins: %s", each(r.Authors, Account))
	case reason.IdleDrop:
		if r.Short {
			return say("строка %s ничего не отменяет: одного номера мало, нужна полная строка pp:tail-drop из сводки запуска",
				"the line %s drops nothing: a number is not enough, and the full pp:tail-drop line from the run's summary is needed", Code(Excerpt(r.Line)))
		}
		return say("строка %s не подходит ни к одному пункту ревью", "the line %s matches no item of the review", Code(Excerpt(r.Line)))
	case reason.UntrustedList:
		if r.ByRole {
			return say("%s: список пропущен, у его автора (%s) нет права записи в репозиторий", "%s: the list is not filed, because %s has no write access to the repository", comment(r.Post), Account(r.Author))
		}
		return say("%s: список пропущен, его автора (%s) нет в trusted-authors", "%s: the list is not filed, because %s is not in trusted-authors", comment(r.Post), Account(r.Author))
	case reason.MoreOffers:
		return moreOffers(r.Count)
	case reason.ChecklistNotWritten:
		return say("комментарий со списком задач не записан; это сделает запуск, у которого есть право записи (%s)",
			"the checklist was not written, and waits for a run that may write (%s)", Reason(r.Refusal))
	case reason.AnswerNotSaved:
		return say("ответ модели не сохранён: %s", "the model's answer was not saved: %s", Reason(r.Failure))
	case reason.LeavingWindow:
		return say("после %s PR окажется старше window-days, и запуски перестанут о нём напоминать; вернуться к нему можно запуском с pull-requests: %s",
			"from %s it is older than window-days, and runs stop reporting it; a run with pull-requests: %s still reads it", r.At, r.PullRequest)
	}
	return Text{}
}

var moreOffers = counted("не показан ещё %s менее вероятный пункт|не показаны ещё %s менее вероятных пункта|не показаны ещё %s менее вероятных пунктов",
	"%s less likely offer is not shown|%s less likely offers are not shown")

func itemReason(r reason.Reason) Text {
	switch r := r.(type) {
	case reason.Leased:
		return say("им занят другой запуск, самое большее до %s", "another run is working on it, until %s at the latest", r.Until)
	case reason.NamedRunOnly:
		return say("обычный запуск этот PR может не прочитать; повторите этот запуск или укажите pull-requests: %s",
			"a routine run may not read this pull request; repeat this run, or set pull-requests: %s", r.PullRequest)
	case reason.Reworded:
		return say("похоже, это другая формулировка пункта, по которому заведена заявка #%s", "it looks like a rewording of the finding that was filed as #%s", r.Issue)
	case reason.Repeats:
		return say("похоже на %s того же автора", "it is close to %s by the same author", LinkTo(fixed("более ранний пункт", "an earlier follow-up"), r.Post.URL))
	case reason.Fenced:
		return say("один из запусков собирался завести заявку (остались его следы: %s), но найти её не удаётся",
			"a run was about to file it (it left %s), but the issue cannot be found", reservation(r.Left, r.Ref))
	case reason.RetryAt:
		return say("попытка завести заявку сорвалась; если заявка так и не появится, после %s будет новая попытка",
			"an attempt to file it was cut off; unless its issue turns up, it is tried again after %s", r.At)
	case reason.MayBeLeft:
		return say("могли остаться следы: %s", "it may have left %s", reservation(r.Left, ""))
	case reason.StillThere:
		return say("от прежней попытки остались следы: %s", "an earlier attempt left %s", reservation(r.Left, ""))
	case reason.IssueDamaged:
		return say("заявка #%s помечена как заведённая по этому пункту, но её заголовок или суть изменены", "issue #%s is marked as this finding's, but its title or task was changed", r.Issue)
	case reason.NotAssignable:
		return say("%s нельзя назначить исполнителем, заявки заводятся без этого назначения", "%s cannot be assigned, and is left out", Account(r.Login))
	case reason.SentBare:
		return say("заявка заведена без меток, исполнителей, вехи и типа: %s", "the issue was filed with no labels, assignees, milestone or type: %s", Reason(r.Refusal))
	case reason.NotStored:
		return say("GitHub не сохранил в заявке %s; так бывает, если у токена нет права push", "GitHub left %s off the issue, as it does for a token without push access", each(r.Names, code))
	}
	return modelReason(r)
}

func reservation(left reason.Reservation, ref string) Text {
	refs, intent := say("git-ссылка %s", "the git ref %s", each(left.Refs, code)), comment(left.Intent)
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
		return say("%s, по оценке модели: %s (%s)", "%s, says the model: %s (%s)", GoneFrom(Quote(r.Branch)), Quote(r.Why), LinkTo(code(r.Place), r.URL))
	case reason.SameWork:
		return say("по оценке модели, это та же работа: %s", "the same work, says the model: %s", Quote(r.Why))
	case reason.Unjudged:
		return say("без оценки модели: %s", "filed without the model's opinion: %s", Reason(r.Doubt))
	case reason.ModelFailed:
		return say("вызов модели не удался: %s", "the model call failed: %s", Excerpt(r.Cause))
	case reason.AnswerCutShort:
		return say("ответ модели оборван на пределе model-max-tokens (%s); увеличьте его", "the model's answer was cut short at model-max-tokens (%s); raise it", r.Tokens)
	case reason.OverBudget:
		return say("вызов может стоить %s, а от model-budget осталось %s", "a call may cost %s, and %s is left of model-budget", Dollars(r.Estimate), Dollars(r.Left))
	}
	return Text{}
}
