package text

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// The tags that GitHub allows, by what becomes of them. Any other is shown as
// text, since it is most often code, such as Vec<T>.
var (
	traitTags = map[string]int{
		"b": bold, "strong": bold, "summary": bold, "th": bold, "h1": bold, "h2": bold, "h3": bold, "h4": bold, "h5": bold, "h6": bold,
		"i": italic, "em": italic, "s": struck, "del": struck, "strike": struck,
	}
	codeTags     = strings.Fields("code kbd pre samp tt")
	breakingTags = strings.Fields("blockquote br dd details div dl dt h1 h2 h3 h4 h5 h6 hr li ol p pre summary table tr ul")
	cellTags     = strings.Fields("td th")
	silentTags   = strings.Fields("ins picture source piece sub sup tbody tfoot thead")
)

// html reads what some HTML shows. None of its tags is kept, so none can stay open.
func (r *inlineReader) html(markup string) {
	for tokens := html.NewTokenizer(strings.NewReader(markup)); ; {
		kind := tokens.Next()
		raw := string(tokens.Raw())
		switch token := tokens.Token(); kind {
		case html.ErrorToken: // the end, perhaps inside a tag
			r.lines(raw)
			return
		case html.TextToken:
			r.lines(token.Data)
		case html.StartTagToken, html.SelfClosingTagToken, html.EndTagToken:
			tokens.NextIsNotRawText()
			if !r.tag(token) {
				r.lines(raw)
			}
		default: // what only looks like a comment, or was never closed, is shown
			if !strings.HasPrefix(raw, "<!--") || !strings.HasSuffix(raw, "-->") {
				r.lines(raw)
			}
		}
	}
}

func (r *inlineReader) lines(text string) {
	for i, line := range strings.Split(text, "\n") {
		if i > 0 {
			r.add(lineBreak, " ", "")
		}
		r.add(r.kind, line, "")
	}
}

// tag obeys a tag, and reports whether it is a known one.
func (r *inlineReader) tag(t html.Token) bool {
	opens := t.Type != html.EndTagToken
	breaks, cell := slices.Contains(breakingTags, t.Data), slices.Contains(cellTags, t.Data)
	if breaks {
		r.add(lineBreak, " ", "")
	}
	if cell && opens {
		r.add(prose, " ", "")
	}
	switch trait, styles := traitTags[t.Data]; {
	case styles:
		r.style[trait] = ""
		if opens {
			r.style[trait] = marks[trait]
		}
	case slices.Contains(codeTags, t.Data):
		r.kind = prose
		if opens {
			r.kind = code
		}
	case t.Data == "a":
		r.style[linked] = attribute(t, "href")
	case t.Data == "img" && attribute(t, "src") != "":
		r.add(picture, attribute(t, "alt"), attribute(t, "src"))
	case t.Data == "video" && attribute(t, "src") != "":
		r.add(address, attribute(t, "src"), attribute(t, "src"))
	default:
		return breaks || cell || slices.Contains(silentTags, t.Data) || t.Data == "video" && !opens
	}
	return true
}

func attribute(t html.Token, name string) string {
	for _, a := range t.Attr {
		if a.Key == name && len(a.Val) <= maxURL {
			return a.Val
		}
	}
	return ""
}
