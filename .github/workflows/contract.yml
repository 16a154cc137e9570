# Tries the action's assumptions on github.com, and then files one real finding.
# It writes to the repository that it is given: see docs/contract.md.
name: Contract

on:
  workflow_dispatch:
    inputs:
      repository:
        description: A scratch repository, as owner/name. Issues, pull requests and a commit will stay in it
        type: string
        required: true

permissions: {}

# The tests take the repository's newest issues and pull requests for their own.
concurrency:
  group: contract
  cancel-in-progress: false

env:
  TAIL_ISSUES_CONTRACT_REPOSITORY: ${{ inputs.repository }}

jobs:
  read-only-token:
    # A workflow's token reaches no other repository.
    if: inputs.repository == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      issues: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - run: go test -count=1 -v -run ReadOnlyToken ./internal/contract
        env:
          TAIL_ISSUES_CONTRACT_READ_TOKEN: ${{ github.token }}

  contract:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      issues: write
      pull-requests: write
    env:
      TAIL_ISSUES_CONTRACT_TOKEN: ${{ secrets.CONTRACT_TOKEN || github.token }}
      TRIAL: ${{ github.run_id }}-${{ github.run_attempt }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - name: Test the assumptions
        run: go test -count=1 -v -timeout 40m ./internal/contract

      - name: Merge a pull request with a follow-up
        id: pull
        # One broken assumption should not hide whether the action works.
        if: ${{ !cancelled() }}
        run: .ci/one-finding merge "$TRIAL" >>"$GITHUB_OUTPUT"
      - name: File it
        id: first
        if: ${{ !cancelled() && steps.pull.outcome == 'success' }}
        uses: ./
        with:
          source: conversation
          repository: ${{ inputs.repository }}
          github-token: ${{ env.TAIL_ISSUES_CONTRACT_TOKEN }}
          pull-requests: ${{ steps.pull.outputs.number }}
          # An app has no role in a repository.
          trusted-authors: ${{ steps.pull.outputs.author }}
      - name: Check that there is exactly one issue
        id: filed
        if: ${{ !cancelled() && steps.first.outcome == 'success' }}
        env:
          PULL: ${{ steps.pull.outputs.number }}
          CREATED: ${{ steps.first.outputs.created }}
        run: |
          issue=$(.ci/one-finding check "$TRIAL")
          diff <(echo "[$issue]") <(echo "$CREATED")
          .ci/one-finding state "$PULL" >"$RUNNER_TEMP/state"
      - name: Run again
        id: second
        if: ${{ !cancelled() && steps.filed.outcome == 'success' }}
        uses: ./
        with:
          source: conversation
          repository: ${{ inputs.repository }}
          github-token: ${{ env.TAIL_ISSUES_CONTRACT_TOKEN }}
          pull-requests: ${{ steps.pull.outputs.number }}
          trusted-authors: ${{ steps.pull.outputs.author }}
      - name: Check that the second run wrote nothing
        if: ${{ !cancelled() && steps.second.outcome == 'success' }}
        env:
          PULL: ${{ steps.pull.outputs.number }}
          CREATED: ${{ steps.second.outputs.created }}
        run: |
          diff <(echo "[]") <(echo "$CREATED")
          .ci/one-finding state "$PULL" | diff "$RUNNER_TEMP/state" -
      - name: Clean up
        if: always()
        run: .ci/one-finding tidy "$TRIAL"
