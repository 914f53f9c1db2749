name: CI
on:
  pull_request:
  push:
    branches: [main]
permissions: { contents: read }

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Set up Go, which .ci/run installs actionlint with
        uses: actions/setup-go@v6
        with: { go-version: stable, cache: false }
      - run: bash .ci/run

  diagnose:
    needs: [check]
    if: always() && (failure() || contains(needs.*.result, 'cancelled') || github.run_attempt > 1)
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: write, contents: read, issues: read, pull-requests: read }
    steps:
      - uses: actions/checkout@v6
        with: { persist-credentials: false }
      - uses: ./
