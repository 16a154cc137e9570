package read

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tail-issues/internal/finding"
	"tail-issues/internal/pull"
)

const two = "- Expire the locks\n- Trim the journal"

var (
	bothAsked   = []string{"asked: Expire the locks", "asked: Trim the journal"}
	bothOffered = []string{"sections: Expire the locks", "sections: Trim the journal"}
)

func TestListsThatAreAskedFor(t *testing.T) {
	cases := map[string][]string{}
	for _, body := range []string{
		"## Follow-up tasks\n" + two + "\n\n## How to test\n- [ ] Start two workers",
		"Ship it! Follow-ups:\n" + two,
		"All good\nFollow-ups\n" + two + "\n\nAlso checked:\n- the docs",
		"### Possible follow-ups (optional)\n\nNo hurry with these.\n\n1. Expire the locks\n2. Trim the journal",
		"**Follow-ups**\nNo hurry with these.\n" + two,
		"Follow-ups: no hurry with these.\n" + two,
		"Follow-ups:\n1. Expire the locks\n\nThat is the urgent one.\n\n2. Trim the journal",
		"<details><summary><b>Follow-ups</b> (2)</summary>\n\n" + two + "\n\n</details>\n\n- Not this",
		"<details>\n<summary>Follow-ups</summary>\n" + two + "\n</details>",
		"<h3>Follow-ups</h3>\n<ul>\n  <li>Expire the locks</li>\n  <li>Trim the journal</li>\n</ul>",
		"> [!TIP]\n> ### Follow-ups\n> - Expire the locks\n> - Trim the journal\n\n- Not this",
		"- Blocking:\n  - Rename it\n- Follow-ups:\n  - Expire the locks\n  - Trim the journal",
		"Blocking:\n- Rename it\n**Follow-ups:**\n" + two,
		"## Follow-ups\n<!-- one a line -->\n" + two + "\n- None so far <!-- c -->\n- TBD",
		"## Follow-ups\n" + two + "\n\nCo-authored-by: A <a@example.com>\n\n- Another commit",
		"LGTM — a few follow-ups, none blocking:\n" + two,
		"Follow-ups:\n• Expire the locks\n• Trim the journal",
		"Всё хорошо.\n\n**В отдельную задачу:**\n" + two,
	} {
		cases[body] = bothAsked
	}
	check(t, Conversation(usual), cases)
}

func TestItemsThatAreNotTakenAsTheyStand(t *testing.T) {
	check(t, Conversation(usual), map[string][]string{
		"Follow-ups:\n- See above.":                                                {"doubted: See above."},
		"Follow-ups:\n- ✅ Expire the locks\n- Trim the journal":                    {"asked: Trim the journal", "doubted: ✅ Expire the locks"},
		"Follow-ups:\n- Expire the locks [Fix this →](https://claude.ai/code?q=x)": {"asked: Expire the locks"},
	})
}

func TestSubItems(t *testing.T) {
	check(t, Conversation(usual), map[string][]string{
		"Follow-ups:\n- Rework the store, step by step\n  - [ ] Expire the locks\n  - [x] Trim the journal": {"asked [Rework the store, step by step: Expire the locks]: > Rework the store, step by step\n\nExpire the locks", "closed [Rework the store, step by step: Trim the journal]: > Rework the store, step by step\n\nTrim the journal"},
		"Follow-ups:\n- [x] Rework the store\n  - [ ] Expire the locks":                                     {"asked [Rework the store: Expire the locks]: > Rework the store\n\nExpire the locks"},
		"Follow-ups:\n- ~~Rework the store~~\n  - [ ] Expire the locks":                                     {"closed: ~~Rework the store~~\n- [ ] Expire the locks"},
		"Follow-ups:\n- Add tests for:\n  - locks\n  - the journal":                                         {"asked: Add tests for:\n- locks\n- the journal"},
		"Follow-ups:\n\n10. **Expire locks**\n    - on start\n\n    ```go\n    x()\n    ```":                {"asked: **Expire locks**\n- on start\n\n```go\nx()\n```"},
	})
}

