package tail_test

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"tail-issues/internal/sandbox"
	"tail-issues/tail"
)

// The scripted model calls one sample fixed, and another a rewording of the first.
const (
	fixedSample    = 3
	rewordedSample = 2
	fix            = "defer func() { err = errors.Join(err, file.Close()) }()"
)

var fixedFile = fmt.Sprintf("export/sheet%d.go", fixedSample)

func simulatedModel(q sandbox.Question) any {
	switch q.Finding.Title {
	case sample(fixedSample).Title:
		return sandbox.Stale(fixedFile, fix, "файл уже закрывается")
	case sample(rewordedSample).Title:
		for _, known := range q.Registry {
			if known.Title == sample(0).Title {
				return sandbox.Duplicate(known.Number, "тот же дефект")
			}
		}
	}
	return sandbox.File("Файл остаётся открытым.")
}

// cast is the pull requests of a simulation.
type cast struct {
	plain bool // they have Follow-ups lists
	pulls []*pull
}

// pull is a pull request, and what people have done to it.
type pull struct {
	*sandbox.Entry
	list     *sandbox.Event
	findings []sandbox.Finding
	dropped  []string // by dedupe hash
	held     bool
	spoiled  bool // its review was edited
}

// mergeList adds a pull request with a Follow-ups list, and returns the findings as they will be hashed.
func (w *world) mergeList(findings ...sandbox.Finding) *pull {
	p, text := &pull{Entry: w.Pull(day)}, "### Follow-ups"
	for _, f := range findings {
		text += fmt.Sprintf("\n- [ ] **%s**: %s", f.Title, f.Task)
		p.findings = append(p.findings, sandbox.Finding{Title: f.Title, Task: fmt.Sprintf("%s (#%d)", f.Task, p.Number)})
	}
	p.list = p.Say(text).Last()
	p.Merge()
	return p
}

func (s *simulation) setStage(model string) {
	if s.seed%storm == 0 {
		s.severity = storm
	}
	if s.plain = s.chance(1.0 / 3); s.plain {
		s.plainLists()
	}
	if s.Files[fixedFile] = fix; s.chance(0.25) {
		s.useModel(model)
	}
	s.ListLag = []time.Duration{0, 0, 5 * time.Second, time.Minute, 20 * time.Minute}[s.random.IntN(5)]
	s.config.MaxPRs = 1 + s.random.IntN(3)
	for range 1 + s.random.IntN(2) {
		// From so few samples that pull requests often share one.
		var findings []sandbox.Finding
		for _, n := range s.random.Perm(4)[:1+s.random.IntN(2)] {
			findings = append(findings, sample(n))
		}
		if s.plain {
			s.pulls = append(s.pulls, s.mergeList(findings...))
		} else {
			s.pulls = append(s.pulls, &pull{Entry: s.Merged(findings...), findings: findings})
		}
	}
	if !s.plain && s.chance(0.1) { // filed long ago, and its branch since cleaned up
		old := s.Pull(50 * day).Review(sample(1)).Seal().Merge().Item(1)
		s.Issue(40*day, owner, old.Title, strings.Join(old.IssueLines(), "\n"))
	}
	s.Advance(0)
}

func (s *simulation) pull(number int) *pull {
	return s.pulls[slices.IndexFunc(s.pulls, func(p *pull) bool { return p.Number == number })]
}

// shut returns the texts that no gated write about the pull request may have.
func (p *pull) shut() []string {
	if p.held || p.spoiled {
		return []string{""}
	}
	return slices.Clone(p.dropped)
}

// person holds, drops, edits or hides something while the runs go on.
func (s *simulation) person(a actor, p *pull) {
	a.sleep(0, 40*time.Second)
	n := a.random.IntN(len(p.findings))
	s.Do(func() {
		deed := []string{"holds", "drops", "edits", "hides"}[a.random.IntN(4)]
		s.record("a person %s #%d", deed, p.Number)
		switch f := p.findings[n]; {
		case deed == "holds":
			p.held = true
			p.Label("hold")
		case deed == "drops" && s.plain:
			p.dropped = append(p.dropped, f.Dedupe())
			p.Edit(p.list, strings.Replace(p.list.Body, "[ ] **"+f.Title, "[x] **"+f.Title, 1))
		case deed == "drops":
			p.dropped = append(p.dropped, f.Dedupe())
			p.Say(p.Item(n + 1).Drop())
		case s.plain:
			p.Edit(p.list, p.list.Body+"\n\nThanks!")
		case deed == "edits":
			p.spoiled = true
			p.Edit(p.Conclusion, p.Conclusion.Body+"\n")
		default:
			p.Hide(p.Conclusion)
		}
	})
}

