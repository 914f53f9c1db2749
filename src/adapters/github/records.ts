// GitHub's answers, reduced to Faultline's own types.
import type { RestEndpointMethodTypes } from '@octokit/rest';
import type { ChangedFile } from '../../model/change.js';
import type { JobAnnotation, PullRequest, RunJob, RunRecord } from '../../model/run.js';
import { NO_FILE } from '../../sources/run/jobs/job.js';
import { queuedPullRequest } from '../../sources/run/pull-request.js';

type Actions = RestEndpointMethodTypes['actions'];
type ApiRun = Actions['getWorkflowRun']['response']['data'];
type ApiJob = Actions['listJobsForWorkflowRun']['response']['data']['jobs'][number];
type ApiAnnotation = RestEndpointMethodTypes['checks']['listAnnotations']['response']['data'][number];

interface ListedPull {
  number: number;
  head?: { sha: string };
  base?: { ref: string; repo?: { id: number } };
}

/** A job that "started" this long before it was created did so in an earlier attempt. Less may be clock skew. */
const CARRY_OVER_MS = 5000;

/** The types promise a repository in many places, but a deleted fork has none. Its name is then empty. */
export function repositoryName(repository: { full_name: string } | null | undefined): string {
  return repository?.full_name ?? '';
}

export function toRun(run: ApiRun, { owner, repo }: { owner: string; repo: string }): RunRecord {
  // A run can be analysed without these, so an answer that lacks them is no error.
  const { path = NO_FILE, event = '', html_url: url = '' } = run as Partial<ApiRun>;
  const head = repositoryName(run.head_repository);
  const attempt = run.run_attempt ?? 1;
  const workflowPath = path.split('@')[0] ?? path;
  return {
    owner,
    repo,
    runId: run.id,
    attempt,
    latestAttempt: attempt,
    url,
    event,
    conclusion: run.conclusion ?? undefined,
    createdAt: Date.parse(run.created_at),
    updatedAt: timeOf(run.updated_at),
    workflowId: run.workflow_id,
    // A `run-name` takes the place of both the name and the title.
    workflowName: run.name && run.name !== run.display_title ? run.name : workflowPath,
    runName: run.name ?? undefined,
    workflowPath,
    headSha: run.head_sha,
    headBranch: run.head_branch ?? '',
    headRepository: head,
    fromFork: head !== (repositoryName(run.repository) || `${owner}/${repo}`),
    pullRequest: pullRequestIn(run, event),
  };
}

function pullRequestIn(run: ApiRun, event: string): PullRequest | undefined {
  if (event === 'merge_group') return queuedPullRequest(run.head_branch ?? '', run.head_sha);
  // The list has every open pull request from the branch, also those into forks, and whatever started the run.
  if (event !== 'push' && !event.startsWith('pull_request')) return undefined;
  const home = (run as Partial<ApiRun>).repository?.id;
  const listed: readonly ListedPull[] = run.pull_requests ?? [];
  const pulls = listed.filter(({ base }) => home === undefined || (base?.repo?.id ?? home) === home);
  return choosePullRequest(pulls, run.head_sha);
}

/** Of a branch's pull requests, the one at this commit, or else one that has moved on from it. */
export function choosePullRequest(pulls: readonly ListedPull[], headSha: string): PullRequest | undefined {
  const pull = pulls.find(({ head }) => head?.sha === headSha) ?? pulls[0];
  return pull && { number: pull.number, headSha: pull.head?.sha ?? headSha, baseBranch: pull.base?.ref, queued: false };
}

export function toJob(job: ApiJob): RunJob {
  const { labels = [] } = job as Partial<ApiJob>;
  return {
    id: job.id,
    name: job.name,
    attempt: job.run_attempt ?? 1,
    url: job.html_url ?? '',
    conclusion: job.conclusion ?? undefined,
    startedAt: timeOf(job.started_at),
    completedAt: timeOf(job.completed_at),
    steps: (job.steps ?? []).map((step) => ({
      number: step.number,
      name: step.name,
      conclusion: step.conclusion ?? undefined,
      startedAt: timeOf(step.started_at),
      completedAt: timeOf(step.completed_at),
    })),
    labels,
    runnerName: job.runner_name ?? '',
    carriedOver: Date.parse(job.created_at) - Date.parse(job.started_at) > CARRY_OVER_MS,
  };
}

export function toAnnotation({ path, start_line, annotation_level: level, message }: ApiAnnotation): JobAnnotation {
  return {
    path: path || NO_FILE,
    line: start_line,
    level: level === 'failure' || level === 'warning' ? level : 'notice',
    message: message ?? '',
  };
}

export function toChangedFile(file: {
  filename: string;
  status: string;
  changes?: number;
  patch?: string;
  previous_filename?: string;
}): ChangedFile {
  const { filename: path, status, changes, patch, previous_filename } = file;
  return {
    path,
    from: status === 'renamed' ? previous_filename : undefined,
    status: status === 'added' || status === 'removed' ? status : 'modified',
    // A file that only moved has no patch either.
    patch: patch ?? (changes === 0 && status !== 'modified' ? '' : undefined),
  };
}

function timeOf(text: string | null | undefined): number | undefined {
  return text ? Date.parse(text) : undefined;
}
