# Tells Slack, and the owners of the code, when the default branch breaks.
# The variable SLACK_OWNERS may map names in CODEOWNERS to Slack's mentions: {"@acme/cart": "<!subteam^S0123456>"}
name: Report a broken branch
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
permissions: {}

jobs:
  tell:
    # A fork's branch can have the same name, but its runs are never a push here.
    if: >-
      contains(fromJSON('["failure", "cancelled"]'), github.event.workflow_run.conclusion) &&
      contains(fromJSON('["push", "schedule"]'), github.event.workflow_run.event) &&
      github.event.workflow_run.head_branch == github.event.repository.default_branch
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: write, contents: read, issues: read, pull-requests: read }
    steps:
      - id: analyze
        uses: OWNER/faultline@v1
      # New failures come first, so this speaks when the branch breaks, and not for each push while it stays red.
      - if: >-
          steps.analyze.outputs.status == 'analyzed' && steps.analyze.outputs.transient != 'true' &&
          fromJSON(steps.analyze.outputs.analysis).metadata.origin != 'pre_existing'
        name: Tell Slack
        env:
          WEBHOOK: ${{ secrets.SLACK_WEBHOOK_URL }}
          MENTIONS: ${{ vars.SLACK_OWNERS || '{}' }}
          REPORT: ${{ steps.analyze.outputs.report-file }}
          BRANCH: ${{ github.event.workflow_run.head_branch }}
          RUN_URL: ${{ github.event.workflow_run.html_url }}
        shell: bash
        run: |
          jq --argjson mentions "$MENTIONS" '
            # Escaped, text from a log or a commit cannot mention anyone, or hide a link behind a label.
            def plain: gsub("&"; "&amp;") | gsub("<"; "&lt;") | gsub(">"; "&gt;");
            .analyses[0] | { unfurl_links: false, text: [
              "<\(env.RUN_URL)|\(env.BRANCH | plain) is broken>: \(.root_cause | plain)",
              (.fix_summary | plain),
              (.metadata.broken_by // empty | "Broken by <\(.url)|\(.sha[:7])> from \(.author | plain): \(.title | plain)"),
              (.metadata.broken_in // empty | "Broken by one of <\(.url)|\(.commits) commits>"),
              (.metadata.owners // empty | "Owners: \(map($mentions[.] // plain) | join(", "))")
            ] | join("\n") }' "$REPORT" | curl --fail --silent --show-error --json @- "$WEBHOOK"
