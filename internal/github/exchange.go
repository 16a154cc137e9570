package github

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"

	rest "github.com/google/go-github/v62/github"

	"tail-issues/internal/reason"
)

// exchange is a request and its reply, read whole.
type exchange struct {
	method, path string
	api          api
	reply        *http.Response
	body         []byte
	primaryLimit bool
}

func (ex *exchange) request() string { return ex.method + " " + ex.path }

func (ex *exchange) send(next http.RoundTripper, req *http.Request) error {
	reply, err := next.RoundTrip(req)
	if err == nil {
		ex.reply = reply
		ex.body, err = io.ReadAll(http.MaxBytesReader(nil, reply.Body, maxReply))
		_ = reply.Body.Close()
	}
	if err == nil {
		return nil
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return failure(TooHeavy, reason.ReplyTooLarge{Request: ex.request(), MiB: maxReply >> 20})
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

// graphqlFailure reads the errors of a 200. Data that comes with them is never used.
func (ex *exchange) graphqlFailure() error {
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
	case is("MAX_NODE_LIMIT_EXCEEDED", "RESOURCE_LIMITS_EXCEEDED"), says("timeout"), says("something went wrong"):
		kind = TooHeavy
	}
	return ex.refusal(kind, first.Message)
}
