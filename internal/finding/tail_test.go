package finding

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"
)

func review(section string) string {
	return "**Ревью.**\nХвост:\n" + section + "\nВердикт: вливать.\nЧеловеку: 9. [заявка] не пункт"
}

func TestThePublishedIdentity(t *testing.T) {
	want := Identity{
		"dbdd1f31e722086974ba86e32d48bea04cc01601a390091c51d76efe1d590eb2",
		"44d4090ae9e4fae861c4ed1418d3557dc340d0afe55e6744ae4155412b88425a",
		"e8881813f61fdbb58d3b00eb1e7a9c8e5006a1fae2aaebe114d963da05f03e3d",
	}
	if got := (Finding{Title: "проверка", Task: "ошибка"}).Identity(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestThePublishedItems(t *testing.T) {
	got, err := ParseTail(review("1. [заявка] окно не закрывается. → заголовок: «Починить кнопку «Отмена»».\n"+
		"2. [заявка] первая строка\r\n   вторая\tстрока — заголовок: «Две строки»\n"+
		"3. [заявка] цена 10\u00a0000 Заголовок: «Неразрывный пробел»."), 3)
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range [][2]string{
		{"6d52e8619ee670cf7f78c915d2a4ad57744ff0ef7c006aeb420efcceb3bb97c3", "362d0b38f5417a495498419de9aed334b9646b21361699c21f3db03eda41db0c"},
		{"c8a19472a44a598b0ac37306edb4e9af95b03de09445071ac7ace9f253930e8b", "59e9f5289f34cc53461878baa8511337744d4613f87e8199d44cc3680d221999"},
		{"61179acbec284ba1515806a73d2b784a032e368e9e67217634b921130aeb8550", "abeb168299e8d3761bf180d0e04c0c2b650b7c80c68c8ee41b600819d1eb50ec"},
	} {
		if f := got[i]; f.ItemHash() != want[0] || f.Identity().Dedupe != want[1] {
			t.Errorf("%+v has other hashes", f)
		}
	}
}

func summaries(findings []Finding) (list []string) {
	for _, f := range findings {
		list = append(list, fmt.Sprintf("%d|%s|%s%s", f.Number, f.Title, f.Task, map[bool]string{true: "|closed"}[f.Closed]))
	}
	return list
}

func TestParseTailAccepts(t *testing.T) {
	for section, want := range map[string][]string{
		"—": nil,
		"Что угодно, раз заявок нет.":                                                 nil,
		"1. [заявка] а → заголовок: Б.":                                               {"1|Б.|а"},
		"1. [заявка] а → заголовок:« Б ».":                                            {"1|Б|а"},
		"1. [заявка] а → заголовок: «Б» и «В»":                                        {"1|«Б» и «В»|а"},
		"1. [заявка] а → заголовок: «Кнопка «Б»":                                      {"1|Кнопка «Б|а"},
		"1. [заявка] поле Заголовок: пусто → заголовок: «Б»":                          {"1|Б|поле Заголовок: пусто"},
		"\n1. [выброс] → заголовок: → заголовок:\n\n2. [заявка] а → заголовок: «Б»\n": {"2|Б|а"},
		"1. [заявка]\n  а\n\n\t2. [выброс] в\n  →\n заголовок: «Б»":                   {"1|Б|а 2. [выброс] в"},
	} {
		got, err := ParseTail("```\nХвост:\n```\n"+review(section), len(want))
		if err != nil || !slices.Equal(summaries(got), want) {
			t.Errorf("%q: got %q, %v", section, summaries(got), err)
		}
	}
}

func TestParseTailNamesTheCauseAndTheLine(t *testing.T) {
	const good = "1. [заявка] а → заголовок: «Б»"
	garbled, _ := charmap.Windows1251.NewDecoder().String("Починить")
	var many []string
	for n := range MaxItems + 1 {
		many = append(many, fmt.Sprintf("%d. [выброс] а", n+1))
	}
	for _, c := range []struct {
		text  string
		cause Cause
		line  int
	}{
		{good, NoSection, 1},
		{"Хвост:\n" + good, NoVerdict, 1},
		{"Хвост: " + good + "\nВердикт:", StrayLine, 1},
		{review(good) + "\nХвост:", TwoSections, 6},
		{review(good + "\nбез отступа"), StrayLine, 4},
		{review("  отступ без пункта\n" + good), StrayLine, 3},
		{review(good + "\n—"), StrayLine, 4},
		{review(good + "\n2. [идея] а"), StrayLine, 4},
		{review(good + "\n3. [выброс] а"), OutOfOrder, 4},
		{review("—") + "\n<!-- pp:review pp:tail=1 -->", WrongCount, 6},
		{review(strings.Join(many, "\n")), TooManyItems, 103},
		{review("1. [заявка]"), NoSeparator, 3},
		{review("1. [заявка] а - заголовок: «Б»"), NoSeparator, 3},
		{review(good + " Заголовок: «В»"), Ambiguous, 3},
		{review("1. [заявка] а Заголовок: «Б» и ещё"), Ambiguous, 3},
		{review("1. [заявка] а Заголовок: «Б» и «В»"), Ambiguous, 3},
		{review("1. [заявка] а → заголовок: «\u00a0»"), EmptyTitle, 3},
		{review("1. [заявка] — заголовок: «Б»"), EmptyTask, 3},
		{review("1. [заявка] а\xff → заголовок: «Б»"), BadUnicode, 3},
		{review("1. [заявка] а → заголовок: «" + garbled + "»"), Mojibake, 3},
		{review("1. [заявка] Р\u0098 → заголовок: «Б»"), Mojibake, 3},
	} {
		_, err := ParseTail(c.text, 1)
		if fault, ok := errors.AsType[*Fault](err); !ok || fault.Cause != c.cause || fault.Line != c.line {
			t.Errorf("%.80q: got %v, want line %d: %s", c.text, err, c.line, c.cause)
		}
	}
}

func TestNormalizeTouchesASCIIWhiteSpaceAlone(t *testing.T) {
	word := rapid.StringOfN(rapid.OneOf(rapid.RuneFrom([]rune("\u00a0\u0085\u2003\u0306\x1cЁ")), rapid.Rune().Filter(func(r rune) bool { return r > ' ' })), 1, 5, -1)
	gap := rapid.StringOfN(rapid.RuneFrom([]rune(" \t\n\v\f\r")), 1, 4, -1)
	rapid.Check(t, func(t *rapid.T) {
		words, text := rapid.SliceOf(word).Draw(t, "words"), gap.Draw(t, "gap")
		for _, w := range words {
			text += w + gap.Draw(t, "gap")
		}
		if got := Normalize(text); got != strings.Join(words, " ") || Normalize(got) != got {
			t.Fatalf("Normalize(%q) = %q", text, got)
		}
	})
}

func TestPlaces(t *testing.T) {
	for task, want := range map[string]string{
		"(`a/b.go:12`), ./c.py#L3-L4, a/b.go:12.":        "[{a/b.go 12 0 true} {c.py 3 4 true}]",
		"README.md и docs/путь.txt, Makefile":            "[{README.md 0 0 true} {docs/путь.txt 0 0 true} {Makefile 0 0 false}]",
		"and/or time.sleep, e.g. os.Exit in v1.2":        "[{and/or 0 0 false} {time.sleep 0 0 false}]",
		"https://example.com/a.go, ../up.go":             "[]",
		"/cmd/a.go, app/[id]/(shop)/page.tsx:3, Node.js": "[{cmd/a.go 0 0 true} {app/[id]/(shop)/page.tsx 3 0 true} {Node.js 0 0 false}]",
	} {
		if got := fmt.Sprint(Places(task)); got != want {
			t.Errorf("%q names %s", task, got)
		}
	}
}

func FuzzParseTail(f *testing.F) {
	f.Add(review("1. [заявка] а\n  б → заголовок: «В».\n2. [выброс] г\n3. [заявка] д Заголовок: «Е»"), 2)
	f.Fuzz(func(t *testing.T, text string, count int) {
		findings, err := ParseTail(text, count)
		if err == nil && len(findings) != count {
			t.Fatalf("%d findings for a count of %d", len(findings), count)
		}
		for _, found := range findings {
			whole := Normalize(found.Text)
			if found.Title == "" || found.Task == "" || !strings.Contains(whole, found.Title) || !strings.Contains(whole, found.Task) {
				t.Errorf("read %+v", found)
			}
			Places(found.Task)
		}
	})
}
