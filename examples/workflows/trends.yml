# Reports on the last 30 days of runs each morning, and uploads the history that every diagnosis then consults.
name: CI trends
on:
  schedule:
    - cron: '17 5 * * *'
  workflow_dispatch:
permissions: {}
concurrency: faultline-trends

jobs:
  trends:
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: read, contents: read, issues: write }
    steps:
      - id: trends
        uses: OWNER/faultline@v1
        with:
          mode: trends
          timeout-seconds: 900
          fail-on-error: true
      - uses: actions/upload-artifact@v7
        with:
          name: faultline-history
          path: ${{ steps.trends.outputs.history-file }}
          # Each upload holds all 90 days, and only the latest is read.
          retention-days: 14

      # Optional. Without this step, the job needs no `issues: write`.
      - name: Keep one issue up to date
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          REPORT: ${{ steps.trends.outputs.markdown-file }}
        run: |
          # Only those who may triage can set a label, so no stranger's issue is taken for this one.
          gh label create ci-trends --description='The report on flaky tests and costly failures' --force
          number=$(gh issue list --label=ci-trends --json=number --jq='.[0].number // empty')
          if [ -n "$number" ]; then
            gh issue edit "$number" --body-file="$REPORT"
          else
            gh issue create --title='CI trends' --label=ci-trends --body-file="$REPORT"
          fi
