package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"tail-issues/internal/judge"
	"tail-issues/internal/sandbox"
)

func TestTheSetHasEachKindInBothLanguages(t *testing.T) {
	s, err := load()
	if err != nil || len(s.Cases) < 30 {
		t.Fatalf("%d cases, %v", len(s.Cases), err)
	}
	kinds := map[string]bool{}
	for _, l := range s.Cases {
		c := s.present(l)
		if kinds[l.Kind+string(c.Language)] = true; l.Want == judge.Stale && len(c.Files) == 0 {
			t.Errorf("%q is fixed in a file that the model is not shown", l.Title)
		}
	}
	if len(kinds) != 6*2 {
		t.Errorf("the kinds are %v", kinds)
	}
}

func TestScriptedModelsGetTheScoresTheyDeserve(t *testing.T) {
	for want, script := range map[string]sandbox.Model{
		"Wrongly not filed: 0 of 33\nNeedlessly filed: 12 of 12\nUnjudged: 0\n":  func(sandbox.Question) any { return sandbox.File("") },
		"Wrongly not filed: 0 of 33\nNeedlessly filed: 12 of 12\nUnjudged: 33\n": func(sandbox.Question) any { return "no" },
		"Wrongly not filed: 31 of 33\nNeedlessly filed: 0 of 12\n":               func(sandbox.Question) any { return sandbox.Duplicate(101, "") },
		"": func(sandbox.Question) any { return sandbox.Refuse(http.StatusUnauthorized, "") },
	} {
		server := httptest.NewServer(script)
		var out strings.Builder
		err := score(&out, judge.Config{URL: server.URL, Model: "scripted", Transport: server.Client().Transport})
		if server.Close(); (err != nil) != (want == "") || !strings.HasPrefix(out.String(), want) {
			t.Errorf("got %v and:\n%s\nwant:\n%s", err, &out, want)
		}
	}
}
