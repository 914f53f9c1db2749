import { groupBy } from '../base/lists.js';
import { code, listOf } from '../base/prose.js';
import type { RunRecord } from '../model/run.js';
import type { Standing } from '../model/standing.js';

const MAX_NAMES = 5;
/** By conclusion: of one run, and of several. Any other is a failure. */
const STATES: Record<string, readonly [string, string]> = {
  going: ['is still going', 'are still going'],
  success: ['passed', 'passed'],
  neutral: ['passed', 'passed'],
  skipped: ['was skipped', 'were skipped'],
  cancelled: ['was cancelled', 'were cancelled'],
  stale: ['never ended', 'never ended'],
  action_required: ['waits for approval', 'wait for approval'],
};
const FAILED = ['failed', 'failed'] as const;

/** A sentence for each commit that the runs are of, and one if the newest is not the user's. */
export function standingSentences({ of, runs, local }: Standing): string[] {
  const sentences = groupBy(runs, ({ headSha }) => headSha).map((ofCommit, index) => {
    const commit = short(ofCommit[0].headSha);
    const where =
      index > 0
        ? `At the earlier commit ${commit}`
        : 'commit' in of
          ? `At commit ${commit}`
          : `On ${nameOf(of)}, at ${commit}`;
    return `${where}: ${statesOf(ofCommit)}.`;
  });
  if (!local || runs[0]?.headSha === local.sha) return sentences;
  const why = local.isUnpushed ? ', which differs from what was pushed' : '';
  return [...sentences, `The latest runs are of another commit than your local one, ${short(local.sha)}${why}.`];
}

export function nameOf(of: Standing['of']): string {
  if ('branch' in of) return `branch ${code(of.branch)}`;
  return 'pull' in of ? `pull request ${of.pull}` : `commit ${short(of.commit)}`;
}

/** "`CI` failed; `Lint` and `Docs` passed". */
export function statesOf(runs: readonly RunRecord[]): string {
  const stateOf = ({ conclusion = 'going' }: RunRecord) => STATES[conclusion] ?? FAILED;
  const labelOf = ({ workflowName, event }: RunRecord) =>
    code(workflowName) +
    (runs.some((run) => run.workflowName === workflowName && run.event !== event) ? ` (${event})` : '');
  const clauses = groupBy(runs, (run) => stateOf(run)[0]).map(
    (alike) => `${listOf(alike.map(labelOf), MAX_NAMES)} ${stateOf(alike[0])[alike.length > 1 ? 1 : 0]}`,
  );
  return clauses.join('; ');
}

function short(sha: string): string {
  return sha.slice(0, 7);
}
