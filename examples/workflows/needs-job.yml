# Explains a failure from one more job at the end of the workflow.
name: CI
on: [pull_request]
permissions: { contents: read }

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - run: npm ci && npm test

  diagnose:
    needs: [test]
    # failure() sees every ancestor. The rest catches a job that timed out, and clears a report after a green re-run.
    if: always() && (failure() || contains(needs.*.result, 'cancelled') || github.run_attempt > 1)
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: write, contents: read, issues: read, pull-requests: read }
    steps:
      - id: analyze
        uses: OWNER/faultline@v1
      - if: steps.analyze.outputs.failure-type == 'dependency_version_mismatch'
        # Outputs hold log text, so they reach a script through the environment, never through an expression in `run`.
        env:
          ANALYSIS: ${{ steps.analyze.outputs.analysis }}
        run: jq .fix_steps <<< "$ANALYSIS"
