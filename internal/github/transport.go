package github

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"tail-issues/internal/marker"
	"tail-issues/internal/message"
)

const (
	// GitHub gives up on a request after 10 s; the rest is for the transfer.
	requestTimeout = 20 * time.Second
	// A page of 100 bodies of 65,536 four-byte characters fits.
	maxReply = 32 << 20
)

// transport makes one attempt. It adds the token, keeps GitHub's clock and
// budgets, and turns every reply but a success into an *Error, so the
// libraries above it never act on a limit by themselves.
type transport struct {
	next          http.RoundTripper
	token         string
	rest, graphql *url.URL
	meter
}

func (t *transport) RoundTrip(req *http.Request) (*http.Response, error) {
	if !sameOrigin(req.URL, t.rest) && !sameOrigin(req.URL, t.graphql) {
		return nil, &Error{Kind: Refused, Reason: message.Redirected.With(message.Excerpt(req.URL.Host))}
	}
	ctx, cancel := context.WithTimeout(req.Context(), requestTimeout)
	defer cancel()
	req = req.Clone(ctx)
	req.Header.Set("Authorization", "Bearer "+t.token)
	req.GetBody = nil // or net/http may send a POST again by itself

	ex := exchange{request: req.Method + " " + req.URL.Path, api: restAPI}
	if req.URL.String() == t.graphql.String() {
		ex.api = graphqlAPI
	}
	t.budgets[ex.api].requests++
	if err := ex.send(t.next, req); err != nil {
		return nil, err
	}
	t.observe(ex.api, ex.Header)
	if failure := ex.failure(req.Method); failure != nil {
		if failure.Kind == RateLimited {
			t.backOff(ex.api, ex.Header, ex.primaryLimit)
		}
		return nil, failure
	}
	ex.Header.Del("X-RateLimit-Remaining") // or go-github refuses calls, by the machine's clock
	ex.Header.Del("X-RateLimit-Reset")
	ex.Body = io.NopCloser(bytes.NewReader(markInvalid(ex.body)))
	return ex.Response, nil
}

var escapes = regexp.MustCompile(`\\\\|\\u[dD][89abAB]..\\u[dD][c-fC-F]..|\\u[dD][89a-fA-F]..`)

// markInvalid keeps invalid Unicode recognisable. The JSON decoder would make
// it U+FFFD, and a finding would get a hash that no one else can compute.
func markInvalid(body []byte) []byte {
	if !utf8.Valid(body) {
		body = bytes.ToValidUTF8(body, []byte(marker.Invalid))
	}
	if !bytes.Contains(body, []byte(`\ud`)) && !bytes.Contains(body, []byte(`\uD`)) {
		return body
	}
	return escapes.ReplaceAllFunc(body, func(escape []byte) []byte {
		if unpaired := len(escape) == len(`\ud800`); unpaired {
			return []byte(marker.Invalid)
		}
		return escape
	})
}

func sameOrigin(a, b *url.URL) bool { return a.Scheme == b.Scheme && strings.EqualFold(a.Host, b.Host) }

// exchange is a request and its reply, read whole.
type exchange struct {
	*http.Response
	request      string
	api          api
	body         []byte
	primaryLimit bool
}

func (ex *exchange) send(next http.RoundTripper, req *http.Request) error {
	reply, err := next.RoundTrip(req)
	if err == nil {
		ex.Response = reply
		ex.body, err = io.ReadAll(http.MaxBytesReader(nil, reply.Body, maxReply))
		_ = reply.Body.Close()
	}
	if err == nil {
		return nil
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return &Error{Kind: TooHeavy, Reason: message.ReplyTooLarge.With(message.Quote(ex.request), maxReply>>20)}
	}
	failure := &Error{Kind: Unavailable, Reason: message.NoReply.With(message.Quote(ex.request), message.Excerpt(err.Error()))}
	if errors.Is(req.Context().Err(), context.DeadlineExceeded) {
		failure.Kind = TooHeavy
	}
	return failure
}

// failure returns what the reply says went wrong, or nil.
func (ex *exchange) failure(method string) *Error {
	status := ex.StatusCode
	switch {
	case status == http.StatusNotModified:
		return &Error{Kind: notModified}
	case status/100 == 3 && method == http.MethodGet && ex.Header.Get("Location") != "":
		return nil // the client follows it, through the check of its host above
	case status/100 != 2:
		var reply struct{ Message string }
		_ = json.Unmarshal(ex.body, &reply) // a proxy's error page has no message
		return ex.refusal(ex.statusKind(strings.ToLower(reply.Message)), reply.Message)
	case ex.api == graphqlAPI && bytes.Contains(ex.body, []byte(`"errors"`)):
		return ex.graphqlFailure()
	}
	return nil
}

func (ex *exchange) refusal(kind Kind, detail string) *Error {
	if detail == "" {
		detail = http.StatusText(ex.StatusCode)
	}
	return &Error{Kind: kind, Status: ex.StatusCode, Reason: message.Answered.With(message.Quote(ex.request), ex.StatusCode, message.Excerpt(detail))}
}

func (ex *exchange) statusKind(detail string) Kind {
	limited := ex.Header.Get("Retry-After") != "" || strings.Contains(detail, "rate limit") || strings.Contains(detail, "abuse")
	switch status := ex.StatusCode; {
	case status == http.StatusTooManyRequests, status == http.StatusForbidden && limited:
		return RateLimited
	case status == http.StatusForbidden:
		return Forbidden
	case status == http.StatusNotFound:
		return NotFound
	case status == http.StatusBadGateway, status == http.StatusGatewayTimeout:
		return TooHeavy
	case status >= 500, status == http.StatusRequestTimeout:
		return Unavailable
	case status == http.StatusUnprocessableEntity && strings.Contains(detail, "reference already exists"):
		return RefExists
	}
	return Refused
}

// graphqlFailure reads the errors of a 200. Data that comes with them is never used.
func (ex *exchange) graphqlFailure() *Error {
	var reply struct {
		Errors []struct{ Type, Message string }
	}
	_ = json.Unmarshal(ex.body, &reply) // the library reports a reply that is no JSON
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
	case is("MAX_NODE_LIMIT_EXCEEDED", "RESOURCE_LIMITS_EXCEEDED"), says("timeout"):
		kind = TooHeavy
	}
	return ex.refusal(kind, first.Message)
}
