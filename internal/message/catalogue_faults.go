package message

import (
	"tail-issues/proof"
	"tail-issues/tail/finding"
)

// Cause words what is wrong with a tail or a list.
func Cause(c finding.Cause) Text {
	if text, ok := causes[c]; ok {
		return text
	}
	return extractCauses[c]
}

var flaws = map[proof.Flaw]Text{
	proof.NotMerged:     fixed("в истории не ровно один мерж", "the timeline does not have exactly one merge"),
	proof.NoAnchor:      fixed("влитого HEAD нет в истории", "the merged head is not in the timeline"),
	proof.Changed:       fixed("после ревью менялись ветка PR или база", "the head or the base changed after the review"),
	proof.Deleted:       fixed("в PR удалён комментарий", "a comment was deleted"),
	proof.Cancelled:     fixed("ревью отменено строкой pp:review-again", "pp:review-again cancelled the review"),
	proof.NoClaim:       fixed("для влитого HEAD нет pp:review-claim", "there is no pp:review-claim for the merged head"),
	proof.NoReview:      fixed("claim не указывает на ревью влитого HEAD", "the claim names no review of the merged head"),
	proof.NoCompletion:  fixed("до мержа не было pp:head-reviewed для первого claim", "the earliest claim had no pp:head-reviewed before the merge"),
	proof.CommentEdited: fixed("заключение, claim или completion отредактированы", "the review, its claim or its completion was edited"),

	proof.NoPublication:   fixed("для влитого HEAD нет публикации ревью", "no review was published for the merged head"),
	proof.Unfinished:      fixed("до мержа у публикации не было claim и completion", "the publication had no claim and completion before the merge"),
	proof.RecordsDisagree: fixed("одна из записей ревью относится к другому PR или к другой публикации", "one of the review's records is for another pull request or another publication"),
	proof.Superseded:      fixed("позже завершена другая публикация ревью", "another publication was completed later"),
	proof.RecordEdited:    fixed("одна из записей ревью отредактирована", "one of the review's records was edited"),
	proof.OtherOutcome:    fixed("ревью закончилось с итогом, отличным от reviewed", "the review's outcome is not “reviewed”"),
	proof.BlockingLabel:   fixed("на PR стоит метка manual, needs-decision или changes-requested", "the pull request is labelled manual, needs-decision or changes-requested"),
}

var causes = map[finding.Cause]Text{
	finding.NoSection:      fixed("нет раздела «Хвост:»", "there is no tail section"),
	finding.TwoSections:    fixed("второй раздел «Хвост:»", "a second tail section"),
	finding.NoVerdict:      fixed("после раздела нет строки «Вердикт:»", "no verdict line ends the section"),
	finding.StrayLine:      fixed("не пункт и не продолжение с отступом", "neither an item nor an indented continuation"),
	finding.OutOfOrder:     fixed("номера идут не по порядку", "the numbers do not run 1, 2, 3"),
	finding.WrongCount:     fixed("число пунктов [заявка] не равно pp:tail", "pp:tail is not the number of findings"),
	finding.NoSeparator:    fixed("нет разделителя «→ заголовок:»", "no separator comes before the title"),
	finding.Ambiguous:      fixed("заголовок выделен неоднозначно", "the title is ambiguous"),
	finding.EmptyTitle:     fixed("у пункта нет заголовка", "the item has no title"),
	finding.EmptyTask:      fixed("у пункта нет сути", "the item has no task"),
	finding.TooManyItems:   fixed("больше 100 пунктов", "over 100 items"),
	finding.BadUnicode:     fixed("испорченный символ, текст должен быть в UTF-8", "a broken character; the text must be UTF-8"),
	finding.Mojibake:       fixed("UTF-8 прочитан как Windows-1251", "UTF-8 that was read as Windows-1251"),
	finding.NoList:         fixed("сразу под Follow-ups нет списка с «- » или «1. »", "no list with “- ” or “1. ” stands right under Follow-ups"),
	finding.UnknownHeading: fixed("над списком нужна строка из одного слова «Follow-ups», а перед ней пустая", "the line above the list must say just “Follow-ups”, with a blank line before it"),
	finding.PartlyStruck:   fixed("пункт зачёркнут не весь и не будет заведён; зачеркните его целиком или уберите зачёркивание", "the item is struck out in part, and will not be filed; strike all of it, or none"),
	finding.BrokenList:     fixed("список прерван блоком без отступа, дальше он не прочитан", "a block with no indent broke the list, and the rest was not read"),
}
