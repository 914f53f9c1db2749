// What sets each subtype apart, for every stage that has to know.
import { typeOf, type FailureType, type Severity, type Subtype } from '../schema/taxonomy.js';

export type Trait =
  /** A test's own verdict. */
  | 'test'
  /** A compiler's verdict on the source. */
  | 'source'
  /** One step can run it beside other checks, and its failure does not bring about theirs. */
  | 'independent'
  /** It says how a program died, but not why. */
  | 'openEnded'
  /** Its line is plain, but its type is a matter of judgement: the real cause often lies one level down. */
  | 'unsettled'
  /** Anything else that passes in one attempt and fails in another had something changed: a secret, a label. */
  | 'canFlake'
  /** This is how a dependency's new version shows itself in code that has not changed. */
  | 'fromUpgrade'
  /** Each shell and compiler has its own words for it, and the name of what is missing says it all. */
  | 'toldByName'
  /** Something is not there, which an earlier step may have failed to make. */
  | 'wantsOutput'
  /** The workflow is what has to change. */
  | 'inWorkflow'
  /** No line of the workflow has anything to do with it. */
  | 'outsideWorkflow'
  /** No log says more about it, so no model is asked. */
  | 'beyondLog';

interface Traits {
  title: string;
  severity: Severity;
  is?: readonly Trait[];
}

const BY_TYPE: Record<FailureType, Traits> = {
  dependency_version_mismatch: { title: 'Dependency version mismatch', severity: 'Medium' },
  dependency_missing: { title: 'Missing dependency', severity: 'High' },
  missing_environment_variable: { title: 'Missing variable or secret', severity: 'High', is: ['inWorkflow'] },
  test_assertion_failure: { title: 'Failed check', severity: 'Medium' },
  compilation_error: { title: 'Build error', severity: 'High' },
  permission_error: { title: 'Access refused', severity: 'High' },
  network_timeout: { title: 'Network failure', severity: 'Medium', is: ['canFlake'] },
  runtime_exception: { title: 'Runtime error', severity: 'High' },
  workflow_syntax_error: { title: 'Workflow error', severity: 'High', is: ['inWorkflow'] },
  unknown_error: { title: 'Unknown cause', severity: 'Medium' },
};

/** Where a subtype differs from its type, or adds to it. */
const BY_SUBTYPE: Partial<Record<Subtype, Partial<Traits>>> = {
  lockfile_out_of_date: { title: 'Lockfile out of date' },
  checksum_mismatch: { title: 'Checksum mismatch' },
  api_incompatible: { is: ['fromUpgrade'] },
  module_not_found: { is: ['fromUpgrade'] },
  command_not_found: { is: ['toldByName', 'inWorkflow'] },
  system_library: { is: ['toldByName', 'inWorkflow'] },
  assertion: { title: 'Failed test', is: ['test', 'independent', 'canFlake'] },
  snapshot: { title: 'Snapshot mismatch', is: ['test', 'independent', 'canFlake'] },
  test_error: { title: 'Failed test', is: ['test', 'openEnded', 'canFlake', 'fromUpgrade'] },
  test_timeout: { title: 'Test timeout', is: ['test', 'canFlake'] },
  coverage_threshold: { title: 'Coverage too low' },
  stale_generated_files: { severity: 'Low', is: ['independent'] },
  security_audit: { title: 'Failed security audit', is: ['independent'] },
  broken_links: { severity: 'Low', is: ['independent'] },
  policy_check: { severity: 'Low' },
  syntax: { title: 'Syntax error', is: ['source'] },
  type_check: { title: 'Type error', is: ['source', 'independent', 'fromUpgrade'] },
  compile: { is: ['source', 'fromUpgrade'] },
  lint: { title: 'Lint error', severity: 'Low', is: ['independent'] },
  format: { title: 'Unformatted code', severity: 'Low', is: ['independent'] },
  docs_build: { severity: 'Medium', is: ['independent'] },
  bundle: { is: ['unsettled'] },
  build_config: { is: ['unsettled'] },
  token_scope: { is: ['inWorkflow'] },
  billing: { title: 'Billing problem', severity: 'Critical', is: ['outsideWorkflow', 'beyondLog'] },
  uncaught_exception: { is: ['openEnded', 'unsettled', 'canFlake', 'fromUpgrade'] },
  crash: { title: 'Crash', is: ['unsettled', 'canFlake'] },
  out_of_memory: { title: 'Out of memory', is: ['canFlake'] },
  disk_full: { title: 'Disk full' },
  job_timeout: { title: 'Job timeout', severity: 'Medium', is: ['canFlake', 'inWorkflow', 'beyondLog'] },
  runner_lost: { title: 'Runner lost', severity: 'Low', is: ['beyondLog'] },
  api_error: { title: 'Request refused', severity: 'Medium', is: ['unsettled'] },
  git_error: { severity: 'Medium' },
  program_error: { severity: 'Medium' },
  invalid_workflow: { severity: 'Critical', is: ['beyondLog'] },
  invalid_input: { is: ['unsettled'] },
  wrong_path: { title: 'Missing file or folder', is: ['unsettled', 'wantsOutput'] },
  upstream_job_failed: { title: 'Another job failed', severity: 'Low', is: ['outsideWorkflow', 'beyondLog'] },
  cancelled: { title: 'Cancelled', severity: 'Low', is: ['outsideWorkflow', 'beyondLog'] },
  no_output: { is: ['canFlake', 'beyondLog'] },
  unrecognized: { is: ['canFlake'] },
};

const BY_NAME = new Map(Object.entries(BY_SUBTYPE));

export function has(subtype: Subtype, trait: Trait): boolean {
  return [BY_SUBTYPE[subtype], BY_TYPE[typeOf(subtype)]].some((traits) => traits?.is?.includes(trait));
}

export function severityOf(subtype: Subtype): Severity {
  return BY_SUBTYPE[subtype]?.severity ?? BY_TYPE[typeOf(subtype)].severity;
}

/** A saved report may hold any subtype, or none. */
export function titleFor(type: FailureType, subtype: string): string {
  return BY_NAME.get(subtype)?.title ?? BY_TYPE[type].title;
}
