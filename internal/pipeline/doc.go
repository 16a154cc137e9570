// Package pipeline is all that only the review pipeline needs: the grammar of a
// review's tail, the plan of the review whose proof stands, and a ledger that
// this action shares with other implementations. In that ledger each item gets
// a claim, an intent and an item-done, and the pull request a tail-done.
//
// A lease does not guarantee that its holder is alone: a run can sleep past its
// term and wake. It keeps runs from repeating each other's work, and the intent
// tells every later run that an issue may exist.
package pipeline
