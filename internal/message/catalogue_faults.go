package message

import (
	"tail-issues/internal/finding"
	"tail-issues/proof"
)

// Cause words what is wrong with a tail or a list.
func Cause(c finding.Cause) Text {
	if text, ok := causes[c]; ok {
		return text
	}
	return extractCauses[c]
}

var flaws = map[proof.Flaw]Text{
	proof.NotMerged:     fixed("в истории PR нет слияния или их несколько", "the timeline does not have exactly one merge"),
	proof.NoAnchor:      fixed("последнего коммита PR нет в его истории", "the last commit is not in the pull request's timeline"),
	proof.Changed:       fixed("после ревью изменилась ветка PR или его базовая ветка", "the pull request's branch or its base changed after the review"),
	proof.Deleted:       fixed("в PR удалён комментарий", "a comment was deleted"),
	proof.Cancelled:     fixed("ревью отменено строкой pp:review-again", "pp:review-again cancelled the review"),
	proof.NoClaim:       fixed("для последнего коммита нет pp:review-claim", "there is no pp:review-claim for the last commit"),
	proof.NoReview:      fixed("pp:review-claim не указывает на ревью последнего коммита", "pp:review-claim names no review of the last commit"),
	proof.NoCompletion:  fixed("до слияния не было pp:head-reviewed для первого pp:review-claim", "the first pp:review-claim had no pp:head-reviewed before the merge"),
	proof.CommentEdited: fixed("отредактировано само ревью, его pp:review-claim или pp:head-reviewed", "the review, its pp:review-claim or its pp:head-reviewed was edited"),

	proof.NoPublication:   fixed("для последнего коммита нет публикации ревью", "no review was published for the last commit"),
	proof.Unfinished:      fixed("до слияния у публикации ревью не было записей claim и completion", "the published review had no claim and completion records before the merge"),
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
	finding.StrayLine:      fixed("это не пункт и не его продолжение с отступом", "neither an item nor an indented continuation"),
	finding.OutOfOrder:     fixed("номера идут не по порядку", "the numbers do not run 1, 2, 3"),
	finding.WrongCount:     fixed("число пунктов [заявка] не равно pp:tail", "the number after pp:tail= differs from the number of items to file"),
	finding.NoSeparator:    fixed("нет разделителя «→ заголовок:»", "no separator comes before the title"),
	finding.Ambiguous:      fixed("заголовок выделен неоднозначно", "the title is ambiguous"),
	finding.EmptyTitle:     fixed("у пункта нет заголовка", "the item has no title"),
	finding.EmptyTask:      fixed("у пункта нет сути", "the item has a title and no text"),
	finding.TooManyItems:   fixed("больше 100 пунктов", "over 100 items"),
	finding.BadUnicode:     fixed("испорченный символ, текст должен быть в UTF-8", "a broken character; the text must be UTF-8"),
	finding.Mojibake:       fixed("текст испорчен: UTF-8 прочитали как Windows-1251", "garbled text: UTF-8 that was read as Windows-1251"),
	finding.NoList:         fixed("сразу под Follow-ups нет списка с «- » или «1. »", "no list with “- ” or “1. ” stands right under Follow-ups"),
	finding.UnknownHeading: fixed("над списком нужна строка из одного слова «Follow-ups», а перед ней пустая", "the line above the list must say just “Follow-ups”, with a blank line before it"),
	finding.PartlyStruck:   fixed("пункт зачёркнут частично, и заявка по нему не заводится; зачеркните его целиком или уберите зачёркивание", "the item is struck out in part, and will not be filed; strike all of it, or none"),
	finding.BrokenList:     fixed("список прерван блоком без отступа, и его продолжение не прочитано", "a block with no indent broke the list, and the rest was not read"),
}
