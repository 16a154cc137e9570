# Why a record of a typed review does not verify, under the value of a record.Cause.

another version of the protocol:
  en: it is of another version of the protocol, and this action reads only review-routing-v1
  ru: у неё другая версия протокола, а этот action читает только review-routing-v1
the first line is not a record's header:
  en: its first line is not in the required form, or something comes before it
  ru: её первая строка имеет неверный формат или перед ней есть лишние символы
the payload does not match its hash:
  en: its text does not match the hash in its first line (even a final line break counts)
  ru: её текст не совпадает с хешем в первой строке (важен даже перевод строки в конце)
the payload is not canonical JSON:
  en: its text is not canonical JSON
  ru: её текст не является каноническим JSON
the kind is unknown, or the header and the payload disagree:
  en: its kind is unknown, or differs between its first line and its JSON
  ru: её вид (kind) неизвестен или указан по-разному в первой строке и в JSON
a field is missing or has the wrong type:
  en: a required field is missing, or has the wrong type
  ru: обязательное поле отсутствует или имеет не тот тип
the report does not match its hash:
  en: its report does not match report_sha256
  ru: её отчёт не совпадает с report_sha256
an entry of the tail is neither an issue nor a discard:
  en: an entry of its tail is neither an issue with a text and a title, nor a discard with a text
  ru: пункт хвоста должен быть либо issue с text и title, либо discard с text
not a publication:
  en: it is not a publication, and only a publication has a tail
  ru: это не публикация, а хвост есть только в публикации
