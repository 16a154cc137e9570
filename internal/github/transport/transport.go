// Package transport gets requests to GitHub: with the token, within its rate
// limits, and again if they are reads. It names the kind of each failure, and
// knows nothing of what is asked for.
package transport

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"tail-issues/internal/marker"
	"tail-issues/internal/reason"
	"tail-issues/internal/stop"
)

const (
	// GitHub gives up on a request after 10 s; the rest is for the transfer.
	requestTimeout = 20 * time.Second
	// A page of 100 bodies of 65,536 four-byte characters fits.
	maxReply = 32 << 20
)

// Config is what a Conn needs.
type Config struct {
	REST, GraphQL *url.URL
	Token         string
	WriteInterval time.Duration
	Latch         *stop.Latch
	Next          http.RoundTripper
}

// Conn is one token's way to GitHub. It sends one request at a time.
type Conn struct {
	config Config
	meter  *meter
	usage  *usage
}

// usage is what all the tokens of a run have sent.
type usage struct {
	requests  [2]int
	lastWrite time.Time
}

// New returns a Conn that has sent nothing.
func New(config Config) *Conn { return &Conn{config, &meter{}, &usage{}} }

// As returns the Conn of a token, which shares this one's pace and count of
// requests. An empty token is this one's.
func (c *Conn) As(token string) *Conn {
	if token == "" || token == c.config.Token {
		return c
	}
	config := c.config
	config.Token = token
	return &Conn{config, &meter{}, c.usage}
}

// RoundTrip makes one attempt. It adds the token, keeps GitHub's clock and
// budgets, and turns every reply but a success into an error with a Kind, so
// the libraries above it never act on a limit by themselves.
func (c *Conn) RoundTrip(req *http.Request) (*http.Response, error) {
	if !sameOrigin(req.URL, c.config.REST) && !sameOrigin(req.URL, c.config.GraphQL) {
		return nil, Failure(Refused, reason.Redirected{Host: req.URL.Host})
	}
	ctx, cancel := context.WithTimeout(req.Context(), requestTimeout)
	defer cancel()
	req = req.Clone(ctx)
	req.Header.Set("Authorization", "Bearer "+c.config.Token)
	req.GetBody = nil // or net/http may send a POST again by itself

	ex := exchange{method: req.Method, path: req.URL.Path, api: restAPI}
	if req.URL.String() == c.config.GraphQL.String() {
		ex.api = graphqlAPI
	}
	c.usage.requests[ex.api]++
	if err := ex.send(c.config.Next, req); err != nil {
		return nil, err
	}
	header := ex.reply.Header
	c.meter.observe(ex.api, header)
	if err := ex.failure(); err != nil {
		if errors.Is(err, RateLimited) {
			c.meter.backOff(ex.api, header, ex.primaryLimit)
		}
		return nil, err
	}
	header.Del("X-RateLimit-Remaining") // or go-github refuses calls, by the machine's clock
	header.Del("X-RateLimit-Reset")
	ex.reply.Body = io.NopCloser(bytes.NewReader(markInvalid(ex.body)))
	return ex.reply, nil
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
