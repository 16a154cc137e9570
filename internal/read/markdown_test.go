package read

import (
	"fmt"
	"slices"
	"testing"

	"tail-issues/internal/finding"
	"tail-issues/internal/pull"
)

func at(line int, cause finding.Cause) string { return fmt.Sprintf("line %d: %s", line, cause) }

func TestItemsThatAreNoWorkKeepTheirNumbers(t *testing.T) {
	for _, item := range []string{"Nothing further.", "No follow-up work required", "None – it is all in.", "TBD", "…", "—", "–", "?", "[ ] #4", "o/r#4, #5", "https://github.com/o/r/pull/4", "Trim it (tracked by #4)"} {
		got := Markdown()(commented("Follow-ups:\n- " + item + "\n- None of the locks expire (#4)"))
		expect(t, got, "asked, refers: None of the locks expire (#4)")
		if number := got.Proposals[0].Finding.Number; number != 2 {
			t.Errorf("after %q comes item %d", item, number)
		}
	}
}

func TestWhatMarkdownPassesOverIsOneProblem(t *testing.T) {
	check(t, Markdown(), map[string][]string{
		"Follow-ups:\n" + two:                                    bothAsked,
		"> [!NOTE]\n> Follow-ups:\n> - a\n> - b":                 {at(3, OnlyConversation)},
		"### Possible follow-ups\nTwo.\n" + two:                  {at(3, OnlyConversation)},
		"### Follow-ups\nLocks should expire.":                   {at(2, OnlyConversation)},
		"Follow-ups: expire the locks":                           {at(1, OnlyConversation)},
		"Follow-up: expire them\n\n/follow-up Trim it":           {at(1, OnlyConversation)},
		"Отдельной задачей:\n- a":                                {at(2, OnlyConversation)},
		"Follow-ups:\n- [x] Rework it\n  - [ ] Trim it":          {"closed: Rework it\n- [ ] Trim it", at(2, OpenUnderTicked)},
		"Follow-ups:\n- Store:\n  - [ ] Trim it":                 {"asked: Store:\n- [ ] Trim it"},
		"Follow-ups:\n- ~~Use a ticker~~":                        {"closed: ~~Use a ticker~~"},
		"Follow-ups:\n- ~~sleep~~: use a ticker":                 {"closed: ~~sleep~~: use a ticker", at(2, finding.PartlyStruck)},
		"# Follow-ups\n# Follow-ups\n# Follow-ups\n# Follow-ups": {at(1, finding.NoList), at(2, finding.NoList), at(3, finding.NoList)},
		"### Follow-ups\nNothing to add.":                        nil,
		"Follow-ups: none needed":                                nil,
		"## Future work\n- a\n\nThe rest in another PR.":         nil,
	})
}

func TestMarkdownWarnsOfOtherPlacesUnlessTheListWasCopied(t *testing.T) {
	pr := discussed("Locks never expire.", "/follow-up")
	pr.Posts = []pull.Post{post(pull.Description, 1, "Follow-ups:\n"+two)}
	expect(t, Markdown()(pr), at(2, OnlyConversation), at(1, OnlyConversation))
	pr.Threads, pr.Posts = nil, append(pr.Posts, post(pull.Review, 2, "Follow-ups:\n"+two))
	expect(t, Markdown()(pr), bothAsked...)
}

func TestAHiddenListIsAProblemAndABrokenOneDamages(t *testing.T) {
	pr := commented("Follow-ups:\n"+two, "Follow-ups:\n- [x] a", "Follow-ups:\n- РџСЂРёРІРµС‚")
	pr.Posts[0].Hidden, pr.Posts[1].Hidden = true, true
	got := Markdown()(pr)
	expect(t, got, at(2, HiddenList), at(2, finding.Mojibake))
	if got.Problems[0].Damages || !got.Problems[1].Damages {
		t.Errorf("got %+v", got.Problems)
	}
}

func TestAListHasTheSameKeysUnderBothSources(t *testing.T) {
	keys := func(readers Reader, body string) (keys []finding.Identity) {
		for _, c := range readers(commented(body)).Proposals {
			keys = append(keys, c.Finding.Identity())
		}
		return keys
	}
	for _, body := range []string{
		"Closes #3\nFollow-ups\n- **nit**: a <!-- b -->\n\t- c\n+ ~~d~~",
		"Follow-ups:\n- a\n**Nits:**\n- Follow-up: b",
		"<details>\n\n📌 FOLLOW UPS\n---\n1) Fixed c\nd\n\n</details>",
	} {
		want := keys(Markdown(), body)
		if got := keys(Conversation(usual), body); len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%q has the keys %v, and %v under markdown", body, got, want)
		}
	}
}

func TestEachSourceKnowsTheOthersKeysForAnItemWithTasks(t *testing.T) {
	pr := commented("Follow-ups:\n- Rework the store\n  - [ ] Expire the locks\n  - [ ] Trim the journal")
	whole := Markdown()(pr).Proposals[0]
	parts := Conversation(usual)(pr).Proposals
	if len(parts) != 2 || len(whole.Parts) != 2 {
		t.Fatalf("got %d parts, and markdown knows %d", len(parts), len(whole.Parts))
	}
	for _, part := range parts {
		if part.Parent.Identity() != whole.Finding.Identity() || !slices.Contains(whole.Parts, part.Finding) {
			t.Errorf("%q is not tied to its parent", part.Text)
		}
	}
}
