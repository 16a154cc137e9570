package finding

import (
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
)

var (
	url         = regexp.MustCompile(`\w+://\S+`)
	pathAndLine = regexp.MustCompile(`((?:/\[[\w.-]+\]|/\([\w-]+\)|[\pL\d_./@+-])*[\pL\d_])(?:(?::|#L)(\d{1,7})(?:[-–]L?(\d{1,7}))?)?`)
	suffix      = regexp.MustCompile(`^\.[a-z][a-z0-9]{0,9}$`)
	// Extensions that make a bare word a file, even one that does not exist.
	// Any other word with a dot may be code, such as time.sleep.
	familiar      = regexp.MustCompile(`^\.(?:go|mod|py|rb|rs|[cm]?[jt]sx?|java|kt|swift|c|h|cc|cpp|cs|php|sh|ps1|sql|html|s?css|vue|json|ya?ml|toml|xml|proto|tf)$`)
	library       = regexp.MustCompile(`^[A-Z][a-z]+\.js$`) // Node.js
	documentation = regexp.MustCompile(`(?i)\.(?:mdx?|markdown|rst|adoc)$|(?:^|/)(?:readme|changelog|contributing|license|notice)(?:\.txt)?$|^docs?(?:/.*\.txt|(?:/[^.]*)?)$`)
	bareName      = regexp.MustCompile(`^(?:\w+file|README|CHANGELOG|CONTRIBUTING|LICENSE|NOTICE)$`)
)

// Place is a path that a task names, perhaps with a line or a range of lines.
type Place struct {
	Path       string
	Line, Last int // zero where not given
	// Certain says that it is written as only a path is. Otherwise it is a
	// path if the repository has it, and a word such as "and/or" if not.
	Certain bool
}

// IsDocument reports whether the path is prose and not code.
func (p Place) IsDocument() bool { return documentation.MatchString(p.Path) }

// Places returns the paths that a text names, each once, in order.
func Places(text string) []Place {
	var places []Place
	seen := map[Place]bool{}
	for _, m := range pathAndLine.FindAllStringSubmatch(url.ReplaceAllString(text, " "), -1) {
		p := Place{Path: strings.TrimPrefix(strings.TrimPrefix(m[1], "./"), "/")}
		p.Line, _ = strconv.Atoi(m[2])
		p.Last, _ = strconv.Atoi(m[3])
		ext, nested := path.Ext(p.Path), strings.Contains(p.Path, "/")
		isFile := suffix.MatchString(ext) && len(p.Path) > len("e.g")
		p.Certain = familiar.MatchString(ext) && !library.MatchString(p.Path) || p.IsDocument() && ext != "" || isFile && (nested || p.Line > 0)
		if fs.ValidPath(p.Path) && (p.Certain || isFile || nested || bareName.MatchString(p.Path)) && !seen[p] {
			seen[p] = true
			places = append(places, p)
		}
	}
	return places
}
