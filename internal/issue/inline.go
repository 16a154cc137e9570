package issue

import (
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

var (
	// What could begin a block at the start of a line.
	blockStart = regexp.MustCompile(`^(?:[-+=>|]|:-|#+(?:\s|$)|\d+[.)](?:\s|$))`)
	// What could begin markup anywhere. A bare URL would swallow the marks that follow it.
	// An underscore inside a word is matched only to be left alone.
	active = regexp.MustCompile("[\\pL\\pN]_+[\\pL\\pN]|[\\\\*_~`<\\[\\]]|&#?\\w+;|://|(?i:www\\.)")

	urlEscapes = strings.NewReplacer(" ", "%20", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "`", "%60", `\`, "%5C", "|", "%7C", `"`, "%22")
	entity     = regexp.MustCompile(`&(#?\w+;)`)
)

// paragraph writes spans as lines of which none begins a block.
func (w rewriter) paragraph(spans []span) string {
	var lines []string
	for line := range strings.SplitSeq(w.inlines(spans), "\n") {
		line = strings.TrimSpace(line)
		if start := strings.TrimSpace(blockStart.FindString(line)); start != "" {
			mark := strings.IndexFunc(start, func(r rune) bool { return !unicode.IsDigit(r) })
			line = line[:mark] + `\` + line[mark:]
		}
		if line != "" {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, "\n")
}

// line writes spans for the middle of a line.
func (w rewriter) line(spans []span) string {
	return strings.TrimSpace(strings.ReplaceAll(w.inlines(spans), "\n", " "))
}

func (w rewriter) inlines(spans []span) string {
	var out inlineWriter
	for len(spans) > 0 {
		trait, n := longestTrait(spans)
		if n == 0 {
			w.span(&out, spans[0])
			spans = spans[1:]
			continue
		}
		w.styled(&out, spans[:n], trait)
		spans = spans[n:]
	}
	return out.String()
}

// longestTrait returns the trait of the first span that most spans in a row share, and how many.
func longestTrait(spans []span) (trait, count int) {
	for t, value := range spans[0].style {
		n := 0
		for value != "" && n < len(spans) && spans[n].style[t] == value {
			n++
		}
		if n > count {
			trait, count = t, n
		}
	}
	return trait, count
}

// styled writes spans that share a trait. Its marks touch the words, or they would be a bullet, a rule or a fence.
func (w rewriter) styled(out *inlineWriter, spans []span, trait int) {
	value, bare := spans[0].style[trait], make([]span, len(spans))
	for i, s := range spans {
		s.style[trait] = ""
		if trait == linked && s.kind == address {
			s.kind = prose // a link holds no other
		}
		bare[i] = s
	}
	inner := w.inlines(bare)
	words := strings.TrimSpace(inner)
	before, after, _ := strings.Cut(inner, words)
	switch {
	case words == "":
	case trait != linked:
		words = value + words + value
	case w.target(value) != "":
		words = "[" + words + "](" + w.target(value) + ")"
	}
	out.add(before + words + after)
}

func (w rewriter) span(out *inlineWriter, s span) {
	switch target := w.target(s.url); {
	case s.kind == lineBreak:
		out.add("\n")
	case s.kind == code:
		out.add(codeSpan(s.text))
	case s.kind == picture && target != "":
		out.add("![" + escape(strings.ReplaceAll(s.text, "@", "")) + "](" + target + ")")
	case s.kind == address && target != "":
		out.add("<" + target + ">")
	default:
		w.prose(out, s.text)
	}
}

// target is where a link leads from any page, or nothing if GitHub would not follow it.
func (w rewriter) target(written string) string {
	to, err := url.Parse(strings.TrimSpace(written))
	if err != nil || written == "" {
		return ""
	}
	if !to.IsAbs() {
		written = w.base.ResolveReference(to).String()
	}
	scheme, _, _ := strings.Cut(strings.ToLower(written), ":")
	if scheme != "https" && scheme != "http" && scheme != "mailto" {
		return ""
	}
	return entity.ReplaceAllString(urlEscapes.Replace(strings.Join(strings.Fields(printable(written)), " ")), "&amp;$1")
}

func escape(words string) string {
	return active.ReplaceAllStringFunc(words, func(markup string) string {
		switch {
		case markup == "`": // GitHub's parser counts even an escaped one when it looks for the end of code
			return "&#96;"
		case strings.EqualFold(markup, "www."):
			return markup[:3] + `\.`
		case len(markup) > 1 && markup[0] != '&' && markup[0] != ':':
			return markup
		}
		return `\` + markup
	})
}

func codeSpan(code string) string {
	if strings.TrimSpace(code) == "" {
		return " "
	}
	code, ticks := fewTicks(code), "`"
	for strings.Contains(code, ticks) {
		ticks += "`"
	}
	// Without the spaces, some parsers take a backtick for a part of an email address.
	_, domain, _ := strings.Cut(code, "@")
	if len(ticks) > 1 || code[0] == ' ' || strings.Contains(domain, ".") {
		code = " " + code + " "
	}
	return ticks + code + ticks
}

// inlineWriter joins pieces of a line so that no two make something new together.
type inlineWriter struct{ written []byte }

func (o *inlineWriter) String() string { return string(o.written) }

func (o *inlineWriter) add(piece string) {
	if piece == "" {
		return
	}
	if len(o.written) > 0 && fuse(o.written[len(o.written)-1], piece[0]) {
		o.written = append(o.written, unseen...)
	}
	o.written = append(o.written, piece...)
}

func fuse(last, next byte) bool {
	return last == '@' && next > ' ' || last == '!' && next == '[' || last == next && (last == '`' || last == '~' || last == '*')
}
