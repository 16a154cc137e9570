package github

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/shurcooL/githubv4"
)

// Survey says which of some refs and paths exist.
type Survey struct {
	Commit string          // where the paths were looked for
	Refs   map[string]bool // by full name
	Paths  map[string]PathKind
}

// PathKind is the word for a path in a permalink. A missing path has none.
type PathKind string

// The kinds of path.
const (
	File   PathKind = "blob"
	Folder PathKind = "tree"
)

type objectNode struct {
	Type string `graphql:"__typename"`
}

type blobNode struct {
	Blob struct{ Text string } `graphql:"... on Blob"`
}

// Survey looks for refs, and for paths in a commit.
func (c *Client) Survey(ctx context.Context, commit string, refs, paths []string) (Survey, error) {
	var lookups []lookup
	for _, ref := range refs {
		lookups = append(lookups, lookup{"ref(qualifiedName:$%s)", ref})
	}
	found, err := lookUp[objectNode](ctx, c, append(lookups, pathLookups(commit, paths)...))
	if err != nil {
		return Survey{}, err
	}
	s := Survey{commit, map[string]bool{}, map[string]PathKind{}}
	for i, ref := range refs {
		s.Refs[ref] = found[i].Type != ""
	}
	for i, path := range paths {
		s.Paths[path] = map[string]PathKind{"Blob": File, "Tree": Folder}[found[len(refs)+i].Type]
	}
	return s, nil
}

// Texts returns the text of files in a commit. A binary or missing file has none.
func (c *Client) Texts(ctx context.Context, commit string, paths []string) (map[string]string, error) {
	found, err := lookUp[blobNode](ctx, c, pathLookups(commit, paths))
	texts := map[string]string{}
	for i, node := range found {
		texts[paths[i]] = node.Blob.Text
	}
	return texts, err
}

// lookup is a field of the repository, and the value of its one argument.
type lookup struct{ field, value string }

func pathLookups(commit string, paths []string) (lookups []lookup) {
	for _, path := range paths {
		lookups = append(lookups, lookup{"object(expression:$%s)", commit + ":" + path})
	}
	return lookups
}

// lookUp asks for many fields in one query. The library takes a query from a
// struct's type, so the type is built here; the values travel as variables.
func lookUp[N any](ctx context.Context, c *Client, lookups []lookup) ([]N, error) {
	var found []N
	for chunk := range slices.Chunk(lookups, pageSize) {
		fields := []reflect.StructField{{Name: "ID", Type: reflect.TypeFor[string]()}}
		variables := c.variables(map[string]any{})
		for i, l := range chunk {
			alias := fmt.Sprintf("F%d", i)
			variables[alias] = githubv4.String(l.value)
			fields = append(fields, taggedField(alias, reflect.TypeFor[N](), alias+":"+fmt.Sprintf(l.field, alias)))
		}
		root := reflect.StructOf([]reflect.StructField{taggedField("Repository", reflect.StructOf(fields), "repository(owner:$owner,name:$name)")})
		var repository reflect.Value
		err := c.read(ctx, func() error {
			q := reflect.New(root)
			repository = q.Elem().Field(0)
			if err := c.graphql.Query(ctx, q.Interface(), variables); err != nil || !repository.Field(0).IsZero() {
				return err
			}
			return malformed("GraphQL")
		})
		if err != nil {
			return nil, needs("contents: write", err)
		}
		for i := range chunk {
			node, _ := reflect.TypeAssert[N](repository.Field(1 + i))
			found = append(found, node)
		}
	}
	return found, nil
}

func taggedField(name string, t reflect.Type, graphql string) reflect.StructField {
	return reflect.StructField{Name: name, Type: t, Tag: reflect.StructTag(fmt.Sprintf("graphql:%q", graphql))}
}
