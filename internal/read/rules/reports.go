package rules

import (
	"regexp"
	"slices"
	"strings"
)

const (
	lately = `(?:(?:have|had|just|now|also|already|finally|since|then|double|re|manually|actually|ok|okay|so|update) )*`
	past   = `(?:\pL{2,}[^e ]ed|ran|reran|did|redid|made|took|went|got|saw|found|wrote|rewrote|built|rebuilt|sent|spoke|gave|dug|undid|threw)`
	// placedRU may say where work went, and pastRU is any verb of a report.
	placedRU = `(?:(?:сдела|исправи|поправи|заве|созда)л[аи]?|вынес(?:л[аи])?)`
	pastRU   = `(?:` + placedRU + `|(?:(?:пере|до)дела|отправи|добави|откры|(?:пере)?провери|прогна|(?:пере)?запусти|обнови|убра|переименова|протестирова|потести|посмотре|почини|замери|выясни|откати|переписа)л[аи]?|` +
		`перенес(?:л[аи])?|разобрал(?:ся|ась|ись))`
)

var (
	// reports open an account of what was done.
	reports = []phrase{
		within("", `^`+lately+`(?:added|addressed|applied|changed|confirmed|done|dropped|fixed|found|implemented|made|moved|pushed|ran|reran|rebased|removed|renamed|`+
			`bumped|investigated|reproduced|retested|replaced|resolved|reverted|switched|tested|tried|updated|verified|thanks|исправлено|сделано|проверено|готово|спасибо)`),
		within("", `^`+lately+`(?:i|we|i've|we've) `+lately+`(?:`+past+`|done|run|been|was able|were able)`),
		// "Checked the logs", and not "Cached tokens never expire".
		within("", `^`+lately+past+`(?: (?:the|a|an|this|that|it|them|all|both|my|our|your|with|into|at|through|up|out|again|locally|and|#ref)|$)|^`+lately+`(?:checked|talked|merged) (?:on|in|to|main|master)`),
		within("", `^(?:(?:я|мы|уже|еще раз|только что|сейчас|тоже|все) )*`+pastRU+`|^(?:я|мы)(?: уже)? \pL+[аеиыяу]л(?:[аи]|ся|ась|ись)?`),
		within("", `^(?:i )?(?:can't|cannot|couldn't|can no longer) reproduce|^this (?:is a followup|pr (?:is a followup|addresses|fixes|adds|follows))`),
	}
	// notReports open as those do.
	notReports = within("", `^(?:related|unrelated|based|blocked|needed|required|compared|limited|embed|shred|deferred|postponed|planned|suggested|requested|inspired)|^(?:\S+ ){1,2}бы`)
	// outcomes say how things turned out, unless the text goes on to propose something.
	outcomes = []phrase{
		within("", `(?:is|are|it's|all|looks?)(?: now| all)? (?:green|passing|fixed|resolved|fine|good)(?: now| again)|(?:is|are|it's) now (?:green|passing|fixed|resolved)|(?:ci|build|tests|checks) (?:is|are) (?:green|passing)$|`+
			`(?:works|pass|passes) (?:now|fine|again|for me|as expected)|now (?:works|pass|passes)`),
		within("", `^(?:it|this|that|everything) (?:also )?works|(?:tests|checks) pass$|(?:is|are|was|were|been) (?:fixed|addressed|resolved|done) in (?:#ref|this pr|the (?:last|latest)|[0-9a-f]{7,40})|(?:numbers|results|benchmarks) are (?:unchanged|the same)|`+
			`(?:failures?|errors?) (?:is|are) unrelated|^i can confirm`),
		within("", `(?:was|were)(?: just| only)?(?: a| an)? (?:flake|flaky|fluke|false alarm|false positive|red herring|unrelated|transient|my (?:mistake|bad|fault))|^(?:(?:it )?turn(?:s|ed) out|never ?mind|nvm|false alarm|good news|no change)`),
		within("", `(?:теперь|уже|снова|все)(?: \S+)? (?:работает|проходит|проходят|зелен\pL+)|(?:тесты|ci|сборка) прош\pL+|оказал(?:ось|ся|ась)|ложная тревога|отбой`),
	}
	// With one of these the outcome is only hoped for, or is not the whole story.
	notSo    = within("", `^confirm|not|\pL+n't|but|only|once|until|when|не|но|только|когда`)
	proposal = within("", `(?:we|i|you|someone) (?:\S+ )?(?:should|could|must|might|may want|needs? to)|let's|(?:be|is|it's|maybe|probably) worth|(?:should|could|needs to) be \pL+ed|still needs?|^(?:\S+ )?(?:надо|нужно|стоит)(?: бы| будет)? \pL+ть`)
	// afterNoun shows that the word before it is no order: "test only change", "build is green".
	afterNoun = within("", `^(?:only|is|are|was|were|change|changes|passes|pass|pr)|only$`)

	doneFirst = regexp.MustCompile(`^[*_]*(?:[✅✔☑✓]|:(?:white|heavy)_check_mark:)`)
	doneAside = regexp.MustCompile(`(?i)(?:[✅✔☑✓]|:(?:white|heavy)_check_mark:)\PL*$|^\W*(?:done|fixed|resolved)[*_]*(?:[:\])]| [—–-] )|` +
		`(?:[(\[✅]|[—–→]| - |: |\. )[ *_]*(?:already |уже )?(?:done|fixed|addressed|resolved|сделано|исправлено|готово)(?: now| here| (?:in|в) (?:this PR|этом PR|\S+))?\PL*$`)
)

// IsDoubtful reports whether a list item that was asked for may be no work
// after all: it probably says that there is none, or is marked as done.
func IsDoubtful(item string) bool {
	first, _, _ := strings.Cut(item, "\n")
	return IsMarkedDone(item) || doneAside.MatchString(first) || !subItem.MatchString(item) && maySayNothing(item)
}

// LooksBack reports whether a text reads as a report: of work that was done,
// of how something turned out, or that nothing is left to do.
func LooksBack(text string) bool {
	plain := words(text)
	return IsDoubtful(text) || anyMatches(reports, plain) && !notReports.matches(plain) || tellsOutcome(text)
}

func tellsOutcome(text string) bool {
	first := words(sentenceEnd.Split(text, 2)[0])
	return anyMatches(outcomes, first) && !notSo.matches(first) && !proposes(text)
}

// IsMarkedDone reports whether a text opens with a check mark.
func IsMarkedDone(text string) bool { return doneFirst.MatchString(text) }

// proposes reports whether some clause of a text asks for work.
func proposes(text string) bool {
	return slices.ContainsFunc(clauseEnd.Split(text, -1), func(clause string) bool {
		plain := words(clause)
		verb, rest, _ := strings.Cut(strings.TrimSpace(plain), " ")
		return proposal.matches(plain) || orders[verb] && rest != "" && !afterNoun.matches(rest)
	})
}
