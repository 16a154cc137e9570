package plan

import (
	"cmp"
	"slices"
	"time"

	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/read/rules"
	"tail-issues/internal/reason"
)

// decideAll gives the candidates their lines and outcomes. The plan lists them in the order in which
// they were written, but they are decided in another, so that the stronger of two repeats comes first.
func (pl *planner) decideAll() {
	ranks := map[*candidate]int{}
	var open []*candidate
	for _, c := range pl.candidates {
		if pl.isTickedOff(c) {
			pl.plan.TickedOff = append(pl.plan.TickedOff, c.issueKeys()...)
		} else {
			open, ranks[c] = append(open, c), pl.repeatRank(c)
		}
	}
	for _, c := range slices.SortedStableFunc(slices.Values(open), func(a, b *candidate) int { return cmp.Compare(ranks[a], ranks[b]) }) {
		pl.decide(c)
	}
	for _, c := range open {
		if line, found := pl.decided[c]; found {
			pl.plan.Lines = append(pl.plan.Lines, line)
		}
	}
}

// isTickedOff reports whether a candidate was ticked off or struck out in the list where it was written.
// One trusted copy is enough. That changes nothing once the checklist shows the follow-up's issue.
func (pl *planner) isTickedOff(c *candidate) bool {
	if c.line != nil && c.line.Settled {
		return false
	}
	closedByTeam := func(proposal read.Proposal) bool {
		return !isOpen(proposal) && pl.facts.AskTrusted(proposal.Post.Author)
	}
	return !c.has(isOpen) || !pl.answerFor(c).Decided() && c.has(closedByTeam)
}

func (pl *planner) decide(c *candidate) {
	switch answer := pl.answerFor(c); {
	case pl.linkByCommand(c, answer):
	case answer.Decided():
		pl.add(c, pl.filedLine(c), answer)
	case pl.linkTodo(c):
	case pl.mode == Markdown:
		pl.decideWithoutBox(c)
	default:
		pl.decideByBox(c)
	}
}

// linkByCommand obeys a trusted person's last "/follow-up #3" in a thread, unless the action has filed
// an issue for the thread itself. It reports whether it has decided the candidate.
func (pl *planner) linkByCommand(c *candidate, answer reason.Outcome) bool {
	if answer.Decided() && (c.line == nil || c.line.Doubt != DoubtTracked) {
		return false
	}
	for _, command := range slices.Backward(c.proposals) {
		link := command.Link
		if link.Number != 0 && link.Number == answer.Issue {
			return false
		}
		if link.Number == 0 || !pl.isTrustedRequest(command) {
			continue
		}
		if pl.isHome(link.Repository) {
			link.Repository = ""
		}
		line := pl.newLine(c, command).Filed(link.Number, link.Repository)
		line.Doubt, line.Proposal = DoubtTracked, command
		why := reason.WithLink{Why: reason.LinkedByCommand, URL: command.Cue.URL}
		pl.add(c, line, reason.Outcome{State: reason.Linked, Issue: link.Number, Reason: why})
		return true
	}
	return false
}

// decideWithoutBox decides for the markdown source, which cannot ask a person. It still respects a
// checklist, since a team may run both sources.
func (pl *planner) decideWithoutBox(c *candidate) {
	if !c.has(pl.isTrustedRequest) {
		pl.warnOfUntrusted(c.prefer(isOpen).Post)
		return
	}
	request := c.prefer(pl.isTrustedRequest)
	line := Line{Key: c.lastingKey(request), Proposal: request}
	if c.line != nil {
		line.Fence = c.line.Fence
	}
	keys := c.issueKeys()
	isUnticked := func(other Line) bool {
		wasDeleted := other.Doubt == DoubtDeleted && !other.Box.Ticked && !other.Settled
		return (other.Box.Refused() || wasDeleted) && slices.Contains(keys, other.Key)
	}
	var outcome reason.Outcome
	switch {
	case slices.ContainsFunc(pl.records.Lines, isUnticked):
		outcome = reason.NewOutcome(reason.Dropped, reason.Unticked)
	case c.nearIssue() != 0:
		why := reason.Reworded{Issue: c.nearIssue(), Repository: pl.rules.Tracker}
		outcome = reason.Outcome{State: reason.Linked, Issue: why.Issue, Reason: why, Warnings: []reason.Reason{why}}
	default:
		pl.prepareToFile(c, request)
	}
	pl.add(c, line, outcome)
}

// nearIssue returns the issue of which the candidate may be a rewording, or zero.
func (c *candidate) nearIssue() int {
	if c.near == nil {
		return 0
	}
	return c.near.Outcome.Issue
}

