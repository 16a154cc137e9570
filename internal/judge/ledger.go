package judge

import "math"

// Micro is an amount in millionths of a US dollar.
type Micro int64

// NoBudget is a budget that is never reached.
const NoBudget Micro = math.MaxInt64

// Prices are for a million tokens.
type Prices struct{ In, Out Micro }

// cost rounds up, so the ledger never shows less than the bill.
func (p Prices) cost(in, out int) Micro {
	const million = 1_000_000
	return (p.In*Micro(in) + p.Out*Micro(out) + million - 1) / million
}

// Money is the ledger's totals.
type Money struct {
	Committed Micro `json:"committed_micro_usd"` // the estimates included
	Estimated struct {
		Rows  int   `json:"rows"`
		Total Micro `json:"micro_usd"`
	} `json:"estimated"`
	Calls int   `json:"-"`
	Cut   Micro `json:"-"` // the estimate of the call that the hard stop cut
}

// bookEstimate books a call that may be billed, and reported no usage.
func (m *Money) bookEstimate(amount Micro, cut bool) {
	m.Committed += amount
	m.Estimated.Rows++
	m.Estimated.Total += amount
	if cut {
		m.Cut += amount
	}
}
