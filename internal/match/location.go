package match

import (
	"slices"
	"strings"

	"tail-issues/internal/pull"
	"tail-issues/internal/read"
	"tail-issues/internal/text"
)

// location is where a record's words stand now.
type location struct {
	post   pull.Post
	thread *pull.Thread
	words  tokens
	runs   []run // in order
	// stands says that the first piece is there, and whole that all are.
	stands, whole bool
}

// run is some words of a post, by their indexes.
type run struct{ from, to int }

// covered returns how many words of a proposal's work the record has, and whether that is all of them.
func (l location) covered(p read.Proposal) (n int, all bool) {
	if p.Post.ID != l.post.ID {
		return 0, false
	}
	from, to := l.words.indexAt(p.Work.From), l.words.indexAt(p.Work.To)
	for _, r := range l.runs {
		n += max(0, min(to, r.to)-max(from, r.from))
	}
	return n, n > 0 && n >= to-from
}

// overlap is how many words a finding shares with the record. A sentence that
// any item might end in is no overlap, so it must have the record's opening, or nothing else.
func (l location) overlap(f *Finding) (most int) {
	for _, m := range f.Mentions {
		n, all := l.covered(m.Proposal)
		if all || l.stands {
			most = max(most, n)
		}
	}
	return most
}

func (l location) contains(f *Finding) bool {
	return slices.ContainsFunc(f.Mentions, func(m Mention) bool { _, all := l.covered(m.Proposal); return all && m.Proposal.IsItem })
}

// span runs from the record's first word to its last, with the marks that touch them.
func (l location) span() text.Span {
	plain := text.Plain(l.post.Body)
	from, to := l.words[l.runs[0].from].at.From, l.words[l.runs[len(l.runs)-1].to-1].at.To
	after := strings.IndexAny(plain[to:]+"\n", " \t\n")
	return text.Span{From: strings.LastIndexAny(plain[:from], " \t\n") + 1, To: to + after}
}

// locate finds a record's words in its post, which has been cut into words.
func (l location) locate(r *Record) location {
	switch {
	case r.Anchor.Pieces != nil:
		return l.ofPieces(r.Anchor.Pieces)
	case len(r.Wordings) > 0:
		return l.ofWords(r.Wordings[0].all(), r.Anchor.Said == Said(l.post))
	}
	return l
}

// ofPieces takes each piece at its first place after the one before, and the first as near to the second as it can.
func (l location) ofPieces(pieces Pieces) location {
	var first []int
	for i, piece := range pieces {
		starts, after := l.words.find(piece), 0
		if l.runs != nil {
			after = l.runs[len(l.runs)-1].to
		}
		next, _ := slices.BinarySearch(starts, after)
		switch {
		case next == len(starts):
			continue
		case i == 0:
			first, l.stands = starts, true
		case l.stands && len(l.runs) == 1:
			nearest, _ := slices.BinarySearch(first, starts[next]-pieces[0].words+1)
			l.runs[0] = run{first[nearest-1], first[nearest-1] + pieces[0].words}
		}
		l.runs = append(l.runs, run{starts[next], starts[next] + piece.words})
	}
	l.whole = len(l.runs) == len(pieces)
	return l
}

// ofWords is for a record that has no anchor: a line of version 1, or an issue. It
// takes the shortest run of the post that has all the record's words, if they stand close together.
func (l location) ofWords(wanted []word, unedited bool) location {
	plain, lastSeen := text.Plain(l.post.Body), slices.Repeat([]int{-1}, len(wanted))
	best, longest := run{}, 10+4*len(wanted)
	for i, token := range l.words {
		said := wordOf(strings.ToLower(token.at.Of(plain)))
		k := slices.IndexFunc(wanted, func(w word) bool { return w.digest == said.digest })
		if k < 0 {
			continue
		}
		lastSeen[k] = i
		if from := slices.Min(lastSeen); from >= 0 && i-from < longest {
			best, longest = run{from, i + 1}, i-from
		}
	}
	if best.to == 0 {
		return l
	}
	// Only its first words were kept, so it may go on to the end of its section.
	if end := l.words[best.to-1].at.To; len(wanted) == mostWords && unedited {
		section, _, _ := strings.Cut(plain[end:], "\n#")
		best.to = l.words.indexAt(end + len(section))
	}
	l.runs, l.stands, l.whole = []run{l.toClauses(best)}, true, true
	return l
}

// toClauses widens a run by the small words at its ends, which no record keeps.
func (l location) toClauses(r run) run {
	for r.from > 0 && !l.words[r.from].opens {
		r.from--
	}
	for r.to < len(l.words) && !l.words[r.to].opens {
		r.to++
	}
	return r
}
