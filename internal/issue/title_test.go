package issue

import (
	"slices"
	"strings"
	"testing"

	"tail-issues/internal/extract"
)

func TestATitleSaysWhatTheWorkIs(t *testing.T) {
	for text, want := range map[string]string{
		// Where it ends.
		"Stream the invoices. They are large.":                  "Stream the invoices",
		"Stream the invoices — they are large":                  "Stream the invoices",
		"**Stream the invoices**: they are large":               "Stream the invoices",
		"**Never** buffer the invoices":                         "Never buffer the invoices",
		"Drop the cache (it is stale. Nobody reads it) at last": "Drop the cache (it is stale. Nobody reads it) at last",
		"Reword `not found. try — again` in the log. Soon.":     "Reword `not found. try — again` in the log",
		"Use a set, e.g. a map of keys. It is faster.":          "Use a set, e.g. a map of keys",
		"Why is the lock held here? It blocks.":                 "Why is the lock held here?",
		"Stream the\ninvoices\n- monthly":                       "Stream the invoices",
		// Labels.
		"**nit**: the cache never expires.":         "Nit: the cache never expires",
		"Memory — the cache never expires":          "Memory: the cache never expires",
		"**Step 3.** Remove the old column.":        "Step 3: Remove the old column",
		"### Memory\n\nThe cache never expires.":    "Memory: The cache never expires",
		"`cache.go:40` — entries never expire":      "`cache.go:40`: entries never expire",
		"Neat! This is a hack - the cache is stale": "This is a hack: the cache is stale",
		"LGTM. Let's do this later.":                "Let's do this later",
		"Benchmarks":                                "Benchmarks",
		"Good catch, thanks! The cache is stale.":   "The cache is stale",
		"Let's do this later. The cache is stale.":  "The cache is stale",
		// Markup.
		"![high](https://example.com/h.svg) 🔴 Close the [file](https://example.com)":            "Close the file",
		"<b>Close</b> the <!-- x -->file &amp; the `Vec<T>`":                                    "Close the file & the `Vec<T>`",
		"@someone ask @octo/team about `@Override`":                                             "Ask octo/team about `@Override`",
		"> Why a map?\n\nSort the keys first.":                                                  "Sort the keys first",
		"```go\nx := 1\n```\nName this constant.":                                               "Name this constant",
		"- [ ] Close the file":                                                                  "Close the file",
		"Undo " + strings.Repeat("a1", 20) + " after https://github.com/octo/shop/pull/3/files": "Undo a1a1a1a after octo/shop#3",
		// Capitals.
		"re-read the file":      "Re-read the file",
		"закрыть файл":          "Закрыть файл",
		"gRPC calls never end":  "gRPC calls never end",
		"max_rows is too small": "max_rows is too small",
		"`len` is called twice": "`len` is called twice",
		// Remarks.
		"We should stream the invoices in a separate PR.":                "Stream the invoices",
		"Also, I think we could probably cache the fonts later.":         "Cache the fonts",
		"As a follow-up, it would be nice to cache the fonts.":           "Cache the fonts",
		"The fonts need a cache, but that's for another PR.":             "The fonts need a cache",
		"Надо бы закэшировать шрифты отдельным PR.":                      "Закэшировать шрифты",
		"(Note: we can cache the fonts in a later PR.)":                  "Cache the fonts",
		"I sorted the fonts to make the diff smaller in future PRs.":     "I sorted the fonts to make the diff smaller in future PRs",
		"We should not load fonts twice.":                                "We should not load fonts twice",
		"Caching the fonts is left for a follow-up.":                     "Caching the fonts is left for a follow-up",
		"Require Go 1.24 or later":                                       "Require Go 1.24 or later",
		"We could fix this in a follow-up.":                              "We could fix this in a follow-up",
		"Cache the fonts that are loaded in a separate process or later": "Cache the fonts that are loaded in a separate process or later",
	} {
		if got := Title(extract.Candidate{Text: text}, nil); got != want {
			t.Errorf("%q has the title %q, want %q", text, got, want)
		}
	}
}

func TestALongTitleIsCutAtAWord(t *testing.T) {
	words := strings.Repeat("check every row ", 5)
	for text, want := range map[string]string{
		words + words: "C" + words[1:] + "check every row…",
		words + "of `select a, b, c from invoices` too":                                  "C" + words[1:len(words)-1] + "…",
		"`" + words + words + "`":                                                        "`" + words + "check every row`…",
		"Rows (" + words + words + "too) need a check":                                   "Rows need a check",
		"We " + words + "by hand; the same check of each column is left for a follow-up": "The same check of each column is left for a follow-up",
		strings.Repeat("я", 200):                                                         "Я" + strings.Repeat("я", 97) + "…",
	} {
		if got := Title(extract.Candidate{Text: text}, nil); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAGivenTitleWinsAndStaysWhole(t *testing.T) {
	c := extract.Candidate{Title: "we should stream. All of it.", Text: "The invoices are large."}
	if got, want := Title(c, nil), "We should stream. All of it"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAThreadWithNoWordsIsNamedByItsFile(t *testing.T) {
	for _, text := range []string{"", "```suggestion\nreturn nil\n```", `<img src="https://example.com/a.png" alt="shot">`, "👀"} {
		if got, want := Title(threaded(text).Candidate, nil), "Follow-up: `billing/render.go`"; got != want {
			t.Errorf("%q has the title %q, want %q", text, got, want)
		}
	}
}

func TestWordsThatPointAtCodeAreGivenItsFile(t *testing.T) {
	for text, want := range map[string]string{
		"This could be shorter, like:\n```go\nreturn nil\n```": "This could be shorter (`render.go`)",
		"This `lock` is never freed.":                          "This `lock` is never freed",
		"Stream the invoices.":                                 "Stream the invoices",
	} {
		if got := Title(threaded(text).Candidate, nil); got != want {
			t.Errorf("%q has the title %q, want %q", text, got, want)
		}
	}
}

func TestTagsThatBecameLabelsLeaveTheTitle(t *testing.T) {
	for _, c := range []struct {
		given, text string
		tags        []string
		title       string
	}{
		{"", "[Bug] [p1][good first issue] close the file", []string{"Bug", "p1", "good first issue"}, "[good first issue] Close the file"},
		{"", "**[bug] Close the file**: it leaks", []string{"bug"}, "Close the file"},
		{"", "**[bug]** **[ui]** Close the file", []string{"bug", "ui"}, "[ui] Close the file"},
		{"[P1] Close the file", "It leaks.", []string{"P1"}, "Close the file"},
		{"Close the file", "[ui] It leaks.", []string{"ui"}, "[ui] Close the file"},
		{"", "[bug](https://example.com) reports pile up", nil, "Bug reports pile up"},
		{"", "`[bug]` is printed twice", nil, "`[bug]` is printed twice"},
		{"", "Close the file [bug]", nil, "Close the file [bug]"},
	} {
		candidate := extract.Candidate{Title: c.given, Text: c.text}
		if tags, title := Tags(candidate), Title(candidate, []string{"bug", "P1"}); !slices.Equal(tags, c.tags) || title != c.title {
			t.Errorf("%q has the tags %q and the title %q, want %q and %q", c.text, tags, title, c.tags, c.title)
		}
	}
}
