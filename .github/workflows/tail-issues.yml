# The README's workflow, with this repository's own copy of the action in its
# steps. A test in demo/ keeps the two the same.
name: tail-issues
on:
  pull_request: { types: [opened, edited, ready_for_review, closed, unlabeled] }
  pull_request_review: { types: [submitted, edited] }
  pull_request_review_comment: { types: [created, edited] }
  issue_comment: { types: [created, edited] } # A tick is an edit.
  issues: { types: [edited] } # A tick in the overview.
  push: { branches: [main] } # Your default branch. Each push catches up on all that changed.
  workflow_dispatch:
permissions: { contents: write, issues: write, pull-requests: write }
jobs:
  file:
    # Saves minutes: no runner starts for plain issues, forks' read-only events, drafts or most small talk.
    if: >-
      !(github.event.issue || github.event.pull_request) ||
      github.event_name == 'issues' && contains(github.event.issue.body, 'pp:tail-overview') ||
      (github.event.issue.pull_request || github.event.pull_request.head.repo.full_name == github.repository) &&
      !(github.event.issue.draft || github.event.pull_request.draft) && (
        github.event_name == 'pull_request' && (!github.event.label || github.event.label.name == 'hold') &&
          !(github.event.action == 'closed' && github.event.pull_request.merged &&
            github.event.pull_request.base.ref == github.event.repository.default_branch) ||
        contains(github.event.comment.body, 'pp:tail-checklist') ||
        contains(github.event.comment.body || github.event.review.body, 'follow') &&
          contains(github.event.comment.body || github.event.review.body, 'up') ||
        contains(github.event.comment.body || github.event.review.body, 'отдельн') &&
          contains(github.event.comment.body || github.event.review.body, 'задач'))
    concurrency:
      group: tail-issues-${{ github.event.pull_request.number || github.event.issue.number || 'scan' }}
      queue: max
    runs-on: ubuntu-latest
    steps:
      # The job can write, so it builds main and never a pull request's code.
      - uses: actions/checkout@v7
        with: { ref: main, persist-credentials: false }
      - uses: ./
        with:
          source: conversation
          overview: true
