package read

import (
	"slices"
	"testing"

	"tail-issues/internal/pull"
)

func TestGroupsAreFiledUnderTheirLabels(t *testing.T) {
	under := func(first, second string) []string {
		return []string{"asked: > " + first + "\n\nExpire the locks", "asked: > " + second + "\n\nTrim the journal"}
	}
	check(t, Conversation(usual), map[string][]string{
		"# Follow-ups\n## Store\n- Expire the locks\n## Done\n- Renamed it\n## Log\n- Trim the journal\n# Thanks\n- Everyone": under("Store", "Log"),
		"## Follow-ups\n**Store**\n- Expire the locks\n\n**Log**\n- Trim the journal\n\n**Testing**\n- Ran it":                under("**Store**", "**Log**"),
		"## Follow-ups\n**Store**\nBoth are small.\n- Expire the locks\n\n**Log**\nSo is this.\n- Trim the journal":           under("**Store**", "**Log**"),
		"**Follow-ups**\n\nStore:\n- Expire the locks\n\nLog:\n- Trim the journal":                                            under("Store:", "Log:"),
		"Follow-ups:\n- Store:\n  - Expire the locks\n- **Log**\n\t- Trim the journal":                                        under("Store:", "**Log**"),
		"Follow-ups:\n1. Store:\n  - Expire the locks\n2. Log:\n  - Trim the journal":                                         under("Store:", "Log:"),
		"## Follow-ups\n**Soon**\n1. Expire the locks\n\n**Some day**\n2. Trim the journal":                                   under("**Soon**", "**Some day**"),
		"## Follow-ups\n### Cache layer\n- Expire the locks\n- Trim the journal":                                              under("Cache layer", "Cache layer"),
		"## Follow-ups\n- Expire the locks\n### Log\n- Trim the journal":                                                      {"asked: Expire the locks", "asked: > Log\n\nTrim the journal"},
	})
}

func TestALabelJoinsATitleThatSaysTooLittle(t *testing.T) {
	const long = "Move every lock and each of the journals to one new store"
	check(t, Conversation(usual), map[string][]string{
		"Follow-ups:\n- [ ] Replace the store\n  - [ ] locks":                  {"asked [Replace the store: locks]: > Replace the store\n\nlocks"},
		"Follow-ups:\n- " + long + "\n  - [ ] locks":                           {"asked [locks — " + long + "]: > " + long + "\n\nlocks"},
		"## Follow-ups\n### Store\n- **Locks:**\n  - [ ] Add tests":            {"asked [Locks: Add tests]: > Store\n> **Locks:**\n\nAdd tests"},
		"## Follow-ups\n### Store\n- **nit**: locks never expire":              {"asked: > Store\n\n**nit**: locks never expire"},
		"## Follow-ups\n### A\n- Add a fuzz test\n### B\n- Add a fuzz test":    {"asked [A: Add a fuzz test]: > A\n\nAdd a fuzz test", "asked [B: Add a fuzz test]: > B\n\nAdd a fuzz test"},
		"## Follow-ups\n### Replace the store\n- [ ] Trim it all before we go": {"asked: > Replace the store\n\nTrim it all before we go"},
	})
}

