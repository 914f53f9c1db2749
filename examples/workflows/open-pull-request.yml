# Opens a pull request with the patches that are safe to apply unreviewed.
# The repository's settings must allow GitHub Actions to create pull requests.
# A pull request opened with GITHUB_TOKEN does not start its CI unaided: see docs/recipes.md.
name: Propose a fix
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
permissions: {}

jobs:
  propose:
    # Never for a fork, a merge queue's branch, or a branch that this workflow made.
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      github.event.workflow_run.event != 'merge_group' &&
      !startsWith(github.event.workflow_run.head_branch, 'faultline/')
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: write, contents: write, issues: read, pull-requests: write }
    steps:
      - id: analyze
        uses: OWNER/faultline@v1
      # The code is patched and pushed, and never run.
      - if: steps.analyze.outputs.patch-file != ''
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - if: steps.analyze.outputs.patch-file != ''
        name: Open the pull request
        # Log text and branch names reach the script only through files and quoted variables.
        env:
          GH_TOKEN: ${{ github.token }}
          PATCH: ${{ steps.analyze.outputs.patch-file }}
          REPORT: ${{ steps.analyze.outputs.report-file }}
          BASE: ${{ github.event.workflow_run.head_branch }}
          BRANCH: faultline/run-${{ github.event.workflow_run.id }}-${{ github.event.workflow_run.run_attempt }}
        run: |
          fixed='[.analyses[] | select(.metadata.auto_apply)]'
          title=$(jq -r "$fixed"' | .[0].fix_summary[:200]' "$REPORT")
          # Indented, the text is a code block, in which nothing is a link or a mention.
          jq -r "$fixed"' | .[] | .root_cause, .fix_summary, ""' "$REPORT" | sed 's/^/    /' > "$RUNNER_TEMP/body.md"

          git switch --create "$BRANCH"
          git apply --index "$PATCH"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message='Apply the fix that Faultline found'
          git push origin "$BRANCH"
          gh pr create --base="$BASE" --head="$BRANCH" --title="$title" --body-file="$RUNNER_TEMP/body.md"
