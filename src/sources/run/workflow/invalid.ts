import { clip } from '../../../base/clip.js';
import { code, plural, sentence } from '../../../base/prose.js';
import type { Cause } from '../../../model/cause.js';
import type { Repository } from '../../../model/repository.js';
import { platformCause } from '../../../rank/stated.js';
import { MAX_EVIDENCE_CHARS, MAX_EVIDENCE_LINES } from '../../../schema/analysis.js';
import { toProblem, type Warn } from '../../../schema/problem.js';

/** What to do about the parser's commonest messages. */
const ADVICE: readonly (readonly [cue: string, fix: string])[] = [
  ['Unexpected value', 'correct the spelling or indentation of that key or value, or remove it'],
  ['depends on unknown job', 'name the id of an existing job in `needs`'],
  ['cycle in the dependency graph', 'break the circle of `needs`'],
  ['no dependencies', 'leave at least one job without `needs`'],
  ['Required property is missing', 'add the missing key'],
  ['Unrecognized named-value', 'use only the contexts that are available to that key, and put text in single quotes'],
  ['Unrecognized function', 'correct the name of the function'],
  ['Unexpected symbol', 'correct the expression, in which text takes single quotes'],
  ['already defined', 'remove or rename the repeated key'],
  ['Unable to find reusable workflow', 'correct the path of the called workflow'],
  [
    'workflow_call key is not defined',
    'call a workflow that has `workflow_call` under `on`, or add that to the one called',
  ],
  ['is required, but not provided', 'pass what is missing under `with` or `secrets`'],
  ['is not defined in the referenced workflow', 'correct the name, or declare it in the called workflow'],
];

const IF_NEW = " If it is newer than Faultline's parser, the annotation on the run's page has the real reason.";

/** Explains a run that failed with no jobs. GitHub's API gives no reason, so the workflow is parsed again. */
export async function diagnoseWorkflow(path: string, repository: Pick<Repository, 'read'>, warn: Warn): Promise<Cause> {
  const { mayBeNew, workflowErrors } = await import('./errors.js');
  const found = await workflowErrors(path, repository).catch((error: unknown) => {
    warn(toProblem(error));
    return [];
  });
  const certain = found.filter(({ message }) => !mayBeNew(message));
  const isSure = certain.length > 0;
  const errors = isSure ? certain : found;
  const [first, ...others] = errors;
  if (!first) return unexplainedRun(path, { hasJobs: false });

  const { file, message } = first;
  const line = first.line ?? 1;
  const advice = ADVICE.find(([cue]) => message.includes(cue))?.[1] ?? 'correct the YAML';
  const more = others.length > 0 ? ` The parser finds ${plural(others.length, 'more error')}.` : '';
  return platformCause({
    subtype: 'invalid_workflow',
    confidence: isSure ? 0.95 : 0.6,
    cause: `${code(file)} ${isSure ? 'is' : 'seems'} invalid at line ${line}, so no job started: ${sentence(message)}${more}`,
    fix: `At line ${line} of ${code(file)}, ${advice}.${isSure ? '' : IF_NEW}`,
    evidence: errors.map((error) => error.message),
    locations: errors
      .slice(0, MAX_EVIDENCE_LINES)
      .map((error) => ({ ...error, message: clip(error.message, MAX_EVIDENCE_CHARS) })),
  });
}

/** A run that failed though no job did, and whose workflow is valid. */
export function unexplainedRun(path: string, { hasJobs }: { hasJobs: boolean }): Cause {
  return platformCause({
    subtype: 'no_output',
    confidence: 0.2,
    severity: hasJobs ? 'High' : 'Critical',
    evidence: [],
    cause: `The run of ${code(path)} failed ${hasJobs ? 'though none of its jobs did' : 'before any job started'}, and GitHub's API does not say why.`,
    next: "Read the annotation on the run's page. The usual reasons are an error in another repository's workflow, an action or permission that the repository does not allow, and a matrix that cannot be evaluated.",
  });
}