func TestALabelThatIsTheFinding(t *testing.T) {
	const story = "- A crash keeps one\n- We had to restart"
	both := []string{"asked: **Expire the locks**\nA crash keeps one.", "asked: **Trim the journal**\nIt only grows."}
	check(t, Conversation(usual), map[string][]string{
		"Follow-ups:\n- Locks:\n  - A crash keeps one\n  - We had to restart":                                   {"asked: Locks:\n" + story},
		"Follow-ups:\n1. **Stale locks**\n   - A crash keeps one\n   - Nobody clears them":                      {"asked: **Stale locks**\n- A crash keeps one\n- Nobody clears them"},
		"## Follow-ups\n### Stale locks\n" + story:                                                              {"asked: **Stale locks**\n" + story},
		"## Follow-ups\n### Expire the locks\nSteps:\n- Add a clock":                                            {"asked: **Expire the locks**\nSteps:\n- Add a clock"},
		"Follow-ups:\n\n**Expire the locks**\n" + story:                                                         {"asked: **Expire the locks**\n" + story},
		"## Follow-ups\n### 1. Expire the locks\n### Journal is never trimmed\n### Store":                       {"asked: **Expire the locks**", "doubted: **Journal is never trimmed**"},
		"## Follow-ups\n**1. Expire the locks**\nA crash keeps one.\n\n**2. Trim the journal**\nIt only grows.": both,
		"Follow-ups:\n**Expire the locks**\nA crash keeps one.\n\n**Trim the journal**\nIt only grows.":         both,
		"## Follow-ups\n**Expire the locks**\nA crash keeps one.\n\n**Big journal**\nIt only grows.":            {both[0], "doubted: **Big journal**\nIt only grows."},
		"## Follow-up\n**Problem**\nA crash keeps a lock.\n\n**Plan**\nExpire it.":                              {"asked: **Problem**\nA crash keeps a lock.\n\n**Plan**\nExpire it."},
	})
}

func TestTheNextSubjectIsOnlyOffered(t *testing.T) {
	const first, asked = "## Follow-ups\n- Expire the locks\n\n", "asked: Expire the locks"
	check(t, Conversation(usual), map[string][]string{
		first + "What I ran on my laptop\n- two workers at once":                       {asked, "doubted: two workers at once"},
		first + "### Where to begin\n- Read lock.go first":                             {asked, "doubted: > Where to begin\n\nRead lock.go first"},
		first + "### Observations\n- Rename the lock":                                  {asked, "doubted: > Observations\n\nRename the lock"},
		first + "### Rollout\nOne region a day.":                                       {asked, "doubted: **Rollout**\nOne region a day."},
		"## Follow-ups\n### Store\n- Expire the locks\n### Remarks\n- Rename the lock": {"asked: > Store\n\nExpire the locks", "doubted: > Remarks\n\nRename the lock"},
		"## Follow-ups\nExpire the locks.\n### Remarks\n- Rename the lock":             {"doubted: Expire the locks.", "doubted: > Remarks\n\nRename the lock"},
	})
}

func TestOpenersWithNumbersMentionsAndNoColon(t *testing.T) {
	asked := []string{"asked: expire the locks"}
	check(t, Conversation(usual), map[string][]string{
		"Follow-up 1: expire the locks\nFollow-up 2/2: trim it": {asked[0], "asked: trim it"},
		"**Follow-up #1:** expire the locks":                    asked,
		"@ann, @acme/store Follow-up: expire the locks":         asked,
		"@ann Follow-ups:\n- expire the locks":                  asked,
		"**Follow-up** expire the locks":                        asked,
		"**Follow-up** locks never expire":                      {"sections: locks never expire"},
		"Follow-up #31: expire the locks":                       {"sections: expire the locks"},
		"Follow-up #3104: expires the locks":                    nil,
		"**Follow-up** to the work on locks":                    nil,
	})
}

func TestAFindingKeepsItsExplanationAndNoMore(t *testing.T) {
	const opener, asked = "Follow-up: expire the locks.", "asked: expire the locks."
	check(t, Conversation(usual), map[string][]string{
		opener + "\n- a crash keeps one\n\nThanks!":                           {asked + "\n\n- a crash keeps one"},
		opener + "\n\nThey pile up.\n\n![locks](a.png)\n\nThis PR adds them.": {asked + "\n\nThey pile up.\n\n![locks](a.png)"},
		opener + "\n\nOtherwise LGTM.":                                        {asked},
		opener + "\n\nIt is small.\nFollow-up: trim it.":                      {asked, "asked: trim it."},
		opener + "\n- Follow-up: trim it.":                                    {asked, "asked: trim it."},
		"## Follow-ups\n" + opener + "\n\nThey pile up.":                      {asked + "\n\nThey pile up."},
		"> Locks pile up.\n\nYes, add a clock.\n\n/follow-up\n\nApproving.":   {"commanded: Locks pile up.\n\nYes, add a clock."},
	})
}

