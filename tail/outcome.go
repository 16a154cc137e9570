package tail

import (
	"errors"

	"tail-issues/internal/github"
	"tail-issues/internal/message"
	"tail-issues/internal/stop"
)

// outcome is how an item's work ends. A step returns one as its error to end
// the transaction, as fs.SkipDir ends a walk.
type outcome struct {
	state  ItemState
	issue  int
	reason message.Text
	detail message.Text // more than the final line has room for
	advice message.Text
	halts  error // what ends the run as well, if anything does

	own      bool // the issue was filed for this very item
	ruled    bool // the model's word settles it, not an issue's markers
	unjudged bool // there is a model, and it had no say
	leased   bool // another run is at work on it
	recorded bool // the pull request's comments say so
}

func (o *outcome) Error() string { return string(o.state) + ": " + o.reason.String() }

func waiting(reason message.Text) *outcome { return &outcome{state: ItemWaiting, reason: reason} }
func dropped() *outcome                    { return &outcome{state: ItemDropped, reason: message.Dropped.With()} }

func leased(it item) *outcome {
	return &outcome{state: ItemWaiting, reason: message.Leased.With(it.lease.expiry()), leased: true}
}

// recorded is the outcome that an item's markers already give.
func recorded(it item) *outcome {
	o := &outcome{state: ItemLinked, issue: it.issue, reason: message.SettledEarlier.With(), own: it.intent != 0, recorded: true}
	if it.issue == 0 {
		o.state, o.own = ItemStale, false
	}
	return o
}

// settles reports whether the finding has its answer: an issue, or that it needs none.
func (o *outcome) settles() bool {
	return o != nil && (o.state == ItemCreated || o.state == ItemLinked || o.state == ItemStale)
}

func (o *outcome) unrecorded() bool { return o.settles() && !o.recorded }

// closes reports whether the item leaves nothing for a later run.
func (o *outcome) closes() bool { return o != nil && (o.recorded || o.state == ItemDropped) }

// summary is the outcome in a few words, for a comment.
func (o *outcome) summary(base string) message.Text {
	switch {
	case o.state == ItemDropped:
		return o.reason
	case o.state == ItemStale && o.ruled:
		return o.reason
	case o.state == ItemStale:
		return message.GoneFrom.With(message.Quote(base))
	case o.own:
		return message.Number.With(o.issue)
	}
	return message.DuplicateOf.With(o.issue)
}

// split tells the outcome in a step's error from what ends the run.
func split(end error) (*outcome, error) {
	if o, ok := errors.AsType[*outcome](end); ok {
		return o, o.halts
	}
	return nil, end
}

// interrupted is the outcome of an item that the run's end kept from its own.
func interrupted(err error) *outcome {
	switch {
	case errors.Is(err, stop.Soft), errors.Is(err, stop.Hard):
		return &outcome{state: ItemStopped, reason: message.RunStopped.With()}
	case errors.Is(err, github.NoBudget):
		return waiting(explain(err).reason)
	}
	return &outcome{state: ItemFailed, reason: explain(err).reason}
}

// errFenced says that someone else has begun to create the item's issue.
var errFenced = errors.New("another's ref or intent stands in the way")

// failure ends the run.
type failure struct {
	reason, advice message.Text
	local          bool // it is reported under the pull request in hand
}

func (f *failure) Error() string { return f.reason.String() }

// explain words an error that ends the run.
func explain(err error) *failure {
	if f, ok := errors.AsType[*failure](err); ok {
		return f
	}
	refusal, ok := errors.AsType[*github.Error](err)
	if !ok {
		return &failure{reason: message.Just.With(message.Excerpt(err.Error()))}
	}
	f := &failure{reason: refusal.Reason}
	switch {
	case refusal.Permission != "":
		f.advice = message.GrantPermission.With(message.Code(refusal.Permission))
	case refusal.Kind == github.NoBudget, refusal.Kind == github.RateLimited:
		f.advice = message.NextRunGoesOn.With()
	}
	return f
}
