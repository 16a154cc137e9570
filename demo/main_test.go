package main

import (
	"strings"
	"testing"
)

func TestTheDemoShowsWhatTheREADMESays(t *testing.T) {
	for _, c := range []struct {
		story  story
		judged bool
		shows  []string
	}{
		{pipelineStory, false, []string{"ИТОГ: ГОТОВО (по хвостам #1, #2 заведено 4 заявки)", "ИТОГ: ПУСТО"}},
		{pipelineStory, true, []string{"scripted", "уже нет на main", "уже есть заявка #3", "заведено 2 заявки"}},
		{markdownStory, false, []string{"RESULT: DONE (from #1, #2: 4 issues filed)", "RESULT: EMPTY"}},
		{markdownStory, true, []string{"scripted", "no longer on main", "covered by #3"}},
	} {
		var out strings.Builder
		err := show(&out, c.story, c.judged, "")
		for _, want := range append(c.shows, "and the second 0\n") {
			if err != nil || !strings.Contains(out.String(), want) {
				t.Errorf("%v, or no %q in:\n%s", err, want, &out)
			}
		}
	}
}
