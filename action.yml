name: Faultline
description: Reads a failed run's logs and says what broke, where, and how to fix it.
branding:
  icon: activity
  color: red

inputs:
  github-token:
    description: The token that reads the run and writes the report.
    default: ${{ github.token }}
  run-id:
    description: The run to analyse. By default, the `workflow_run` event's run, or else this run.
  run-attempt:
    description: The attempt to analyse. With `run-id` alone, its latest.
  repository:
    description: The run's repository, as `owner/name`. By default, this one.
  log-file:
    description: Paths or globs, one a line, to analyse in place of downloaded logs. Reads plain text, `.gz` and `.zip`.
  artifacts:
    description: Globs for the names of artifacts that hold test reports, one a line, or `none`. `auto` takes those that a failed job uploaded and that look like reports.
    default: auto
  test-reports:
    description: Paths or globs, one a line, of test reports in the workspace. Reads JUnit XML, TRX, CTRF and SARIF.
  redact:
    description: More values to hide, one a line.
  jobs:
    description: Globs for the names of the jobs to analyse, one a line. `!` excludes. By default, all jobs.
  max-jobs:
    description: The most logs to read. Jobs past the cap are listed, not read.
    default: '50'
  anthropic-api-key:
    description: A key for Claude's second opinion. Without a login, no model is called.
  anthropic-federation-rule-id:
    description: "Logs in to Claude with GitHub's OIDC token, in place of a key. Needs `id-token: write`."
  anthropic-organization-id:
    description: The organization that the federation rule belongs to.
  anthropic-service-account-id:
    description: The service account that the federation rule logs in as.
  anthropic-workspace-id:
    description: The workspace to log in to, when the federation rule covers several.
  model:
    description: The Claude model to ask. By default, a current Sonnet.
  use-model:
    description: '`auto` asks Claude only where the rules are unsure. Also `always` and `never`.'
    default: auto
  max-model-calls:
    description: The most causes to ask Claude about.
    default: '5'
  trust-forks:
    description: Whether a fork's run may get model calls, suggestions and a `patch-file`.
    default: 'false'
  check-run:
    description: Whether to publish a check run. By default `true`, but `false` with `log-file`.
  check-name:
    description: The name of the check, and of its comment. By default, `Faultline / <workflow name>`.
  comment:
    description: Whether to keep one comment on the pull request up to date.
    default: 'false'
  suggestions:
    description: Whether to offer patches as one-click review suggestions.
    default: 'false'
  rules-file:
    description: The project's own rules, one a line, each a path or `owner/repo/path@ref`. Later files win. By default, `.github/faultline.yml` if it exists.
  history:
    description: Whether to consult other runs, open issues and the `faultline-history` artifact.
    default: 'true'
  mode:
    description: '`analyze` explains one run. `trends` reports on the flaky tests and the costliest failures of past runs.'
    default: analyze
  days:
    description: 'With `mode: trends`, how many days of runs to report on. At most 90.'
    default: '30'
  timeout-seconds:
    description: The time for the whole action. At the deadline it delivers what it has.
    default: '180'
  fail-on-error:
    description: Whether the step fails when Faultline can deliver no analysis.
    default: 'false'
  job-status:
    description: Tells Faultline whether an earlier step of its own job has failed. Leave it as it is.
    default: ${{ job.status }}

outputs:
  analysis:
    description: The first analysis with `analyses` and `summary` added, or the error envelope. Always JSON.
  status:
    description: '`analyzed`, `no_failures` or `error`.'
  failure-type:
    description: The first analysis's `failure_type`.
  subtype:
    description: The first analysis's `subtype`.
  severity:
    description: The first analysis's `severity`.
  confidence:
    description: The first analysis's `confidence`, from 0 to 1.
  root-cause:
    description: The first analysis's `root_cause`.
  fix-summary:
    description: The first analysis's `fix_summary`.
  transient:
    description: '`true` only when there is a cause, every cause is transient, and every failed job was read.'
  warnings:
    description: A JSON array of the parts that failed.
  report-file:
    description: A JSON file with every analysis (or the envelope) and the warnings, never shortened.
  markdown-file:
    description: The report as Markdown, for a chat message, an issue or a coding agent.
  trends-file:
    description: 'With `mode: trends`, a JSON file with the trends.'
  history-file:
    description: 'With `mode: trends`, the file to upload as the artifact `faultline-history`.'
  check-run-url:
    description: The check run's page. Empty when there is none.
  patch-file:
    description: A file for `git apply`, with the patches that are safe to apply unreviewed. Empty when there is none.

runs:
  using: node24
  main: dist/action.js
