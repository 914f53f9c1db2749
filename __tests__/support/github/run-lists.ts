import { NOT_FOUND, paged, type ApiRequest, type Reply } from './route.js';
import { OWNER, REPO, type FakeRun, type World } from './world.js';

/** A filtered list ends here, though its count goes on. */
const MAX_RESULTS = 1000;

/** The latest attempt of each run that the filters leave, newest first. */
export function listRuns(request: ApiRequest, world: World, toJson: (run: FakeRun, world: World) => unknown): Reply {
  const { owner, repo, workflow_id, branch, head_sha, status, created } = request.params;
  if (owner !== OWNER || repo !== REPO) return NOT_FOUND;
  const [from = -Infinity, to = Infinity] = created?.split('..').map(Date.parse) ?? [];
  const latest = new Map(world.runs.toSorted((a, b) => a.attempt - b.attempt).map((run) => [run.id, run]));
  const runs = [...latest.values()]
    .filter((run) => [undefined, String(run.workflowId), run.path.split('/').at(-1)].includes(workflow_id))
    .filter((run) => run.headBranch === (branch ?? run.headBranch) && run.headSha === (head_sha ?? run.headSha))
    .filter(({ conclusion }) => [undefined, conclusion, conclusion ? 'completed' : 'in_progress'].includes(status))
    .map((run) => ({ run, time: Date.parse(run.createdAt) }))
    .filter(({ time }) => time >= from && time <= to)
    .sort((a, b) => b.time - a.time);
  return paged(request, runs.slice(0, MAX_RESULTS), (page) => ({
    total_count: runs.length,
    workflow_runs: page.map(({ run }) => toJson(run, world)),
  }));
}
