import type { Location } from '../../../schema/analysis.js';
import { lineAt } from '../edit.js';
import type { Scene } from '../scene.js';
import { child } from '../yaml.js';

/** No line of the workflow has anything to do with these. */
const OUTSIDE_THE_WORKFLOW = new Set(['upstream_job_failed', 'cancelled', 'billing']);
/** Besides an error in the workflow itself, these are mended there. */
const FIXED_IN_THE_WORKFLOW = new Set([
  'command_not_found',
  'system_library',
  'job_timeout',
  'token_scope',
  'variable_unset',
  'secret_unset',
]);

export interface WorkflowLocation extends Location {
  /** The workflow is what has to change, and not merely where the failure showed. */
  atFault: boolean;
}

/** The failing step, for a cause that has no better place. A timeout is placed at its limit. */
export function locateInWorkflow({ site, analysis, source }: Scene): WorkflowLocation | undefined {
  const subtype = analysis.subtype ?? '';
  if (!site || OUTSIDE_THE_WORKFLOW.has(subtype)) return undefined;
  const { workflow, job, step } = site;
  const limits = subtype === 'job_timeout' ? [source && step, job].map((scope) => child(scope, 'timeout-minutes')) : [];
  const entry = limits.find(Boolean) ?? child(step, 'run') ?? child(step, 'uses') ?? job;
  return {
    file: workflow.path,
    line: lineAt(workflow.text, entry.offset).number,
    message: analysis.evidence[0] ?? analysis.root_cause,
    atFault: analysis.failure_type === 'workflow_syntax_error' || FIXED_IN_THE_WORKFLOW.has(subtype),
  };
}
