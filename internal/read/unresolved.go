package read

import (
	"slices"

	"tail-issues/internal/finding"
	"tail-issues/internal/pull"
	"tail-issues/internal/read/bots"
	"tail-issues/internal/text"
)

// unresolved offers each thread that was left open at the merge, and what bots folded into the summaries of their reviews.
func unresolved(pr pull.Request) (all []Proposal) {
	for i := range pr.Threads {
		thread := &pr.Threads[i]
		if !thread.Posts[0].Hidden && !thread.Resolved && !thread.Outdated && !isAddressed(thread) {
			all = append(all, WholeThread(thread, pr.Number))
		}
	}
	for _, post := range pr.Posts {
		if post.Place != pull.Description && !post.Hidden {
			all = append(all, foldedIn(post, pr.Number)...)
		}
	}
	return all
}

// WholeThread proposes a thread that nothing in it asks for or puts off.
func WholeThread(thread *pull.Thread, pullRequest int) Proposal {
	whole := conversation{}.wholeThread(thread, pullRequest)
	whole.Kind, whole.Rule, whole.Likelihood = Unresolved, "unresolved-thread", likelyUnresolved
	return whole
}

// isAddressed reports whether the bot that opened a thread has marked it as fixed.
func isAddressed(thread *pull.Thread) bool {
	return slices.ContainsFunc(thread.Posts, func(post pull.Post) bool {
		return post.Author == thread.Posts[0].Author && bots.Read(post.Body).Addressed
	})
}

func foldedIn(post pull.Post, pullRequest int) (all []Proposal) {
	src := text.SourceOf(post.Body)
	for i, folded := range bots.Summary(post.Body) {
		f, err := finding.ParseItem(asItem(folded.Text), pullRequest)
		if err != nil || f.Closed {
			continue // nobody asked for it, so nobody need mend it
		}
		f.Number, f.Line = i+1, folded.Line
		f.Task = finding.Normalize(folded.Path + " " + f.Task) // a bot says the same of several files
		work := src.Span(folded.Line, folded.Last)
		all = append(all, Proposal{
			Kind: Unresolved, Rule: folded.Layout + "-summary", Finding: f, Title: folded.Title, Text: folded.Text,
			Post: post, Cue: post, Work: work, CueAt: work, Path: folded.Path, Likelihood: likelyFolded,
		})
	}
	return all
}