func (pl *planner) decideByBox(c *candidate) {
	line, hasLine := pl.unfiledLine(c)
	if !hasLine || !line.Touched() && pl.isNoise(c, line) {
		return
	}
	isDecidedSince := line.Box.Clicked || line.Box.Ticked && line.Proposal.Kind == read.Commanded
	if wasDismissed := pl.records.WasDismissed; wasDismissed != nil && !isDecidedSince && wasDismissed(line) {
		line.Box = Box{ID: line.Box.ID, Clicked: true, Dismissed: true}
	}
	pl.doubtIfOutdated(&line)
	pl.doubtIfTodoFiled(c, &line)
	if line.Doubt == DoubtDeleted { // the deleted checklist may have shown its issue
		pl.facts.AskIssueList(pl.pr)
		pl.facts.AskIssuesAgain(pl.pr)
	}
	outcome := pl.obeyBox(c, &line)
	if c.stored() == nil && pl.isAddedItem(line.Proposal) {
		pl.noteActivity(line.Proposal.Post.Edited)
	}
	pl.add(c, line, outcome)
}

// isNoise reports whether a line is not worth showing: it has the words of a pull request template, or
// it offers what another line has already.
func (pl *planner) isNoise(c *candidate, line Line) bool {
	if c.fromLine && isInDescription(line.Proposal) && read.IsTemplate(line.Proposal, pl.facts.Templates) {
		return true
	}
	return line.Doubt.IsMereOffer() && pl.doubtRepeated(c, line, false).exists()
}

// obeyBox returns what the box means for a line that has no issue yet. The zero outcome means that the
// issue is to be created now. Some last checks can still change the box: a closing without a merge clears
// it, a title that names no work unticks it, and so does a search or the judge unless a click or a command ticked it.
func (pl *planner) obeyBox(c *candidate, line *Line) reason.Outcome {
	if line.Fence.Refs != nil { // its issue may have turned up, and should be shown whatever the box says
		pl.facts.AskIssueList(pl.pr)
	}
	if line.Doubt != NoDoubt && line.Doubt != DoubtOld && !line.Doubt.IsMereOffer() {
		pl.noteActivity(line.Proposal.Cue.Written()) // whoever asked for it is waiting for an answer
	}
	if line.Proposal.Kind == read.Bot { // its review may have landed long after the merge
		pl.noteActivity(line.Proposal.Cue.Created)
	}
	if line.Retitled && line.Box.Ticked && namesNoWork(line.Title) {
		pl.setDoubt(line, doubt{kind: DoubtNoTitle})
		line.applyToBox(textGone)
	}
	line.Box.Cleared = pl.isClearedByClosing(c, line.Box)
	switch box := line.Box; {
	case box.Cleared && box.Ticked:
		pl.plan.NoteOnce(Note{Reason: reason.ClosedUnmerged, Warning: pl.records.Checklists != nil})
		return reason.NewOutcome(reason.Offered, reason.ClosedUnmerged)
	case box.Dismissed:
		return reason.NewOutcome(reason.Dropped, reason.Dismissed)
	case !box.Ticked && line.Doubt == NoDoubt:
		return reason.NewOutcome(reason.Dropped, reason.Unticked)
	case !box.Ticked:
		return reason.NewOutcome(reason.Offered, line.DoubtReason())
	case pl.pr.State == pull.Open:
		return reason.NewOutcome(reason.Planned, reason.AtMerge)
	case !pl.prepareToFile(c, line.Proposal):
		return reason.Outcome{}
	case pl.lacksComment(*line):
		return reason.NewOutcome(reason.Pending, pl.plan.DiffUnread)
	case box.IsChosen():
		return reason.Outcome{}
	}
	judged, isRuled := pl.facts.Rulings[line.Key]
	if d := cmp.Or(doubtByJudge(judged), pl.doubtBySearch(*line)); d.exists() {
		pl.setDoubt(line, d)
		line.applyToBox(doubtChanged)
		return reason.Outcome{State: reason.Offered, Reason: line.DoubtReason(), Ruled: isRuled}
	}
	if words := titleKey(line.Title); words != "" && isInDescription(line.Proposal) && pl.facts.Now.Sub(pl.plan.LastActive) < time.Hour {
		line.TitleDigest = Digest(words)
	}
	return reason.Outcome{}
}

// namesNoWork reports whether a title only points elsewhere or says that there is nothing to do, as "#2" and "n/a" do.
func namesNoWork(title string) bool {
	isPointer := read.References(title) != nil && len(TitleWords(title)) <= 2 // the number and one word, as in "dup of #2"
	return isPointer || rules.IsNoWork(title) || rules.IsOnlyIssue(title) || rules.IsTracked(title)
}