func TestReferenceLinksKeepTheirDefinitions(t *testing.T) {
	const a, b = "[A b]: https://example.com/a", `[2]: <https://example.com/b> "B"`
	check(t, Conversation(usual), map[string][]string{
		"Follow-ups:\n- Expire [locks][a  B]\n- Trim [2], not [3]\n- Rename it\n\n" + a + "\n" + b: {"asked: Expire [locks][a  B]\n\n" + a, "asked: Trim [2], not [3]\n\n" + b, "asked: Rename it"},
		b + "\n\nFollow-up: trim [it][2]": {"asked: trim [it][2]\n\n" + b},
		"## Follow-ups\n\n" + a:           {"line 1: no list under the heading"},
	})
	expect(t, Conversation(usual)(discussed("Odd.", "Follow-up: trim [the log][2]\n\n"+b)), "asked thread by 102 [trim the log]: Odd.")
}

func TestListsTypedByHand(t *testing.T) {
	check(t, Conversation(usual), map[string][]string{
		"Follow-ups:\n— Expire the locks\n— Trim the journal":       bothAsked,
		"## Follow-ups\n\n– Expire the locks\n\n– Trim the journal": bothAsked,
		"Follow-ups:\n-Expire the locks\n-Trim the journal":         bothAsked,
		"Follow-ups\n1.Expire the locks\n2.Trim the journal":        bothAsked,
		"— Renamed it\n— Tested it\nFollow-ups\n" + two:             bothAsked,
		"## Follow-ups\n" + two + "\n\n— Ann":                       bothAsked,
		"## Follow-up\n-race fails on the locks":                    {"asked: -race fails on the locks"},
		"Follow-ups:\n1. Expire the locks:\n  - on start": {
			"asked: Expire the locks:\n\n  - on start", "doubted [Expire the locks: on start]: > Expire the locks:\n\non start",
		},
	})
}

func TestSmallTalkIsNoTitle(t *testing.T) {
	for _, talk := range []string{"please", "- nice catch, thanks! 🙏", "@ann", "this one too", "спасибо"} {
		expect(t, Conversation(usual)(discussed("Locks pile up.", "/follow-up "+talk)), "commanded thread by 102: Locks pile up.")
		expect(t, Conversation(usual)(commented("> Locks pile up.\n\n/follow-up "+talk)), "commanded: Locks pile up.")
	}
	expect(t, Conversation(usual)(discussed("Odd.", "/follow-up Expiry")), "commanded thread by 102 [Expiry]: Odd.")
}

func TestAReplyThatNamesTheWorkGivesTheTitle(t *testing.T) {
	for reply, title := range map[string]string{
		"the lock should expire": " [the lock should expire]", "a clock for each lock": " [a clock for each lock]",
		"it should expire soon": "", "I have no time today": "",
	} {
		expect(t, Conversation(usual)(discussed("Why for ever?", "Follow-up: "+reply)), "asked thread by 102"+title+": Why for ever?")
	}
}

func TestACommandUnderAQuotedFindingIsThatFinding(t *testing.T) {
	keys := func(pr pull.Request) (keys []string) {
		for _, c := range Conversation(usual)(pr).Proposals {
			keys = append(keys, c.Finding.Identity().Dedupe)
		}
		return keys
	}
	for said, quote := range map[string]string{
		"Follow-up: expire the locks.\n\nThey pile up.": "> Follow-up: expire the locks.",
		"Future work: expiry":                           "> Future work: expiry",
		"Follow-ups:\n- Expire the locks":               "> - Expire the locks",
		"Fine.\n\nFollow-ups:\n" + two:                  "> Fine.\n>\n> Follow-ups:\n> - Expire the locks\n> - Trim the journal",
	} {
		if got, want := keys(commented(quote+"\n\nAgreed.\n\n/follow-up")), keys(commented(said)); want == nil || !slices.Equal(got, want) {
			t.Errorf("%q gives %q, want %q", quote, got, want)
		}
	}
}
