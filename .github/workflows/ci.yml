name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-go@v7
        with:
          go-version-file: go.mod
      - uses: actions/cache@v6
        with:
          path: ~/.cache/tail-issues
          key: tools-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('.ci/install-tools', 'go.mod') }}
      - run: bash .ci/run
      # .ci/run builds on a stand-in base; this is the build that users get.
      - name: Build the image with Docker
        run: |
          docker build --tag tail-issues .
          docker run --rm tail-issues --version