// isClearedByClosing reports whether a box is shown empty because the pull request was closed without a
// merge. Only a tick or a command that came after the closing files anything then.
func (pl *planner) isClearedByClosing(c *candidate, box Box) bool {
	isLaterCommand := func(proposal read.Proposal) bool {
		return proposal.Kind == read.Commanded && proposal.Cue.Created.After(pl.pr.ClosedAt) && pl.isTrustedRequest(proposal)
	}
	return pl.pr.State == pull.Closed && (!box.Ticked || !box.ClickedAt.After(pl.pr.ClosedAt) && !c.has(isLaterCommand))
}

// prepareToFile reports whether a follow-up that is wanted can be filed by this run. If it can, it asks
// for every fact that could show that the follow-up has been filed already.
func (pl *planner) prepareToFile(c *candidate, request read.Proposal) bool {
	pl.noteActivity(request.Cue.Written())
	if pl.plan.Label != "" || !pl.rules.InWindow(pl.plan.LastActive) {
		return false
	}
	pl.askForTemplates(c)
	pl.facts.AskIssueListSince(pl.plan.IssuesSince)
	// With no checklist, only the issue list can show that this follow-up was filed under another key.
	// GitHub's REST list sometimes leaves an issue out, so ask for a second listing.
	if pl.mode == Conversation && pl.records.Checklists == nil && pl.mayHaveHadAnotherKey(c) {
		pl.facts.AskIssuesAgain(pl.pr)
	}
	// Someone who ticks a line that names the issue of its earlier wording wants a second issue.
	wantsAnother := c.line != nil && c.line.Doubt == DoubtReworded && c.line.Box.Ticked
	for _, proposal := range c.proposals {
		if !wantsAnother && pl.isEditedSinceMerge(proposal) {
			pl.facts.AskHistory(proposal.Post)
		}
	}
	if !pl.askedForUnlistedIssues {
		pl.askedForUnlistedIssues = true
		pl.askForUnlistedIssues()
	}
	return true
}

// add completes a candidate's line with what a run needs in order to act on it.
func (pl *planner) add(c *candidate, line Line, outcome reason.Outcome) {
	proposal := line.Proposal
	if pl.mode == Conversation && line.Title != "" && line.Title != titleOf(proposal) {
		line.Proposal.Title = line.Title // these are the words that people have seen and ticked
	}
	if !outcome.Decided() && proposal.Thread != nil {
		line.Proposal.Thread = pl.threadAsAccepted(c, proposal, line.Box)
	}
	line.Place = placeOf(proposal, proposal.Post.Written(), proposal.Item.ItemHash())
	line.Outcome, line.Answers, line.Nodes = outcome, pl.records.Answers[line.Key], c.nodes()
	line.Todo = pl.storedTodo(proposal)
	pl.addTodos(c, &line)
	line.RelatedKeys = without(c.issueKeys(), line.Key)
	line.Hidden, line.Recovered = line.Box.Dismissed, false
	if !outcome.Fulfilled() {
		key := c.wordingKey(proposal)
		line.WordingKeys = slices.DeleteFunc(without(c.formerKeys, key), pl.hasIssue)
		if isRequest(proposal) && pl.pr.State != pull.Open {
			line.WordingKeys = append(line.WordingKeys, key)
		}
		line.FormerKeys = without(line.WordingKeys, line.Key)
		line.Fence = line.Fence.Of(line.Keys())
	}
	if outcome.Unrecorded() { // or the pull request would leave the window between the issue and its record
		pl.noteActivity(proposal.Cue.Written())
	}
	pl.decided[c], pl.order = line, append(pl.order, c)
}

// threadAsAccepted returns a follow-up's thread as its issue may quote it: without what visitors have
// written since a trusted person last asked for it or ticked it.
func (pl *planner) threadAsAccepted(c *candidate, proposal read.Proposal, box Box) *pull.Thread {
	accepted := proposal.Cue
	for _, other := range c.proposals {
		if other.Thread == proposal.Thread && pl.isTrustedRequest(other) {
			accepted = other.Cue
		}
	}
	thread := *proposal.Thread
	last := slices.IndexFunc(thread.Posts, func(post pull.Post) bool { return post.ID == accepted.ID })
	thread.Posts = nil
	for i, post := range proposal.Thread.Posts {
		wasSeen := i <= last && !post.Edited.After(accepted.Written()) || post.Written().Before(box.ClickedAt)
		if i == 0 || wasSeen || pl.facts.AskTrusted(post.Author) {
			thread.Posts = append(thread.Posts, post)
		}
	}
	return &thread
}