// answered reports whether a finding has its issue, or a recorded reason to have none.
func (s *simulation) answered(p *pull, f sandbox.Finding) bool {
	if len(s.Carrying(f.Dedupe())) > 0 || slices.Contains(p.dropped, f.Dedupe()) {
		return true
	}
	spared := s.model != nil && (f.Title == sample(fixedSample).Title || f.Title == sample(rewordedSample).Title)
	return spared && slices.ContainsFunc(p.Comments(), func(c *sandbox.Event) bool {
		return strings.Contains(c.Body, f.Dedupe()+" issue=") || strings.Contains(c.Body, f.Dedupe()+"=")
	})
}

// checkReport fails a run that claims success and is silent about a finding that has no answer.
func (s *simulation) checkReport(r *run) {
	s.record("%s: %s", r.token, r.Status)
	if s.met["runs"]++; r.killed || r.Status != tail.Done && r.Status != tail.Empty {
		return
	}
	for _, p := range s.pulls {
		for _, f := range p.findings {
			if !s.answered(p, f) && !slices.Contains(r.Remaining, p.Number) && !slices.Contains(r.Skipped, p.Number) {
				s.t.Errorf("%s is silent about %q of #%d", r.line(), f.Title, p.Number)
			}
		}
	}
}

// drain ends the faults, and plays the maintainer who does what each report says.
func (s *simulation) drain() {
	weathers := []string{"ordinary"}
	if s.severity == storm {
		weathers = []string{"storm"}
	} else if !s.meddled {
		weathers = append(weathers, "ordinary, faults alone")
	}
	count := func(what string, n int) {
		for _, weather := range weathers {
			s.met[weather+" "+what] += n
		}
	}
	s.severity = 0
	for _, p := range s.pulls {
		count("findings", len(p.findings))
		p.Unlabel("hold")
		p.held = false
	}
	for range 3 + 2*len(s.pulls) {
		time.Sleep(expired)
		r := s.prepare("")
		s.watching[r] = &watch{actor: s.newActor(0)}
		if s.checkReport(r.start()); r.Status == tail.Empty {
			s.checkNothingIsLost(r.wroteNothing())
			return
		}
		lifted := s.obey(r)
		s.met["fences"] += lifted
		count("fences", lifted)
	}
	s.t.Error("the queue did not drain")
}

// obey lifts the fences that a report names, and refuses the tails that it calls failed.
func (s *simulation) obey(r *run) (lifted int) {
	fences := map[string]bool{}
	for _, reported := range r.PullRequests {
		p := s.pull(reported.Number)
		for _, it := range reported.Items {
			if it.State == tail.ItemBlocked {
				fences[p.findings[it.Number-1].Dedupe()] = true
			}
		}
		if reported.State == tail.StateFailed {
			s.equal("whether a person spoiled the failed "+r.line(), p.spoiled, true)
			p.Label("no-tail")
		}
	}
	for _, p := range s.pulls { // in the seed's order, not the map's
		for _, f := range p.findings {
			if fences[f.Dedupe()] {
				s.equal("the issues behind a fence", len(s.Carrying(f.Dedupe())), 0)
				s.LiftFence(f.Dedupe())
			}
		}
	}
	return len(fences)
}

func (s *simulation) checkNothingIsLost(last *run) {
	for _, p := range s.pulls {
		for _, f := range p.findings {
			if !s.answered(p, f) && (!p.spoiled || !slices.Contains(last.Skipped, p.Number)) {
				s.t.Errorf("%q of #%d was lost", f.Title, p.Number)
			}
		}
	}
}