func TestParagraphsThatAreAskedFor(t *testing.T) {
	check(t, Conversation(usual), map[string][]string{
		"## Follow-up\nLocks never expire.\n\nA crash keeps one.\n## Notes\nNone.":       {"asked: Locks never expire.\n\nA crash keeps one."},
		"## Follow-ups\n### Locks\nThey never expire.\n### Journal\nIt only grows.":      {"asked: **Locks**\nThey never expire.", "asked: **Journal**\nIt only grows."},
		"Fine.\nFollow-up: expire the locks,\nwhich a crash keeps.\nFollow-up: trim it.": {"asked: expire the locks,\nwhich a crash keeps.", "asked: trim it."},
		"Follow-up:\nexpire the locks": {"asked: expire the locks"},
		"- **Follow-up**: expire the locks\n- Rename it now\n- [x] _Follow-up:_ trim it":      {"asked: expire the locks", "closed: trim it"},
		"suggestion (non-blocking, follow-up): expire the locks":                              {"asked: expire the locks"},
		"**nit (follow-up):** expire the locks":                                               {"asked: expire the locks"},
		"[follow-up] expire the locks":                                                        {"asked: expire the locks"},
		"Follow-up — expire these:\n- read locks\n- write locks":                              {"asked: expire these:\n- read locks\n- write locks"},
		"Отдельной задачей: снимать блокировки":                                               {"asked: снимать блокировки"},
		"Follow-up: expire the locks (#12)":                                                   {"asked, refers: expire the locks (#12)"},
		"Follow-ups:\n- other/repo#3 needs the same\n- Undo #3 once locks expire":             {"asked, refers: other/repo#3 needs the same", "asked: Undo #3 once locks expire"},
		"Follow-up: expire the locks\n\n- Rename it now":                                      {"asked: expire the locks"},
		"## Follow-up\nLocks never expire.\n\n/follow-up Trim it":                             {"asked: Locks never expire.", "commanded [Trim it]: ## Follow-up\nLocks never expire.\n\nTrim it"},
		"## Follow-ups\n- Expire the locks\n\n**Aside**\n- Trim the journal":                  {"asked: Expire the locks", "doubted: > **Aside**\n\nTrim the journal"},
		"Follow-up: pushed the rename.":                                                       {"doubted: pushed the rename."},
		"Follow-up: why is it a map?":                                                         {"doubted: why is it a map?"},
		"## Follow-up\n- Renamed the lock\n- Added a test":                                    {"doubted: Renamed the lock", "doubted: Added a test"},
		"Follow-ups:\n- Expire the locks\n\nThat is all from me today.\n\n- Trim the journal": {"asked: Expire the locks", "doubted: Trim the journal"},
	})
}

func TestCommands(t *testing.T) {
	empty := "line 1: " + string(EmptyCommand)
	check(t, Conversation(usual), map[string][]string{
		"/follow-up Expire the locks\nA crash keeps one.":              {"commanded [Expire the locks]: Expire the locks\nA crash keeps one."},
		"/followup Expire them\n\n/Follow-Up: Trim it\n\nIt grows.":    {"commanded [Expire them]: Expire them", "commanded [Trim it]: Trim it\n\nIt grows."},
		"> Locks never expire.\n\n/follow-up":                          {"commanded: Locks never expire."},
		"> Locks never expire.\n/follow-up":                            {"commanded: Locks never expire."},
		"> Locks never expire.\n\nTrue, in a separate PR.\n/follow-up": {"commanded: Locks never expire.\n\nTrue, in a separate PR."},
		"/follow-up":        {empty},
		"/follow-up #12":    nil,
		"/follow-ups":       nil,
		"> /follow-up Trim": nil, "    /follow-up Trim": nil, "~~~\n/follow-up Trim\n~~~": nil, "<!--\n/follow-up Trim\n-->": nil, "Type `/follow-up` there.": nil,
	})
}

func TestOffers(t *testing.T) {
	check(t, Conversation(usual), map[string][]string{
		"## Follow-ups\nNothing blocking.\n" + two:                             {"doubted: Expire the locks", "doubted: Trim the journal"},
		"## Follow-ups\n| # | What | Why |\n|-|-|-|\n| 1 | Expiry | crashes |": {"doubted: Expiry — crashes"},
		"Fine. Follow-up: expire the locks.":                                   {"remarks: Follow-up: expire the locks."},
		"## Ideas that suit some later PR\n" + two:                             bothOffered,
		"## TODO\n" + two:                  bothOffered,
		"## Known limitations\n" + two:     bothOffered,
		"**Out of scope:**\n" + two:        bothOffered,
		"### Risks and follow-ups\n" + two: bothOffered,
		"## TODO\n- [x] Rename it\n- [ ] Expire the locks\n- [ ] I have read the guide": {"sections: Expire the locks"},
		"## Deferred\nLocks do not expire. That needs a clock.":                         {"sections: Locks do not expire. That needs a clock."},
		"Adds locks.\n\nFuture work: expiry.":                                           {"sections: expiry."},
		"Good. Locks should expire, but in another PR. Thanks!":                         {"remarks: Locks should expire, but in another PR."},
		"Good. Locks never expire. Let's fix that in a follow-up.":                      {"remarks: Locks never expire. Let's fix that in a follow-up."},
		"> Locks never expire.\n\nI'll do it in a separate PR.":                         {"remarks: Locks never expire.\n\nI'll do it in a separate PR."},
		"Both can be done later:\n" + two:                                               {"remarks: Expire the locks", "remarks: Trim the journal"},
		"- Adds locks\n- Expiry is not for this PR":                                     {"remarks: Expiry is not for this PR"},
		"Блокировки снимем отдельным PR.":                                               {"remarks: Блокировки снимем отдельным PR."},
		"## Next steps\n- Expire locks in a follow-up\n\nFollow-up: trim it":            {"asked: trim it", "sections: Expire locks in a follow-up"},
	})
}

