package read

import (
	"tail-issues/internal/finding"
	"tail-issues/internal/pull"
	"tail-issues/proof"
)

// TailItem is a finding in the tail of a pipeline's review, and its item-sha256.
type TailItem struct {
	Proposal Proposal
	Hash     string
}

// Tail reads the findings of a review, classic or typed. Which review counts is
// for the proof to say. A tail that cannot be filed is a *finding.Fault.
func Tail(pr pull.Request, review proof.Review) (items []TailItem, err error) {
	post := pull.Post{Place: pull.Comment, ID: review.ID, URL: pr.CommentURL(review.ID), Author: review.Author}
	add := func(f finding.Finding, hash string) {
		items = append(items, TailItem{Proposal{Kind: Asked, Finding: f, Title: f.Title, Text: f.Task, Post: post, Cue: post}, hash})
	}
	if !review.Typed {
		findings, err := finding.ParseTail(review.Body, review.Findings)
		for _, f := range findings {
			add(f, f.ItemHash())
		}
		return items, err
	}
	for _, entry := range review.Tail() {
		f, err := finding.FromEntry(entry.Number, entry.Title, entry.Text)
		if err != nil {
			return nil, err
		}
		if entry.Number > finding.MaxItems {
			return nil, &finding.Fault{Cause: finding.TooManyItems, Line: f.Line, Text: f.Task}
		}
		add(f, entry.Hash)
	}
	return items, nil
}
