import { typeOf, type FailureType, type Severity, type Subtype } from '../schema/taxonomy.js';

const BY_TYPE: Record<FailureType, Severity> = {
  dependency_version_mismatch: 'Medium',
  dependency_missing: 'High',
  missing_environment_variable: 'High',
  test_assertion_failure: 'Medium',
  compilation_error: 'High',
  permission_error: 'High',
  network_timeout: 'Medium',
  runtime_exception: 'High',
  workflow_syntax_error: 'High',
  unknown_error: 'Medium',
};

const BY_SUBTYPE: Partial<Record<Subtype, Severity>> = {
  lint: 'Low',
  format: 'Low',
  policy_check: 'Low',
  broken_links: 'Low',
  stale_generated_files: 'Low',
  upstream_job_failed: 'Low',
  cancelled: 'Low',
  runner_lost: 'Low',
  docs_build: 'Medium',
  job_timeout: 'Medium',
  api_error: 'Medium',
  git_error: 'Medium',
  program_error: 'Medium',
  invalid_workflow: 'Critical',
  billing: 'Critical',
};

export function severityOf(subtype: Subtype): Severity {
  return BY_SUBTYPE[subtype] ?? BY_TYPE[typeOf(subtype)];
}