func TestLookAlikes(t *testing.T) {
	cases := map[string][]string{}
	for _, body := range []string{
		"Follow-up to #3:\n- Expires locks", "## Review follow-ups\n- Renamed it", "### Follow-ups addressed\n- Renamed it", "Follow-up questions:\n- Is it safe?",
		"Follow-up: none", "Follow-up: #12", "Follow-up: https://github.com/o/r/issues/12", "Follow-ups:\n- Expire the locks, filed as #12",
		"## Follow-ups\n<!-- if any -->\n\n## Known issues\nNone so far.", "## Follow-ups\nNone.\n\n- [ ] I have read the guide",
		"## Test plan\n- [ ] Start two workers", "## TODO\n- [x] Rename it", "## Next steps\n- ✅ Rename it", "I pushed a follow-up commit.", "This is a follow-up to yesterday's fix.",
		"> Follow-up: expire the locks\n\nThey do now.", "```\nFollow-ups:\n- a\n```", "<!--\nFollow-ups:\n- a\n-->", "The guard goes out of scope here.",
		"~~Follow-up: expire the locks~~", "- ~~Expiry can wait for another PR~~", "## Checklist\n- [ ] Docs are here or in a separate PR",
		"Expiry comes in a separate PR. It is tracked in #12.",
		"**Follow-ups.** Tick some.\n\n- [x] Follow-up: expire the locks\n\n<!-- pp:tail-checklist v1 -->",
		"**Отложенные задачи.** Отметьте.\n\n- [ ] Снимем отдельным PR\n\n<!-- pp:tail-checklist v1 -->",
		"Bumps [lock](https://example.com) from 1 to 2.\n\n### Known issues\n- Slow",
		"Adds locks.\n<!-- CURSOR_SUMMARY -->\n> [!NOTE]\n> Expiry is left for a separate PR.\n<!-- /CURSOR_SUMMARY -->",
	} {
		cases[body] = nil
	}
	check(t, Conversation(usual), cases)
}

func TestHiddenPostsAndReportsAreNotRead(t *testing.T) {
	pr := commented("Follow-up: expire the locks", "## Known issues\n- Slow", "## Coverage report\n\n### Next steps\n- Raise it")
	pr.Posts[0].Hidden, pr.Posts[1].Author, pr.Posts[2].Author = true, "renovate[bot]", "ci[bot]"
	expect(t, Conversation(usual)(pr), "line 1: a list in a hidden comment")
}

func TestATeamChoosesHeadingsAndOffers(t *testing.T) {
	pr := commented("## Parking lot 🚗\n- Expire the locks\n## Deferred\n- Trim the journal\n## Other\nSpeed can wait for another PR.")
	expect(t, Conversation(Options{Headings: []string{"parking LOT"}})(pr), "asked: Expire the locks")
	expect(t, Conversation(Options{Offers: []Kind{Section}})(pr), "sections: Trim the journal")
	expect(t, Conversation(Options{Headings: []string{"Deferred"}, Offers: []Kind{Remark}})(pr), "asked: Trim the journal", "remarks: Speed can wait for another PR.")
}

func TestThreads(t *testing.T) {
	const remark = "Locks never expire."
	for want, posts := range map[string][]string{
		"commanded thread by 102: " + remark + "|commanded thread by 103 [Expire locks]: " + remark: {remark, "In a separate PR.\n/follow-up", "/follow-up Expire locks"},
		"remarks thread by 102: " + remark:                                 {remark, "Let's leave that for later."},
		"asked thread by 101: expire the locks":                            {"Follow-up: expire the locks"},
		"asked: Expire the locks|asked: Trim the journal":                  {remark, "Follow-ups:\n" + two},
		"remarks thread by 101: " + remark:                                 {"🟣 " + remark},
		"commanded thread by 102 [Expire locks]: **Expire locks**\n\nNow.": {"**<sub>![P2 Badge](https://example.com/2.svg)</sub> Expire locks**\n\nNow.", "/follow-up"},
	} {
		expect(t, Conversation(usual)(discussed(posts...)), strings.Split(want, "|")...)
	}
	hidden := discussed(remark, "/follow-up")
	hidden.Threads[0].Posts[0].Hidden = true
	expect(t, Conversation(usual)(hidden), "line 1: "+string(HiddenThread))
}

