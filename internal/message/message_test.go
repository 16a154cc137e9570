package message

import (
	"bytes"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"
)

// inspect visits the syntax of some Go files.
func inspect(t *testing.T, pattern string, visit func(ast.Node)) {
	t.Helper()
	names, _ := filepath.Glob(pattern)
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		ast.Inspect(file, func(n ast.Node) bool { visit(n); return true })
	}
}

func literal(e ast.Expr) (string, bool) {
	lit, ok := e.(*ast.BasicLit)
	if !ok {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

func TestBothLanguagesHaveEveryMessage(t *testing.T) {
	cyrillic, phrases := regexp.MustCompile(`\p{Cyrillic}`), 0
	arguments := func(text string) int { form, _, _ := strings.Cut(text, "|"); return strings.Count(form, "%s") }
	inspect(t, "catalogue_*.go", func(n ast.Node) {
		pair, ok := n.(*ast.CompositeLit)
		if !ok || len(pair.Elts) != 2 {
			return
		}
		ru, ok := literal(pair.Elts[0])
		en, _ := literal(pair.Elts[1])
		if !ok {
			return
		}
		phrases++
		worded := strings.ContainsAny(strings.ReplaceAll(en, "%s", ""), "aeiou")
		if ru == "" || en == "" || arguments(ru) != arguments(en) || cyrillic.MatchString(en) || worded && !cyrillic.MatchString(ru) {
			t.Errorf("%q and %q do not say the same in two languages", ru, en)
		}
	})
	if phrases < 150 {
		t.Errorf("only %d phrases were found", phrases)
	}
}

func TestEveryFlawCauseAndStateHasWords(t *testing.T) {
	worded := map[string]map[string]bool{"Flaw": keys(flaws), "Cause": keys(causes), "State": keys(states), "ItemState": keys(states)}
	for _, pattern := range []string{"../../proof/proof.go", "../../tail/finding/finding.go", "../../tail/report.go"} {
		inspect(t, pattern, func(n ast.Node) {
			if spec, ok := n.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				kind, _ := spec.Type.(*ast.Ident)
				if value, _ := literal(spec.Values[0]); kind != nil && worded[kind.Name] != nil && !worded[kind.Name][value] {
					t.Errorf("%s has no words", spec.Names[0])
				}
			}
		})
	}
}

func keys[K ~string](m map[K]*Phrase) map[string]bool {
	set := map[string]bool{}
	for key := range m {
		set[string(key)] = true
	}
	return set
}

func TestNumbersAgreeWithTheirNouns(t *testing.T) {
	for n, want := range map[int]string{
		0: "заведено 0 заявок; 0 issues filed", 1: "заведена 1 заявка; 1 issue filed", 3: "заведено 3 заявки; 3 issues filed",
		11: "заведено 11 заявок; 11 issues filed", 21: "заведена 21 заявка; 21 issues filed", 112: "заведено 112 заявок; 112 issues filed",
	} {
		text := Counted(IssuesFiled, n)
		if got := (Printer{Language: Russian}).Print(text) + "; " + text.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALongListIsCounted(t *testing.T) {
	if got := Numbers(make([]int, 100)).String(); strings.Count(got, "#") != 30 || !strings.HasSuffix(got, " and 70 more") {
		t.Errorf("got %q", got)
	}
}

func TestAQuoteKeepsPlainWordsPlain(t *testing.T) {
	for text, want := range map[string]string{
		"Ускорить отчёты (2-й круг)": "Ускорить отчёты (2-й круг)",
		"fix | <!-- @all now":        "fix `| <!-- @all` now",
		"check `if err != nil`.":     "check `if err != nil`.",
		"a`b\r\nGH-1":                "`` a`b GH-1 ``",
	} {
		if got := (Printer{Markdown: true}).Print(Just.With(Quote(text))); got != want {
			t.Errorf("%q is printed as %q, want %q", text, got, want)
		}
	}
}

func TestAQuoteStaysTextOnceRendered(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		" ", " ", "a", "`", "``", "\\", "@all", "#1", "<b>", "<!--", "*", "_", "~~", "|", "[", "](x)", "&lt;", "\n", "\r", "(", ")", ".", "http://x.y", "www.x.y", "##[error]", "\x1b",
	})
	renderer, code := goldmark.New(goldmark.WithExtensions(extension.GFM)), regexp.MustCompile(`<code>[^<]*</code>`)
	rapid.Check(t, func(t *rapid.T) {
		quote := Quote(strings.Join(rapid.SliceOf(pieces).Draw(t, "quote"), ""))
		text := Answered.With(quote, 1, quote)
		var html bytes.Buffer
		if err := renderer.Convert([]byte(Printer{Markdown: true}.Print(text)), &html); err != nil {
			t.Fatal(err)
		}
		prose := code.ReplaceAllString(strings.TrimSuffix(strings.TrimPrefix(html.String(), "<p>"), "</p>\n"), "")
		if strings.ContainsAny(prose, "<@#\n") {
			t.Fatalf("it renders as %q", html.String())
		}
		if log := text.String(); strings.ContainsAny(log, "\r\n\x1b") || strings.Contains(log, "##[") {
			t.Fatalf("it is logged as %q", log)
		}
	})
}
