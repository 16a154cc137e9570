package message

import (
	"tail-issues/internal/pipeline/record"
	"tail-issues/proof"
)

var recordCauses = map[record.Cause]Text{
	record.OtherVersion:   fixed("у неё другая версия протокола, а этот action читает только review-routing-v1", "it is of another version of the protocol, and this action reads only review-routing-v1"),
	record.BadHeader:      fixed("её первая строка имеет неверный формат или перед ней есть лишние символы", "its first line is not in the required form, or something comes before it"),
	record.WrongHash:      fixed("её текст не совпадает с хешем в первой строке (важен даже перевод строки в конце)", "its text does not match the hash in its first line (even a final line break counts)"),
	record.NotCanonical:   fixed("её текст не является каноническим JSON", "its text is not canonical JSON"),
	record.WrongKind:      fixed("её вид (kind) неизвестен или указан по-разному в первой строке и в JSON", "its kind is unknown, or differs between its first line and its JSON"),
	record.BadField:       fixed("обязательное поле отсутствует или имеет не тот тип", "a required field is missing, or has the wrong type"),
	record.WrongReport:    fixed("её отчёт не совпадает с report_sha256", "its report does not match report_sha256"),
	record.BadEntry:       fixed("пункт хвоста должен быть либо issue с text и title, либо discard с text", "an entry of its tail is neither an issue with a text and a title, nor a discard with a text"),
	record.NotPublication: fixed("это не публикация, а хвост есть только в публикации", "it is not a publication, and only a publication has a tail"),
}

var (
	badRecord   = with1[Text]("запись pp:review-routing-v1 не прошла проверку: %s", "the pp:review-routing-v1 record does not verify: %s")
	badRecordIn = with2[int64, Text]("запись pp:review-routing-v1 в комментарии %s не прошла проверку: %s", "the pp:review-routing-v1 record in comment %s does not verify: %s")
)

// BadRecord words which record of a typed review does not verify, and why.
func BadRecord(bad *proof.BadRecord) Text {
	if bad.Comment == 0 {
		return badRecord(recordCauses[bad.Cause])
	}
	return badRecordIn(bad.Comment, recordCauses[bad.Cause])
}
