package main

import (
	"strings"
	"testing"
)

func TestTheFiguresOfASmallSet(t *testing.T) {
	samples, err := load(strings.NewReader(`{"id":"a","label":"defers","place":"review","text":"Follow-ups:\n- Expire locks\n- Trim it (#3)\n- [x] Rename it"}
{"id":"b","label":"defers","place":"thread","text":"Locks never expire.","replies":["In another PR."]}

{"id":"c","label":"defers","place":"comment","text":"Some other lifetime."}
{"id":"d","label":"lookalike","place":"description","text":"Follow-up to #3."}`))
	if err != nil {
		t.Fatal(err)
	}
	const figures = "defers: 2 of 3 texts get a line (66.7%); filed with no tick 1, offered 2\nlookalike: 0 of 1 texts get a line (0.0%); filed with no tick 0, offered 0\n"
	for show, want := range map[string]string{"": "", "filed": "a\tdefers\tasked\t\"Expire locks\"\n", "missed": "c\t\"Some other lifetime.\"\t[]\n"} {
		var out strings.Builder
		measure(&out, samples, show)
		if out.String() != want+figures {
			t.Errorf("-show %q prints %q", show, out.String())
		}
	}
}

func TestABadFileIsRefusedByLine(t *testing.T) {
	for file, want := range map[string]string{
		"":                                    "there are no texts",
		"\n{":                                 "line 2: unexpected end",
		`{"label":"maybe"}`:                   `line 1: the label "maybe"`,
		`{"label":"random","place":"commit"}`: `line 1: the place "commit"`,
	} {
		_, err := load(strings.NewReader(file))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", file, err)
		}
	}
}
