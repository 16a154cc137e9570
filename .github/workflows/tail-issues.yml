# Files the follow-ups of merged pull requests as issues.
#
# To use it in your repository, copy this file and replace the two lines marked
# below with one:
#
#       - uses: <owner>/tail-issues@v1
name: tail-issues

on:
  push:
    branches: [main]
  # Catches what a push misses, such as a merge made by another workflow.
  # GitHub delays schedules most at the top of the hour.
  schedule:
    - cron: "23 * * * *"
  workflow_dispatch:
    inputs:
      dry-run:
        description: Show what would be filed, and write nothing
        type: boolean
        default: false
      pull-requests:
        description: Only these pull requests, at any age (such as 12, 34)
        type: string

permissions:
  contents: write # The ref that lets only one run file a finding.
  issues: write
  pull-requests: write

# A job cancelled while it files an issue can leave a case for a person.
concurrency:
  group: tail-issues
  cancel-in-progress: false

jobs:
  file:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7 # Replace this line
      - uses: ./ # and this one.
        with:
          source: markdown
          language: en
          # Well under timeout-minutes, so that the run ends by itself.
          time-limit: 20m
          dry-run: ${{ inputs.dry-run }}
          pull-requests: ${{ inputs.pull-requests }}