func TestUnresolvedIsOfferedOnRequestAfterTheMerge(t *testing.T) {
	pr := commented("<details>\n<summary>Comments suppressed due to low confidence (1)</summary>\n\n**a/b.go:4**\n* Trim the journal.\n</details>")
	for _, body := range []string{"Locks never expire.", "Resolved.", "Outdated.", "**Fixed.**\n\n✅ Addressed in commit 1a2b3c4"} {
		pr.Threads = append(pr.Threads, discussed(body).Threads...)
	}
	pr.Threads[1].Resolved, pr.Threads[2].Outdated = true, true
	unresolved := Conversation(Options{Offers: []Kind{Unresolved}})
	got := unresolved(pr)
	got.Proposals = slices.DeleteFunc(got.Proposals, func(c Proposal) bool { return c.Lapsed })
	expect(t, got, "unresolved thread by 101: Locks never expire.", "unresolved: Trim the journal.")
	if path := got.Proposals[1].Path; path != "a/b.go:4" {
		t.Errorf("the path is %q", path)
	}
	expect(t, Conversation(usual)(pr))
	pr.State = pull.Open
	expect(t, unresolved(pr))
}

func TestWhatCannotBeFiledDamagesNothing(t *testing.T) {
	got := Conversation(usual)(commented("Follow-ups:\n"+strings.Repeat("- Trim it\n", finding.MaxItems+1), "Follow-ups:\n- РџСЂРёРІРµС‚\n- Trim it"))
	expect(t, got, "asked: Trim it", "line 102: "+string(finding.TooManyItems), "line 2: "+string(finding.Mojibake))
	for _, p := range got.Problems {
		if p.Damages {
			t.Errorf("%v damages the pull request", p.Fault)
		}
	}
}

// Titles and tasks are stored as hashes. No row here may ever change.
func TestIdentities(t *testing.T) {
	identities := func(pr pull.Request) string {
		var shown []string
		for _, c := range Conversation(usual)(pr).Proposals {
			shown = append(shown, fmt.Sprintf("%d@%d %s|%s", c.Finding.Number, c.Finding.Line, c.Finding.Title, c.Finding.Task))
		}
		return strings.Join(shown, "; ")
	}
	for body, want := range map[string]string{
		"## Future work\n- **A b**: c.":                            "1@2 A b|c. (#7)",
		"> [!NOTE]\n> Follow-ups:\n> - A b. C\n>   d.":             "1@3 A b|C d. (#7)",
		"Hi.\n\n**Follow-up:** a b. C\nd.":                         "1@3 a b|C d. (#7)",
		"- [ ] Follow-up: a b":                                     "1@1 a b|a b (#7)",
		"Follow-ups:\n- **Follow-up:** a b":                        "1@2 Follow-up|a b (#7)",
		"## Follow-up\nA b.\n\nC.":                                 "1@2 A b|C. (#7)",
		"Hi.\n/follow-up A b\nC.":                                  "1@2 A b|Hi. A b C. A b (#7)",
		"> A b. C.\n\n/follow-up":                                  "1@3 A b|C. (#7)",
		"Hi.\nTrim logs in another PR. Bye.":                       "1@2 Trim logs in another PR|Trim logs in another PR. (#7)",
		"Follow-ups:\n- X:\n  - [ ] A b\n- Y:\n  - [ ] A b":        "1@3 A b|A b (#7); 2@5 A b|Y: A b (#7)",
		"## Follow-ups\n### X\n- A b\n### Y\n- A b\n- C\n### Z\nD": "1@3 A b|A b (#7); 2@5 A b|Y A b (#7); 3@6 C|C (#7); 4@7 Z|D (#7)",
	} {
		if got := identities(commented(body)); got != want {
			t.Errorf("%q gives %q, want %q", body, got, want)
		}
	}
	if got := identities(discussed("A b.", "/follow-up C")); got != "1@1 thread|discussion_r101 (#7)" {
		t.Errorf("a thread gives %q", got)
	}
	draft := commented("Follow-up: a b")
	draft.Number = 0
	if got := identities(draft); got != "1@1 a b|a b" {
		t.Errorf("a draft gives %q", got)
	}
}
