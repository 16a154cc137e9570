package sandbox

import (
	"strings"
	"time"
)

// Busy fills the repository to some times the size of the first user's: 2,800
// issues and pull requests, 244 of them merged in the last 14 days after two
// rounds of review. A third of those had a tail, which is done.
func (g *GitHub) Busy(times int) {
	const issues, old, recent = 1300, 1256, 244
	for range issues * times {
		g.Issue(100*Day, Owner, "Отчёт открывается пустым", strings.Repeat("Шаги, ожидание и результат. ", 27))
	}
	for range old * times {
		g.Pull(60 * Day).Say("Спасибо.").Merge()
	}
	for i := range recent * times {
		var tail []Finding
		if i%3 == 0 {
			tail = append(tail, Sample(1000+i))
		}
		pr := g.Pull(13*Day - time.Duration(i/times)*time.Hour).Review(Sample(1000 + i)).wordy().Seal().Say("Поправлено.").Push()
		pr.Review(tail...).wordy().Seal().Say("Вливаю.").Merge().Event("HeadRefDeletedEvent").Say("Ветка удалена.")
		if tail != nil {
			pr.SayAs(Bot, "Пункт 1 разобран.\n"+pr.Item(1).Done(1)).SayAs(Bot, "**Хвост разобран.**\n"+pr.TailDone())
		}
	}
}

// Backlog adds a full run's work: five pull requests with three findings each.
func (g *GitHub) Backlog() {
	for i := range 5 {
		g.Merged(Sample(i), Sample(10+i), Sample(20+i)).wordy()
	}
}

// wordy gives the last review the 2 KB of prose that real ones have.
func (e *Entry) wordy() *Entry {
	return e.Reworded("Хвост:", strings.Repeat("Строки читаются пачками, тесты пакета проходят. ", 22)+"\nХвост:")
}
