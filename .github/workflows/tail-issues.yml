# The README's workflow, with this repository's own copy of the action in its
# steps. A test in demo/ keeps the two the same.
name: tail-issues
on:
  pull_request: { types: [opened, edited, ready_for_review] }
  pull_request_review: { types: [submitted, edited] }
  pull_request_review_comment: { types: [created, edited] }
  issue_comment: { types: [created, edited] } # A tick is an edit.
  push: { branches: [main] } # Your default branch: a merge, from a fork too.
  schedule: [{ cron: "23 * * * *" }] # Whatever the events miss.
  workflow_dispatch:
permissions: { contents: write, issues: write, pull-requests: write }
jobs:
  file:
    # No runner starts for a plain issue, for a fork's read-only events, or for
    # a comment that is not the checklist and does not say "follow-up".
    if: >-
      !(github.event.issue || github.event.pull_request) ||
      (github.event.issue.pull_request || github.event.pull_request.head.repo.full_name == github.repository) &&
      (github.event_name == 'pull_request' || contains(github.event.comment.body, 'pp:tail-checklist') ||
      contains(github.event.comment.body || github.event.review.body, 'follow-up') ||
      contains(github.event.comment.body || github.event.review.body, 'followup'))
    # Each pull request has a queue of its own.
    concurrency: tail-issues-${{ github.event.pull_request.number || github.event.issue.number || github.event_name }}
    runs-on: ubuntu-latest
    steps:
      # The job can write, so it builds main and never a pull request's code.
      - uses: actions/checkout@v7
        with: { ref: main, persist-credentials: false }
      - uses: ./
        with:
          source: conversation
