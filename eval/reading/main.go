// Command reading measures the conversation source on labelled texts.
//
//	go run ./eval/reading [-show filed|missed|offered] texts.jsonl
//
// Each line of the file is one JSON object:
//
//	id       any name for the text
//	label    "defers" if it puts work off, "lookalike" if it only seems to, "random" if it was drawn unread
//	place    "description", "comment", "review" or "thread"
//	bot      whether an app wrote it
//	text     its Markdown
//	replies  those of a thread, in order
//
// Every author counts as trusted, and the offers are the default ones. Whether
// what would be filed is new work takes a reader: -show filed prints it.
package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"

	"tail-issues/internal/pull"
	"tail-issues/internal/read"
)

type sample struct {
	ID, Label, Place, Text string
	Bot                    bool
	Replies                []string
}

const defers = "defers"

var (
	labels = []string{defers, "lookalike", "random"}
	places = map[string]pull.Place{"description": pull.Description, "comment": pull.Comment, "review": pull.Review, "thread": pull.Inline}
	shows  = []string{"", "filed", "missed", "offered"}
)

func main() {
	show := flag.String("show", "", "also print what would be `filed` with no tick, the texts that were missed, or what is offered")
	flag.Parse()
	if flag.NArg() != 1 || !slices.Contains(shows, *show) {
		fmt.Fprintln(os.Stderr, "usage: reading [-show filed|missed|offered] texts.jsonl")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), *show); err != nil {
		fmt.Fprintln(os.Stderr, "reading:", err)
		os.Exit(1)
	}
}

func run(path, show string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	samples, err := load(file)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	measure(os.Stdout, samples, show)
	return nil
}

func load(in io.Reader) ([]sample, error) {
	const longestLine = 16 << 20
	var samples []sample
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, longestLine)
	for n := 1; lines.Scan(); n++ {
		if lines.Text() == "" {
			continue
		}
		var s sample
		if err := json.Unmarshal(lines.Bytes(), &s); err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
		if !slices.Contains(labels, s.Label) {
			return nil, fmt.Errorf("line %d: the label %q is not one of %q", n, s.Label, labels)
		}
		if places[s.Place] == "" {
			return nil, fmt.Errorf("line %d: the place %q is not description, comment, review or thread", n, s.Place)
		}
		samples = append(samples, s)
	}
	if lines.Err() == nil && samples == nil {
		return nil, errors.New("there are no texts")
	}
	return samples, lines.Err()
}

// pullRequest holds the sample and nothing else.
func (s sample) pullRequest() pull.Request {
	pr := pull.Request{Number: 1, State: pull.Merged}
	posts := []pull.Post{{Place: places[s.Place], ID: 1, Author: "person", Body: s.Text}}
	if s.Bot {
		posts[0].Author = "app[bot]"
	}
	if posts[0].Place != pull.Inline {
		pr.Posts = posts
		return pr
	}
	for _, reply := range s.Replies {
		posts = append(posts, pull.Post{Place: pull.Inline, ID: int64(len(posts) + 1), Author: "person", Body: reply})
	}
	pr.Threads = []pull.Thread{{Posts: posts}}
	return pr
}

func (s sample) openCandidates() []read.Proposal {
	reader := read.Conversation(read.Options{Offers: []read.Kind{read.Section, read.Remark}})
	return slices.DeleteFunc(reader(s.pullRequest()).Proposals, func(c read.Proposal) bool { return c.Finding.Closed })
}

func isFiled(c read.Proposal) bool {
	return (c.Kind == read.Asked || c.Kind == read.Commanded) && !c.Refers
}

type tally struct{ texts, found, filed, offered int }

func measure(out io.Writer, samples []sample, show string) {
	tallies := map[string]tally{}
	for _, s := range samples {
		t, proposals := tallies[s.Label], s.openCandidates()
		t.texts++
		if len(proposals) > 0 {
			t.found++
		} else if show == "missed" && s.Label == defers {
			fmt.Fprintf(out, "%s\t%q\t%q\n", s.ID, s.Text, s.Replies)
		}
		for _, c := range proposals {
			outcome, count := "offered", &t.offered
			if isFiled(c) {
				outcome, count = "filed", &t.filed
			}
			*count++
			if show == outcome {
				fmt.Fprintf(out, "%s\t%s\t%s\t%q\n", s.ID, s.Label, c.Kind, c.Text)
			}
		}
		tallies[s.Label] = t
	}
	for _, label := range labels {
		if t := tallies[label]; t.texts > 0 {
			fmt.Fprintf(out, "%s: %d of %d texts get a line (%.1f%%); filed with no tick %d, offered %d\n",
				label, t.found, t.texts, 100*float64(t.found)/float64(t.texts), t.filed, t.offered)
		}
	}
}
