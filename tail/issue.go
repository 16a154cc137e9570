package tail

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode/utf8"

	"tail-issues/internal/github"
	"tail-issues/internal/judge"
	"tail-issues/internal/marker"
	"tail-issues/internal/message"
	"tail-issues/tail/finding"
)

// maxPlaces bounds the lookups that one task can cause.
const maxPlaces = 100

func places(it item) []finding.Place {
	all := finding.Places(it.about)
	return all[:min(len(all), maxPlaces)]
}

// frame returns what must stand above and below an issue's explanation.
func (r *run) frame(t *tail, it item) (head, foot string) {
	opening := message.FoundInReview.With(t.pr.Number, message.Quote(t.pr.Title))
	// The task is the one text that is written exactly, since it is hashed.
	head = r.inline(opening) + "\n\n" + r.inline(message.TaskLabel.With()) + " " + it.Task + "\n\n"
	if t.source == Markdown && needsQuoting(it) {
		head += r.inline(message.AsWritten.With()) + "\n\n" + message.Fence(it.Text) + "\n\n"
	}
	identity := it.Identity()
	return head, strings.Join([]string{
		r.inline(message.SourceLine.With(it.review)),
		marker.Line(&marker.Source{PullRequest: t.pr.Number, Key: it.key}),
		marker.Line(&marker.Task{Title: marker.Hash(identity.Title), Task: marker.Hash(identity.Task), Dedupe: it.key.Dedupe}),
		marker.Line(&marker.Dedupe{Hash: it.key.Dedupe}),
	}, "\n")
}

// needsQuoting reports whether a list item has more to it than its title and task show.
func needsQuoting(it item) bool {
	const link = "]("
	return strings.Contains(it.Text, "\n") || it.IssueTitle() != it.Title || strings.Count(it.Text, link) > strings.Count(it.Task, link)
}

// roomIn returns how many characters a frame leaves for the explanation.
func roomIn(head, foot string) int {
	return github.MaxBody - utf8.RuneCountInString(head) - utf8.RuneCountInString(foot)
}

func (t *transaction) draft() github.Draft {
	body, foot := t.frame(t.tail, t.item)
	room := roomIn(body, foot)
	for _, paragraph := range t.explanation() {
		if room -= utf8.RuneCountInString(paragraph + "\n\n"); room >= 0 {
			body += paragraph + "\n\n"
		}
	}
	labels := t.Labels
	if t.onlyDocs() && !slices.Contains(labels, t.DocsLabel) {
		labels = append(slices.Clone(labels), t.DocsLabel)
	}
	return github.Draft{Title: t.item.IssueTitle(), Body: body + foot, Labels: labels, Assignees: t.assignees}
}

// named returns the places that are paths: they exist, or cannot be anything else.
func (t *transaction) named() []finding.Place {
	return slices.DeleteFunc(places(t.item), func(p finding.Place) bool { return !p.Certain && t.survey.Paths[p.Path] == "" })
}

func (t *transaction) explanation() (paragraphs []string) {
	if t.ruling.Explanation != "" {
		paragraphs = append(paragraphs, t.inline(message.ModelExplains.With(message.Quote(t.ruling.Explanation))))
	}
	var found, missing []message.Text
	for _, place := range t.named() {
		if kind := t.survey.Paths[place.Path]; kind != "" {
			found = append(found, message.Just.With(t.permalink(kind, t.survey.Commit, place)))
		} else {
			missing = append(missing, message.Just.With(message.Code(place.Path)))
		}
	}
	base := message.Quote(t.repo.Base)
	if found != nil {
		paragraphs = append(paragraphs, t.inline(message.PathsFound.With(base, message.Join(", ", found...))))
	}
	if missing != nil {
		paragraphs = append(paragraphs, t.inline(message.PathsMissing.With(base, message.Join(", ", missing...))))
	}
	return paragraphs
}

func (t *transaction) onlyDocs() bool {
	if t.ruling.Verdict == judge.File {
		return t.ruling.DocsOnly
	}
	named := t.named()
	return len(named) > 0 && !slices.ContainsFunc(named, func(p finding.Place) bool { return !p.IsDocument() })
}

func (r *run) permalink(kind github.PathKind, commit string, p finding.Place) message.Link {
	name, target := p.Path, url.URL{Path: "/" + string(kind) + "/" + commit + "/" + p.Path}
	switch {
	case p.Last > p.Line:
		name, target.Fragment = fmt.Sprintf("%s:%d-%d", name, p.Line, p.Last), fmt.Sprintf("L%d-L%d", p.Line, p.Last)
	case p.Line > 0:
		name, target.Fragment = fmt.Sprintf("%s:%d", name, p.Line), fmt.Sprintf("L%d", p.Line)
	}
	return message.Link{Words: message.Code(name), URL: r.repo.URL + target.String()}
}

// newIssueLink opens GitHub's form with the finding filled in. The body is cut,
// since GitHub refuses a URL of more than about 8 KB.
func (t *transaction) newIssueLink() string {
	body := message.Clip(t.item.Task, 600) + "\n\n" + t.inline(message.SourceLine.With(t.item.review))
	return t.repo.URL + "/issues/new?" + url.Values{"title": {t.item.IssueTitle()}, "body": {body}}.Encode()
}
