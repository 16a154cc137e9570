package message

// The overview issue.
var (
	OverviewTitle = fixed("Отложенные задачи: сводка", "Follow-ups: overview")
	OverviewIntro = fixed("Здесь собрана работа, отложенная в PR этого репозитория. Эту заявку обновляет tail-issues; если её закрыть, обновления прекратятся.",
		"This is the work that was put off on this repository's pull requests. tail-issues keeps it up to date until you close it.")
	OverviewTroubles = with1[int]("Нужен человек: %s", "Needs a person: %s")
	OverviewWaiting  = fixed("Ждут отметки", "Waiting for a tick")
	OverviewOpen     = with1[int]("Открытые заявки: %s", "Open issues: %s")
	OverviewMore     = with1[int]("Не поместилось строк: %s.", "Not shown: %s more.")
	OverviewHint     = fixed("Отметьте пункт, и по нему будет заведена заявка. Заголовок можно исправить, а строку — удалить. Пункт остаётся здесь 90 дней после слияния.",
		"Tick a line to have it filed as an issue. You can edit its title, or delete it. It stays for 90 days after the merge.")
)

// OverviewWritten is the final line's word of the overview.
func OverviewWritten(number int, dryRun bool) Text {
	if dryRun {
		return fixed("была бы обновлена сводная заявка", "the overview would be updated")
	}
	return say("обновлена сводная заявка #%s", "overview #%s updated", number)
}
