// Package judge asks a model about a finding, and keeps the ledger of what
// that costs.
//
// The model is not trusted, and neither is anything that it reads. It advises;
// Case.Rule decides, and whatever Rule cannot check means "file it".
package judge

import (
	"context"
	_ "embed"
	"errors"
	"net/http"
	"net/http/httptrace"
	"strings"
	"sync/atomic"
	"time"

	"github.com/sashabaranov/go-openai"

	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

//go:embed prompt.txt
var prompt string

const (
	attempts     = 3
	firstPause   = 500 * time.Millisecond
	callTimeout  = 45 * time.Second
	maxReply     = 1 << 20
	answerTokens = 1000
	// A token is a byte at least; this covers what the server wraps the messages in.
	framingTokens = 100
	// Usage past this is no count of one call's tokens.
	absurdTokens = 10_000_000
)

// Config is what a Judge needs.
type Config struct {
	URL, Model, Key string
	Prices          Prices
	Budget          Micro
	Latch           *stop.Latch
	Transport       http.RoundTripper
	Spent           func(Money) // called after each attempt
}

// Judge is one run's model.
type Judge struct {
	Config
	client *openai.Client
	money  Money
}

// New returns a judge with an empty ledger.
func New(config Config) *Judge {
	options := openai.DefaultConfig(config.Key)
	options.BaseURL, options.HTTPClient = strings.TrimSuffix(config.URL, "/"), oneHop{config.Transport}
	return &Judge{Config: config, client: openai.NewClientWithConfig(options)}
}

// oneHop follows no redirect, so the key goes nowhere else, and bounds the reply.
type oneHop struct{ http.RoundTripper }

func (h oneHop) Do(req *http.Request) (*http.Response, error) {
	req.GetBody = nil // or net/http may send it again, unbooked
	reply, err := h.RoundTrip(req)
	if err != nil {
		return nil, err
	}
	if reply.StatusCode/100 == 3 { // which the library would take for an answer
		_ = reply.Body.Close()
		return nil, &openai.RequestError{HTTPStatusCode: reply.StatusCode, HTTPStatus: reply.Status, Err: http.ErrUseLastResponse}
	}
	reply.Body = http.MaxBytesReader(nil, reply.Body, maxReply)
	return reply, nil
}

// Money returns the ledger's totals.
func (j *Judge) Money() Money { return j.money }

// Silence is a call that brought no answer.
type Silence struct{ Reason message.Text }

func (s *Silence) Error() string { return s.Reason.String() }

// Ask puts a case to the model. The error is a *Silence or a stop.
func (j *Judge) Ask(ctx context.Context, c Case) (answer Answer, err error) {
	request := j.request(c)
	estimate := j.Prices.cost(len(prompt)+len(request.Messages[1].Content)+framingTokens, answerTokens)
	err = j.Latch.Retry(ctx, attempts, firstPause, func() (again message.Text, err error) {
		if estimate > j.Budget-j.money.Committed {
			return again, &Silence{message.OverBudget.With(message.Dollars(estimate), message.Dollars(j.Budget-j.money.Committed))}
		}
		if err := j.Latch.Begin(ctx, stop.Flight{What: message.ModelCall.With(), Grace: callTimeout}); err != nil {
			return again, err
		}
		defer func() { j.Latch.End(err != nil && ctx.Err() != nil) }()
		if answer, err = j.attempt(ctx, request, estimate); err == nil {
			return again, nil
		}
		silence := &Silence{message.ModelFailed.With(message.Excerpt(err.Error()))}
		if status := httpStatus(err); status == 0 || status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= 500 {
			again = silence.Reason
		}
		return again, silence
	})
	return answer, err
}

func (j *Judge) request(c Case) openai.ChatCompletionRequest {
	request := openai.ChatCompletionRequest{
		Model:          j.Model,
		MaxTokens:      answerTokens, //nolint:staticcheck // see below
		ResponseFormat: &openai.ChatCompletionResponseFormat{Type: openai.ChatCompletionResponseFormatTypeJSONObject},
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: prompt},
			{Role: openai.ChatMessageRoleUser, Content: c.text()},
		},
	}
	// OpenAI's reasoning models know the limit only by its newer name, which other servers may ignore.
	if openai.NewReasoningValidator().Validate(request) != nil {
		request.MaxTokens, request.MaxCompletionTokens = 0, answerTokens //nolint:staticcheck // see above
	}
	return request
}

// attempt makes one call and books it.
func (j *Judge) attempt(ctx context.Context, request openai.ChatCompletionRequest, estimate Micro) (Answer, error) {
	var delivered atomic.Bool
	call, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	call = httptrace.WithClientTrace(call, &httptrace.ClientTrace{WroteHeaders: func() { delivered.Store(true) }})
	reply, err := j.client.CreateChatCompletion(call, request)

	var cost row
	switch in, out := reply.Usage.PromptTokens, max(reply.Usage.CompletionTokens, reply.Usage.TotalTokens-reply.Usage.PromptTokens); {
	case err == nil && in > 0 && out >= 0 && max(in, out) < absurdTokens:
		cost = row{amount: j.Prices.cost(in, out)}
	case err == nil, delivered.Load() && httpStatus(err) == 0:
		cost = row{amount: estimate, estimated: true, cut: err != nil && ctx.Err() != nil}
	}
	j.money.book(cost)
	j.Spent(j.money)

	if err != nil || len(reply.Choices) == 0 {
		return Answer{}, err
	}
	choice := reply.Choices[0]
	if choice.Message.Refusal != "" || choice.FinishReason == openai.FinishReasonContentFilter || choice.FinishReason == openai.FinishReasonLength {
		return Answer{}, nil
	}
	// Servers that ignore response_format often fence the object.
	return ParseAnswer([]byte(strings.TrimPrefix(strings.Trim(choice.Message.Content, "` \r\n"), "json"))), nil
}

// httpStatus is the status that the server refused with, or zero.
func httpStatus(err error) int {
	if e, ok := errors.AsType[*openai.RequestError](err); ok {
		return e.HTTPStatusCode
	}
	if e, ok := errors.AsType[*openai.APIError](err); ok {
		return e.HTTPStatusCode
	}
	return 0
}
