package message

import (
	"errors"

	"tail-issues/internal/pull"
	"tail-issues/internal/reason"
	"tail-issues/proof"
)

// Reason words a reason. Nil says nothing. The words are in words/reasons.yaml,
// but for the reasons here, which take more than their fields put into a sentence.
func Reason(r reason.Reason) Text {
	if r == reason.TooManyEvents {
		return say("в PR больше %s событий, столько action не читает", "it has over %s events, more than the action reads", pull.MaxEvents)
	}
	switch r := r.(type) {
	case reason.Several:
		return Join("; ", mapped(r, Reason)...)
	case reason.NoProof:
		flaw, _ := errors.AsType[proof.Flaw](r.Flaw)
		return say("ревью не учитывается: %s", "its review does not count: %s", flaws.text(string(flaw)))
	case reason.BadRecord:
		bad, _ := errors.AsType[*proof.BadRecord](r.Cause)
		return badRecord(bad)
	case reason.NoReviewMarker: // of a text that is not posted yet
		_, _, fault := Fault(r)
		return fault
	case reason.Misread, reason.BodyTooLong:
		post, line, fault := Fault(r)
		return say("%s, строка %s: %s", "%s, line %s: %s", textLink(post), line, fault)
	case reason.TickWithoutText:
		return say("по отмеченному пункту «%s» %s", "the ticked line “%s” is %s", Quote(r.Title), ChecklistNoText)
	case reason.MoreOffers:
		return moreOffers(r.Count)
	case reason.Repeats:
		return say("похоже на %s", "it resembles %s", LinkTo(fixed("более ранний пункт", "an earlier item"), r.Post.URL))
	case reason.Fenced:
		if r.ForeignIssue != 0 {
			return say("похоже, это заявка #%s", "issue #%s seems to be the one", r.ForeignIssue)
		}
		return say("один из запусков зарезервировал пункт (%s), но заявку найти не удаётся; чтобы не получить дубль, новая не заводится",
			"a run reserved it (%s), but its issue cannot be found; to avoid a duplicate, no new one is filed", reservation(r.Left, r.Ref))
	case reason.Stale:
		return say("%s, по оценке модели: %s (%s)", "%s, according to the model: %s (%s)", GoneFrom(Quote(r.Branch)), Quote(r.Why), LinkTo(code(r.Place), r.URL))
	case reason.OverBudget:
		return say("вызов может стоить %s, а от model-budget осталось %s", "a call may cost %s, and %s is left of model-budget", Dollars(r.Estimate), Dollars(r.Left))
	}
	return reasons.about(r)
}

var moreOffers = counted("не показан ещё %s менее вероятный пункт|не показаны ещё %s менее вероятных пункта|не показаны ещё %s менее вероятных пунктов",
	"%s less likely offer is not shown|%s less likely offers are not shown")

// Fault takes apart a reason that is about a line of a text. Any other is about the first.
func Fault(r reason.Reason) (post reason.Post, line int, fault Text) {
	switch r := r.(type) {
	case reason.DamagedReview:
		return Fault(r.Fault)
	case reason.DamagedList:
		return Fault(r.Fault)
	case reason.Misread:
		return r.Post, r.Line, withLine(causes.text(r.Cause), r.Text)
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

// badRecord words which record of a typed review does not verify, and why.
func badRecord(bad *proof.BadRecord) Text {
	cause := recordCauses.text(string(bad.Cause))
	if bad.Comment == 0 {
		return say("запись pp:review-routing-v1 не прошла проверку: %s", "the pp:review-routing-v1 record does not verify: %s", cause)
	}
	return say("запись pp:review-routing-v1 в комментарии %s не прошла проверку: %s", "the pp:review-routing-v1 record in comment %s does not verify: %s", bad.Comment, cause)
}
