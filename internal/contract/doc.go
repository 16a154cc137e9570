// Package contract tests what the action's guarantees assume of GitHub.
//
// The tests run against the sandbox, which keeps it true to those assumptions.
// They run against github.com only when TAIL_ISSUES_CONTRACT_REPOSITORY names a
// scratch repository there: see docs/contract.md. They use none of the action's
// own client, so that its beliefs cannot hide a difference.
package contract
