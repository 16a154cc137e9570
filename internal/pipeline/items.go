package pipeline

import (
	"tail-issues/internal/finding"
	"tail-issues/internal/plan"
	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/proof"
)

// entryLine is the line of a typed review's record that holds its JSON.
const entryLine = 2

// readItems reads the findings of a review, classic or typed. Which review counts
// is for the proof to say. A tail that cannot be filed is a *finding.Fault.
func readItems(pr pull.Request, review proof.Review) (items []plan.Item, err error) {
	post := pull.Post{Place: pull.Comment, ID: review.ID, URL: pr.CommentURL(review.ID), Author: review.Author}
	add := func(f finding.Finding, hash string) {
		proposal := read.Proposal{Kind: read.Asked, Finding: f, Title: f.Title, Text: f.Task, Post: post, Cue: post}
		items = append(items, plan.NewItem(proposal, review.Updated, hash))
	}
	if !review.Typed {
		findings, err := parseTail(review.Body, review.Findings)
		for _, f := range findings {
			add(f, f.ItemHash())
		}
		return items, err
	}
	for _, entry := range review.Tail() {
		f := finding.Finding{
			Number: entry.Number, Line: entryLine, Text: entry.Text,
			Title: finding.Normalize(entry.Title), Task: finding.Normalize(entry.Text),
		}
		if err := f.Check(); err != nil {
			return nil, err
		}
		if entry.Number > finding.MaxItems {
			return nil, f.Fault(finding.TooManyItems)
		}
		add(f, entry.Hash)
	}
	return items, nil
}
