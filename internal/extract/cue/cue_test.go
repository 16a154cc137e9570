package cue

import (
	"slices"
	"testing"
)

var headingExamples = map[Meaning][]string{
	Asks: {
		"Follow-up", "FOLLOW UPS:", "📌 Followup items", "3. Recommended follow-ups (non-blocking)", "A couple of follow-ups for later", "Follow-up PRs", ":memo: Follow‑up work – optional",
		"Left for a follow-up", "Отдельной задачей:", "Вынести в отдельные задачи",
	},
	Unrelated: {
		"Follow-up to #3", "Review follow-ups", "Follow-ups filed", "Follow-up questions", "Follow-ups addressed", "No follow-ups",
		"Test plan", "PR checklist", "Как проверить", "Summary", "Done in this PR", "Before merging",
	},
	Offers: {
		"Future work", "Possible future improvements", "Out of scope", "Non-goals", "Not included", "Not in this PR", "What this PR does not do", "Deferred", "Known limitations",
		"Known issues", "Next steps", "Remaining work", "For later", "To be done separately", "Potential improvements", "Notes / follow-ups", "Out of scope (follow-ups)",
		"Follow-ups (done in round 2)", "На потом", "Вне рамок этого PR", "Известные проблемы",
	},
	Minor:   {"Non-blocking", "Nits (non-blocking)", "Nice to have", "Things to do once this lands", "Неблокирующие замечания", "Thoughts on a follow-up design"},
	ToDo:    {"TODO", "To-do", "Remaining TODOs", "Что доделать"},
	Unknown: {"Server", "Futures and promises", "Scope", "Issues", "Follow-up — expire the locks"},
}

func TestHeadings(t *testing.T) {
	for want, examples := range headingExamples {
		for _, example := range examples {
			if got := (Headings{}).Meaning(example); got != want {
				t.Errorf("%q has meaning %d, want %d", example, got, want)
			}
			if want > Unrelated && !(Headings{}).Possible(example) || want == Asks && !MayAsk(example) {
				t.Errorf("a post with only %q would not be parsed", example)
			}
		}
	}
	for _, row := range headings {
		requireExample(t, row.phrase, headingExamples[row.meaning])
	}
}

func TestATeamsOwnHeadings(t *testing.T) {
	h := NewHeadings([]string{"Parking lot", "PR debt", "🔮", "Хвосты"})
	for _, text := range []string{"**Parking Lot:**", "parking-lot (2)", "Pull request debt", "🔮", "ХВОСТЫ"} {
		if h.Meaning(text) != Asks || !h.Possible(text) {
			t.Errorf("%q does not ask", text)
		}
	}
	if h.Meaning("Parking") != Unknown || h.Meaning("🎉") != Unknown {
		t.Error("another heading asks")
	}
}

var (
	deferrals = []string{
		"Locks can expire in a follow-up.", "I'll follow up with a clock.", "Expiry makes a good small follow-up.", "Docs to follow.",
		"Expiry belongs in a separate PR.", "Seperate pull request for that, please.", "Expiry is a separate change.", "I will open a PR for the clock.", "We can tune the timeout separately.",
		"Expiry is out of scope for this PR.", "Not for this PR, but locks never expire.", "I left the clock alone for now.", "Expiry is deferred.",
		"Trimming can be done later.", "We should drop the flag at some point.", "In the future we could share one clock.", "Expiry is future work.", "That is a fight for another day.",
		"I can remove the shim once this lands.", "The next step is a shared clock.", "Expiry remains to be done.", "Could you open an issue for the clock?",
		"A later change will share the clock.", "I don't want to touch the clock in this PR.", "No need to fix the clock now.", "I left a TODO about the clock.",
		"That can wait until we measure it.", "We plan to add expiry.", "Expiry is a fast follow.",
		"Expiry will come in phase 2.", "Ship it now and iterate.", "We should track expiry separately.", "Let me move the clock in a new PR.", "It doesn't need to happen now.",
		"This is a follow-up to #3, and expiry comes in another PR.",
		"Часы поправим отдельным PR.", "Журнал почищу, а с часами разберёмся позже.", "Часы — вне рамок этой правки.", "Давай заведём задачу на часы.",
	}
	resemblances = []string{
		"This is a follow-up to the clock change.", "Written as a follow-up to #3.", "I put it in a follow-up commit.", "Thanks for the quick follow-up!",
		"It depends on another PR.", "This was split out of a separate PR.",
		"It goes out of scope here.", "The guard is dropped out of scope here.",
		"The clock was fixed in a separate PR.", "Opened a follow-up for it.", "Would you like me to open an issue?", "Часы исправил отдельным PR.",
		"Expiry goes in another PR, tracked in #4.", "The code is easy to follow.", "It squashes the following PRs.", "The handler runs later.", "It returns a future.", "Use `follow-up PR` as the label.",
	}
)

