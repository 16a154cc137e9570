package action

import (
	"fmt"
	"strings"

	"tail-issues/internal/message"
	"tail-issues/tail"
)

// maxSummary leaves room in the 1 MiB past which the runner drops a summary whole.
const maxSummary = 900_000

// page is the summary in the making: Markdown for the job, or text for a terminal.
type page struct {
	strings.Builder
	console  *console
	markdown bool
	url      string
}

// summary says what became of each pull request, and what a person should do next.
func (c *console) summary(r result, markdown bool) string {
	p := &page{console: c, markdown: markdown, url: r.URL}
	if markdown {
		p.WriteString("**" + c.print(r.Line, true) + "**\n")
	}
	if r.DryRun {
		p.paragraph(message.DryRunNote.With())
	}
	p.paragraph(nextStep(r.Advice))
	for _, note := range r.Notes {
		p.paragraph(note.Text)
	}
	sections, left := fitting(r.PullRequests, maxSummary, func(pr tail.PullRequest) (string, int) {
		section := &page{console: c, markdown: markdown, url: r.URL}
		section.pullRequest(pr)
		return section.String(), section.Len()
	})
	p.WriteString(strings.Join(sections, ""))
	if left != nil {
		p.paragraph(message.LeftOut.With(message.Numbers(left)))
	}
	p.paragraph(footer(r))
	return p.String()
}

func footer(r result) message.Text {
	var parts []message.Text
	if r.stop.Mode != "" {
		parts = append(parts, message.StopNote.With(r.stop.Cause, r.stop.Finished, r.stop.Cut))
	}
	if m := r.money; m != nil {
		parts = append(parts, message.Spending.With(m.Calls, message.Dollars(m.Committed), message.Dollars(m.Estimated.Total), m.Estimated.Rows))
	}
	if r.requests.GraphQL > 0 {
		parts = append(parts, message.RequestCount.With(r.requests.REST, r.requests.GraphQL))
	}
	return message.Join(" ", parts...)
}

func (p *page) pullRequest(pr tail.PullRequest) {
	heading := message.Heading.With(link(p.url, "pull", pr.Number), message.Quote(pr.Title), message.State(string(pr.State)))
	p.WriteString("\n")
	p.line("### ", "", heading)
	if p.markdown {
		p.WriteString("\n")
	}
	p.line("- ", "  ", pr.Reason)
	var drops []string
	for _, item := range pr.Items {
		p.line("- ", "  ", itemLine(item, p.url))
		p.line("  - ", "    ", nextStep(item.Advice))
		if item.Drop != "" {
			drops = append(drops, item.Drop)
		}
	}
	for _, note := range pr.Notes {
		if !note.Repeat {
			p.line("- ", "  ", note.Text)
		}
	}
	p.line("- ", "  ", nextStep(pr.Advice))
	if drops != nil {
		p.paragraph(message.HowToDrop.With())
		p.block(strings.Join(drops, "\n"))
	}
}

func itemLine(item tail.Item, url string) message.Text {
	state := message.State(string(item.State))
	if item.Issue != 0 {
		state = message.WithIssue.With(state, link(url, "issues", item.Issue))
	}
	return message.ItemLine.With(item.Number, message.Quote(item.Title), message.Join(": ", state, item.Reason))
}

func link(url, kind string, number int) message.Link {
	return message.Link{Words: message.Number.With(number), URL: fmt.Sprintf("%s/%s/%d", url, kind, number)}
}

func nextStep(advice message.Text) message.Text {
	if advice.IsZero() {
		return advice
	}
	return message.NextStep.With(advice)
}

func (p *page) line(mark, indent string, text message.Text) {
	if p.markdown {
		indent = mark
	}
	if !text.IsZero() {
		p.WriteString(indent + p.console.print(text, p.markdown) + "\n")
	}
}

func (p *page) paragraph(text message.Text) {
	if !text.IsZero() {
		p.WriteString("\n")
		p.line("", "", text)
	}
}

func (p *page) block(lines string) {
	if p.markdown {
		lines = "\n" + message.Fence(lines)
	}
	p.WriteString(lines + "\n")
}
