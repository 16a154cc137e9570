package message

import (
	"tail-issues/internal/finding"
	"tail-issues/internal/read"
)

// Why a text that was meant as a finding was not read as one.
var extractCauses = map[finding.Cause]Text{
	read.EmptyCommand: fixed(
		"непонятно, о чём должна быть заявка; допишите после /follow-up заголовок или поставьте над командой цитату",
		"the command does not say what to file; write a title after /follow-up, or quote the remark above it"),
	read.HiddenList: fixed(
		"комментарий скрыт, поэтому заявки по нему не заводятся; если они нужны, снова покажите комментарий",
		"the comment is hidden, so what it asks for is not filed; unhide it if that is still wanted"),
	read.HiddenThread: fixed(
		"первый комментарий этого обсуждения скрыт, поэтому для заявки нет текста; снова покажите его или опишите работу в отдельном комментарии",
		"the first comment of this thread is hidden, so there is nothing to file; unhide it, or describe the work in a new comment"),
	read.OpenUnderTicked: fixed(
		"пункт отмечен как выполненный, поэтому заявки по его открытым подпунктам не заводятся; снимите отметку или сделайте их отдельными пунктами",
		"the item is ticked, so its open sub-items are not filed; untick it, or make them items of their own"),
	read.OnlyConversation: fixed(
		"такой текст читается только при source: conversation; укажите этот source или оформите текст в комментарии списком под заголовком «Follow-ups»",
		"only source: conversation reads this; switch to it, or put the work in a comment, as a list right under a “Follow-ups” heading"),
}