func TestRemarks(t *testing.T) {
	for _, sentence := range deferrals {
		if PutsOff(sentence) == None || !(Headings{}).Possible(sentence) {
			t.Errorf("%q puts nothing off", sentence)
		}
	}
	for _, sentence := range resemblances {
		if PutsOff(sentence) != None {
			t.Errorf("%q puts work off", sentence)
		}
	}
	for _, row := range remarks {
		requireExample(t, row.phrase, deferrals)
	}
	for _, p := range slices.Concat(lookAlikes, settled) {
		requireExample(t, p, resemblances)
	}
}

func TestWhatIsNoWork(t *testing.T) {
	none := []string{
		"None identified.", "**None** so far", "N/A – docs only", "Nothing else from me!", "No follow-ups needed", "There are no known issues.", "Нет.", "Замечаний нет",
		"", "TBD", "...", "—", "#4", "See o/r#4 and #5.", "[Expiry](https://github.com/o/r/issues/4)",
		"Expiry (tracked in #4)", "Expiry, tracked separately in OPS-12", "Expiry\n- Tracked in #4", "Expiry was filed as o/r#4", "Заведена задача #4",
	}
	work := []string{
		"None of the locks expire", "Nothing trims the journal", "No tests cover expiry", "`None` is returned on a timeout", "None-checks are missing", "No follow-up mail is sent",
		"None, but the clock drifts", "Expire the locks (#4)", "Undo #4", "Files tracked in git are skipped", "Expiry is not tracked in #4", "![](a.png)",
		"Expiry\n- reads, tracked in #4\n- writes", "Нет проверки часов", "修复时钟",
	}
	for _, text := range slices.Concat(none, work) {
		if got := IsNoWork(text); got != slices.Contains(none, text) {
			t.Errorf("IsNoWork(%q) is %v", text, got)
		}
	}
	for _, p := range slices.Concat(nothings, tracked) {
		requireExample(t, p, none)
	}
}

func TestRefers(t *testing.T) {
	for text, want := range map[string]bool{
		"#4: expiry": true, "**o/r#4** expiry": true, "See #4 for expiry": true, "Expiry (GH-4).": true, "Expiry: <https://github.com/o/r/pull/4>": true, "Expiry, [here](https://github.com/o/r/issues/4)": true,
		"Undo #4 first": false, "Make it `#333`": false, "Escape &#64;": false, "See lock.go#12": false, "Read https://example.com/4": false,
	} {
		if Refers(text) != want {
			t.Errorf("Refers(%q) is %v", text, !want)
		}
	}
}

func TestLabelsAndVagueRemarks(t *testing.T) {
	for text, want := range map[string]bool{"Server:": true, "**Docs and tests**": true, "Add tests": false, "Frobnicate the locks": false, "Tests for:": false, "**Locks**: stale": false, "Locks never expire.": false} {
		if NamesGroup(text) != want {
			t.Errorf("NamesGroup(%q) is %v", text, !want)
		}
	}
	if NamesWork("Sure, let's do that in a follow-up PR.") || !NamesWork("Let's expire locks in a follow-up PR.") {
		t.Error("a remark that names its work is not told from one that does not")
	}
}

func TestEveryPatternCompiles(t *testing.T) {
	for _, p := range []phrase{behind, exception, looksBack, onlyReferences, placeholder, templateItem, unfinished, untracked} {
		if p.pattern().MatchString("lorem ipsum") {
			t.Errorf("%s matches any text", p.pattern())
		}
	}
}

// requireExample fails for a row of a table that has no test.
func requireExample(t *testing.T, p phrase, examples []string) {
	t.Helper()
	if !slices.ContainsFunc(examples, func(example string) bool { return p.matches(words(example)) }) {
		t.Errorf("no example matches %.90s", p.pattern())
	}
}
