import type { RunJob } from '../../model/run.js';
import type { Limits } from '../../sources/run/api.js';
import type { GitHubClient } from './client.js';
import { isServerFault } from './errors.js';
import { toJob } from './records.js';

/** GitHub answers 502 to a page that takes it too long, however often it is asked. So each retry asks for less. */
const PAGE_SIZES = [50, 25, 10];
const MAX_JOBS = 2000;

interface Where {
  owner: string;
  repo: string;
  run_id: number;
  request: Limits;
}

export async function listJobs(
  client: GitHubClient,
  where: Where,
  attempt: number | 'all',
  [size = 1, ...smaller] = PAGE_SIZES,
): Promise<RunJob[]> {
  const { actions } = client.octokit.rest;
  const request = smaller.length > 0 ? { ...where.request, retries: 0 } : where.request;
  const list = async (page: number) => {
    const query = { ...where, request, per_page: size, page };
    const { data } = await (attempt === 'all'
      ? actions.listJobsForWorkflowRun({ ...query, filter: 'all' })
      : actions.listJobsForWorkflowRunAttempt({ ...query, attempt_number: attempt }));
    return data;
  };
  try {
    // The first page tells how many more there are, so those can be fetched together.
    const first = await list(1);
    const length = Math.ceil(Math.min(first.total_count, MAX_JOBS) / (first.jobs.length || size)) - 1;
    const others = await Promise.all(Array.from({ length }, (_, index) => list(index + 2)));
    return withoutOtherChecks([first, ...others].flatMap(({ jobs }) => jobs.map(toJob)));
  } catch (error) {
    if (smaller.length === 0 || !isServerFault(error)) throw error;
    return listJobs(client, where, attempt, smaller);
  }
}

/** A check run that some action made can be listed as a job. Only beside real jobs does its bareness give it away. */
function withoutOtherChecks(jobs: RunJob[]): RunJob[] {
  const real = jobs.filter(({ steps, labels, runnerName }) => steps.length + labels.length + runnerName.length > 0);
  return real.length > 0 ? real : jobs;
}
