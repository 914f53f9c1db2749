import { remarkAt } from '../../../model/placement.js';
import { has } from '../../../model/traits.js';
import type { Location } from '../../../schema/analysis.js';
import { lineAt } from '../edit.js';
import type { Scene } from '../scene.js';
import { child } from '../yaml.js';

export interface WorkflowLocation extends Location {
  /** The workflow is what has to change, and not merely where the failure showed. */
  atFault: boolean;
}

/** The failing step, for a cause that has no better place. A timeout is placed at its limit. */
export function locateInWorkflow({ site, failures: [first], source }: Scene): WorkflowLocation | undefined {
  const { subtype } = first;
  if (!site || has(subtype, 'outsideWorkflow')) return undefined;
  const { workflow, job, step } = site;
  const limits = subtype === 'job_timeout' ? [source && step, job].map((scope) => child(scope, 'timeout-minutes')) : [];
  const entry = limits.find(Boolean) ?? child(step, 'run') ?? child(step, 'uses') ?? job;
  return {
    file: workflow.path,
    line: lineAt(workflow.text, entry.offset).number,
    message: remarkAt(first, first.evidence[0].text),
    atFault: has(subtype, 'inWorkflow'),
  };
}
