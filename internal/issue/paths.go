package issue

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"

	"tail-issues/internal/finding"
	"tail-issues/internal/message"
)

// maxPlaces bounds the lookups that one finding can cause.
const maxPlaces = 100

// Found is a path that the repository has.
type Found struct {
	Path string // in full, though the text may give only a file's name
	Kind string // "blob" or "tree"
}

// Places returns the first paths that a text names.
func Places(text string) []finding.Place {
	all := finding.Places(text)
	return all[:min(len(all), maxPlaces)]
}

// named returns the places that are paths: they exist, or cannot be anything else.
func named(places []finding.Place, paths map[string]Found) []finding.Place {
	return slices.DeleteFunc(slices.Clone(places), func(p finding.Place) bool { return !p.Certain && paths[p.Path].Kind == "" })
}

// OnlyDocuments reports whether some of the places are paths, and all of those are prose.
func OnlyDocuments(places []finding.Place, paths map[string]Found) bool {
	places = named(places, paths)
	return len(places) > 0 && !slices.ContainsFunc(places, func(p finding.Place) bool { return !p.IsDocument() })
}

// locate returns a link to each place that was found, and the name of each path that was not.
func (m Material) locate(places []finding.Place) (found, missing []message.Text) {
	seen := map[finding.Place]bool{}
	for _, place := range named(places, m.Paths) {
		at := m.Paths[place.Path]
		place.Path, place.Certain = cmp.Or(at.Path, place.Path), true
		switch {
		case at.Kind == "":
			missing = append(missing, message.IssueCode(message.Code(place.Path)))
		case !seen[place]:
			found = append(found, message.IssueLink(Permalink(m.Home, at.Kind, m.Commit, place)))
		}
		seen[place] = true
	}
	return found, missing
}

// Permalink leads to a place as it was at a commit. The kind is "blob" or "tree".
func Permalink(home Repository, kind, commit string, p finding.Place) message.Link {
	name, target := p.Path, url.URL{Path: "/" + kind + "/" + commit + "/" + p.Path}
	switch {
	case p.Last > p.Line:
		name, target.Fragment = fmt.Sprintf("%s:%d-%d", name, p.Line, p.Last), fmt.Sprintf("L%d-L%d", p.Line, p.Last)
	case p.Line > 0:
		name, target.Fragment = fmt.Sprintf("%s:%d", name, p.Line), fmt.Sprintf("L%d", p.Line)
	}
	return message.Link{Words: message.Code(name), URL: home.URL + target.String()}
}
