package github

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"

	rest "github.com/google/go-github/v62/github"
	"github.com/shurcooL/githubv4"

	"tail-issues/internal/reason"
)

func (c *Client) request(method, path string, body any) (*http.Request, error) {
	return c.rest.NewRequest(method, "repos/"+c.config.Owner+"/"+c.config.Name+"/"+path, body)
}

// success is the one status by which a write is known to have been made.
var success = map[string]int{http.MethodPost: http.StatusCreated, http.MethodPatch: http.StatusOK, http.MethodDelete: http.StatusNoContent}

// write makes a write, once, and decodes what GitHub says that it stored.
func (c *Client) write(ctx context.Context, method, path string, body, stored any) error {
	return c.writeOnce(ctx, func() error { return c.send(ctx, method, path, body, stored) })
}

func (c *Client) send(ctx context.Context, method, path string, body, stored any) error {
	req, err := c.request(method, path, body)
	if err != nil {
		return err
	}
	reply, err := c.rest.Do(ctx, req, stored)
	if err == nil && reply.StatusCode != success[method] {
		return malformed(reply.Status)
	}
	return err
}

// memo is a REST reply that can be asked for again at no cost to the budget.
type memo[T any] struct {
	path, etag string
	value      T
}

// get reads a REST path into a memo, conditionally if the memo is of that
// path. The reply is nil when the memo's value still holds.
func get[T any](ctx context.Context, c *Client, path string, m *memo[T], whole func(T) bool) (reply *rest.Response, err error) {
	req, err := c.request(http.MethodGet, path, nil)
	if err != nil {
		return nil, err
	}
	conditional := m.path == path && m.etag != ""
	if conditional {
		req.Header.Set("If-None-Match", m.etag)
	}
	err = c.read(ctx, func() error {
		var value T
		fresh, err := c.rest.Do(ctx, req, &value)
		switch {
		case errors.Is(err, NotModified) && conditional:
			return nil
		case err != nil && !errors.Is(err, NotModified):
			return err
		case err != nil || !whole(value):
			return malformed("GET " + path)
		}
		reply, *m = fresh, memo[T]{path, fresh.Header.Get("ETag"), value}
		return nil
	})
	return reply, err
}

// getList reads one page of a REST list.
func getList[T any](ctx context.Context, c *Client, path string) ([]T, error) {
	var m memo[[]T]
	_, err := get(ctx, c, path, &m, present)
	return m.value, err
}

// eachRow visits the rows of a REST list, page by page, for as long as visit asks for more.
func eachRow[T any](ctx context.Context, c *Client, list string, visit func(T) (more bool)) error {
	separator := "?"
	if strings.Contains(list, "?") {
		separator = "&"
	}
	for page := 1; ; page++ {
		rows, err := getList[T](ctx, c, fmt.Sprintf("%s%sper_page=%d&page=%d", list, separator, pageSize, page))
		if err != nil || slices.ContainsFunc(rows, func(row T) bool { return !visit(row) }) || len(rows) != pageSize {
			return err
		}
	}
}

// present tells an empty list from a reply that has none.
func present[T any](rows []T) bool { return rows != nil }

type variables = map[string]any

// named returns a query's variables with the repository's added.
func (c *Client) named(v variables) variables {
	v["owner"], v["name"] = githubv4.String(c.config.Owner), githubv4.String(c.config.Name)
	return v
}

// inRepository is a query for some fields of the repository.
type inRepository[R any] struct {
	Repository R `graphql:"repository(owner:$owner,name:$name)"`
}

// query reads the reply to a GraphQL query.
func query[Q any](ctx context.Context, c *Client, q *Q, v variables, whole func() bool) error {
	return c.read(ctx, func() error { return queryOnce(ctx, c, q, v, whole) })
}

// queryPage is query for one with a $size, which it lowers while GitHub finds that too heavy.
func queryPage[Q any](ctx context.Context, c *Client, q *Q, size *int, v variables, whole func() bool) error {
	return c.readLess(ctx, size, func() error {
		v["size"] = githubv4.Int(*size)
		return queryOnce(ctx, c, q, v, whole)
	})
}

// queryOnce makes one attempt at a GraphQL query. To the library an empty reply is
// no error, so whole must vouch for the fields that cannot be absent. An empty
// or broken reply is one of the ways in which GitHub times out.
func queryOnce[Q any](ctx context.Context, c *Client, q *Q, v variables, whole func() bool) error {
	*q = *new(Q) // nothing of a failed attempt may show through
	if err := c.graphql.Query(ctx, q, v); err != nil {
		return unwrapped(err, TooHeavy)
	}
	if !whole() {
		return failure(TooHeavy, reason.MalformedReply{Detail: "GraphQL"})
	}
	return nil
}

// queryText is queryOnce for a query whose fields vary in number, which no struct type can spell.
func (c *Client) queryText(ctx context.Context, text string, v variables, data any, whole func() bool) error {
	req, err := c.rest.NewRequest(http.MethodPost, c.config.GraphQL.String(), map[string]any{"query": text, "variables": v})
	if err != nil {
		return err
	}
	if _, err := c.rest.Do(ctx, req, &struct{ Data any }{data}); err != nil {
		return unwrapped(err, TooHeavy)
	}
	if !whole() {
		return failure(TooHeavy, reason.MalformedReply{Detail: "GraphQL"})
	}
	return nil
}

