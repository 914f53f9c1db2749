# Asks Claude for a second opinion, logging in with GitHub's OIDC token so that there is no key to store.
name: Diagnose
on:
  workflow_run:
    workflows: [CI]
    types: [completed]
permissions: {}

jobs:
  diagnose:
    if: github.event.workflow_run.conclusion != 'success' || github.event.workflow_run.run_attempt > 1
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: write, contents: read, id-token: write, issues: read, pull-requests: read }
    steps:
      - uses: OWNER/faultline@v1
        with:
          anthropic-federation-rule-id: ${{ vars.ANTHROPIC_FEDERATION_RULE_ID }}
          anthropic-organization-id: ${{ vars.ANTHROPIC_ORGANIZATION_ID }}
          anthropic-service-account-id: ${{ vars.ANTHROPIC_SERVICE_ACCOUNT_ID }}
          anthropic-workspace-id: ${{ vars.ANTHROPIC_WORKSPACE_ID }} # if the rule covers several