// exchange is a request and its reply, read whole.
type exchange struct {
	method, path string
	api          api
	limit        int // of the body, in bytes
	reply        *http.Response
	body         []byte
	primaryLimit bool
}

func (ex *exchange) request() string { return ex.method + " " + ex.path }

func (ex *exchange) send(next http.RoundTripper, req *http.Request) error {
	reply, err := next.RoundTrip(req)
	if err == nil {
		ex.reply = reply
		ex.body, err = io.ReadAll(http.MaxBytesReader(nil, reply.Body, int64(ex.limit)))
		_ = reply.Body.Close()
	}
	if err == nil {
		return nil
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return failure(TooHeavy, reason.ReplyTooLarge{Request: ex.request(), MiB: ex.limit >> 20})
	}
	kind := Unavailable
	if ex.api == graphqlAPI { // a cut connection is one of the ways in which a query times out
		kind = TooHeavy
	}
	return failure(kind, reason.NoReply{Request: ex.request(), Cause: err.Error()})
}

// failure returns what the reply says went wrong, or nil.
func (ex *exchange) failure() error {
	switch status := ex.reply.StatusCode; {
	case status == http.StatusNotModified:
		return failure(NotModified, nil)
	case status/100 == 3 && ex.method == http.MethodGet && ex.reply.Header.Get("Location") != "":
		return nil // the client follows it, through the transport's check of its host
	case status/100 != 2:
		words := refusalWords(ex.body)
		return ex.refusal(ex.statusKind(strings.ToLower(words)), words)
	case ex.api == graphqlAPI && bytes.Contains(ex.body, []byte(`"errors"`)):
		return ex.graphqlFailure()
	}
	return nil
}

// refusalWords is a REST error's message, with the causes that a 422 lists apart from it.
func refusalWords(body []byte) string {
	var reply rest.ErrorResponse
	_ = json.Unmarshal(body, &reply) // a proxy's error page has no message
	words := []string{reply.Message}
	for _, cause := range reply.Errors {
		words = append(words, cmp.Or(cause.Message, strings.TrimSpace(cause.Field+" "+cause.Code)))
	}
	return strings.Join(words, ": ")
}

func (ex *exchange) refusal(kind Kind, words string) error {
	status := ex.reply.StatusCode
	return failure(kind, reason.Answered{Request: ex.request(), Status: status, Words: cmp.Or(words, http.StatusText(status))})
}

func (ex *exchange) statusKind(words string) Kind {
	limited := ex.reply.Header.Get("Retry-After") != "" || strings.Contains(words, "rate limit") || strings.Contains(words, "abuse")
	switch status := ex.reply.StatusCode; {
	case status == http.StatusTooManyRequests, status == http.StatusForbidden && limited:
		return RateLimited
	case status == http.StatusForbidden:
		return Forbidden
	case status == http.StatusNotFound, status == http.StatusGone:
		return NotFound
	case status == http.StatusBadGateway, status == http.StatusGatewayTimeout:
		return TooHeavy
	case status >= 500, status == http.StatusRequestTimeout:
		return Unavailable
	case status == http.StatusUnprocessableEntity && strings.Contains(words, "reference already exists"):
		return RefExists
	case status == http.StatusUnprocessableEntity:
		return Invalid
	}
	return Refused
}

// mayBeAbsent begins the alias of a field that is null, and no failure, when GitHub does not find it.
const mayBeAbsent = "ifAny"

type graphqlError struct {
	Type, Message string
	Path          []any
}

func (e graphqlError) isAbsence() bool {
	return e.Type == "NOT_FOUND" && len(e.Path) > 0 && strings.HasPrefix(fmt.Sprint(e.Path[len(e.Path)-1]), mayBeAbsent)
}

// graphqlFailure reads the errors of a 200. Data that comes with a failure is never used.
func (ex *exchange) graphqlFailure() error {
	var reply struct{ Errors []graphqlError }
	_ = json.Unmarshal(ex.body, &reply) // the library reports a reply that is no JSON
	reply.Errors = slices.DeleteFunc(reply.Errors, graphqlError.isAbsence)
	if len(reply.Errors) == 0 {
		return nil
	}
	first := reply.Errors[0]
	says := func(words string) bool { return strings.Contains(strings.ToLower(first.Message), words) }
	is := func(types ...string) bool { return slices.Contains(types, first.Type) }
	kind := Unavailable
	switch {
	case is("RATE_LIMITED", "RATE_LIMIT"), says("rate limit"):
		kind, ex.primaryLimit = RateLimited, !says("secondary")
	case is("NOT_FOUND"):
		kind = NotFound
	case is("FORBIDDEN", "INSUFFICIENT_SCOPES"):
		kind = Forbidden
	case is("MAX_NODE_LIMIT_EXCEEDED", "RESOURCE_LIMITS_EXCEEDED"), says("timeout"), says("something went wrong"):
		kind = TooHeavy
	}
	return ex.refusal(kind, first.Message)
}
