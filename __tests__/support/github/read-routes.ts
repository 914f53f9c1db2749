import { artifactRoutes, storedArtifact } from './artifact-routes.js';
import { commitRoutes, filesJson } from './commit-routes.js';
import { NOT_FOUND, paged, type ApiRequest, type Reply, type Routes } from './route.js';
import { listRuns } from './run-lists.js';
import { OWNER, REPO, type FakeJob, type FakePull, type FakeRun, type World } from './world.js';

const FULL_NAME = `${OWNER}/${REPO}`;
const WEB = `https://github.com/${FULL_NAME}`;
const MAX_INLINE_BYTES = 1024 * 1024;

export const readRoutes: Routes = {
  ...commitRoutes,
  'actions/get-workflow': ({ params }, { world }) => {
    const run = world.runs.find(({ workflowId }) => String(workflowId) === params.workflow_id);
    return run ? { json: { id: run.workflowId, name: run.name, path: run.path } } : NOT_FOUND;
  },
  ...artifactRoutes,
  'actions/get-workflow-run': (request, { world }) => withRun(world, request, (run) => ({ json: runJson(run, world) })),
  'actions/get-workflow-run-attempt': (request, { world }) =>
    withRun(world, request, (run) => ({ json: runJson(run, world) })),
  'actions/list-jobs-for-workflow-run-attempt': (request, { world }) =>
    withRun(world, request, (run) => jobsReply(request, world, [run])),
  'actions/list-jobs-for-workflow-run': (request, { world }) =>
    withRun(world, request, (run) =>
      jobsReply(request, world, request.params.filter === 'all' ? world.runs.filter(({ id }) => id === run.id) : [run]),
    ),

  'actions/list-workflow-runs': (request, { world }) => listRuns(request, world, runJson),
  'actions/list-workflow-runs-for-repo': (request, { world }) => listRuns(request, world, runJson),

  'actions/download-job-logs-for-workflow-run': ({ params }, { world, storageUrl }) =>
    findJob(world, params.job_id)
      ? { status: 302, headers: { location: `${storageUrl}/${params.job_id}?sig=signed-secret` } }
      : NOT_FOUND,

  storage: ({ url }, { world }) => {
    const artifact = storedArtifact(world, url.pathname);
    if (artifact) return artifact;
    const job = findJob(world, url.pathname.slice(1));
    return job?.log === undefined || job.conclusion === null
      ? {
          status: 404,
          headers: { 'content-type': 'application/xml' },
          bytes: '<Error><Code>BlobNotFound</Code></Error>',
        }
      : { headers: { 'content-type': 'text/plain' }, bytes: job.log };
  },

  'checks/list-annotations': (request, { world }) => {
    const annotations = findJob(world, request.params.check_run_id)?.annotations.map(
      ({ message, path = '.github', line = 1, level = 'failure' }) => ({
        path,
        start_line: line,
        end_line: line,
        annotation_level: level,
        message,
      }),
    );
    return annotations ? paged(request, annotations) : NOT_FOUND;
  },

  'repos/get': (_request, { world }) => ({ json: { full_name: FULL_NAME, default_branch: world.defaultBranch } }),

  'git/get-tree': ({ params }, { world }) => {
    const [ref, folder] = (params.tree_sha ?? '').split(':');
    const files = filesAt(world, params, ref);
    const prefix = folder ? `${folder}/` : '';
    const paths = Object.keys(files ?? {}).filter(
      (path) => path.startsWith(prefix) && (params.recursive || !path.includes('/', prefix.length)),
    );
    const tree = paths.slice(0, params.recursive ? world.maxTreeEntries : undefined).map((path, index) => {
      const sha = index.toString(16).padStart(40, '0');
      const mode = world.executables.includes(path) ? '100755' : '100644';
      const url = `https://api.github.com/repos/${FULL_NAME}/git/blobs/${sha}`;
      return { path: path.slice(prefix.length), mode, type: 'blob', sha, size: files?.[path]?.length, url };
    });
    return files ? { json: { tree, truncated: tree.length < paths.length } } : NOT_FOUND;
  },

  'repos/get-content': ({ params }, { world }) => {
    const files = filesAt(world, params, params.ref) ?? {};
    const { path = '' } = params;
    if (Object.keys(files).some((file) => file.startsWith(`${path}/`))) return { json: [] };
    if (!Object.hasOwn(files, path)) return NOT_FOUND;
    const bytes = Buffer.from(files[path]!);
    return bytes.length > MAX_INLINE_BYTES
      ? { json: { type: 'file', encoding: 'none', content: '' } }
      : { json: { type: 'file', encoding: 'base64', content: bytes.toString('base64') } };
  },

  'pulls/list': (request, { world }) => {
    const headOf = (pull: FakePull) => `${pull.headRepository.split('/')[0]}:${pull.headBranch}`;
    return paged(request, world.pulls.filter((pull) => headOf(pull) === request.params.head).map(pullJson));
  },

  'pulls/get': ({ params }, { world }) => {
    const pull = world.pulls.find(({ number }) => String(number) === params.pull_number);
    return pull ? { json: pullJson(pull) } : NOT_FOUND;
  },

  'pulls/list-files': (request, { world }) => {
    const pull = world.pulls.find(({ number }) => String(number) === request.params.pull_number);
    return pull ? paged(request, filesJson(pull.files)) : NOT_FOUND;
  },

  // The real search matches loosely, so this one returns every issue and leaves the client to tell which fit.
  'search/issues-and-pull-requests': (request, { world }) => {
    if (world.unsearchable) return { status: 422, json: { message: 'Validation Failed' } };
    const issues = world.issues.map((issue) => ({ ...issue, html_url: `${WEB}/issues/${issue.number}` }));
    return paged(request, issues, (items) => ({ total_count: issues.length, incomplete_results: false, items }));
  },
};

function latestAttempt(world: World, id: number): FakeRun | undefined {
  return world.runs.filter((run) => run.id === id).sort((a, b) => b.attempt - a.attempt)[0];
}

function withRun(world: World, { params }: ApiRequest, reply: (run: FakeRun) => Reply): Reply {
  const id = Number(params.run_id);
  const attempt = Number(params.attempt_number ?? latestAttempt(world, id)?.attempt);
  const run = world.runs.find((candidate) => candidate.id === id && candidate.attempt === attempt);
  return run && `${params.owner}/${params.repo}` === FULL_NAME ? reply(run) : NOT_FOUND;
}

function findJob(world: World, id: string | undefined): FakeJob | undefined {
  return world.runs.flatMap((run) => run.jobs).find((job) => String(job.id) === id);
}

function filesAt(
  world: World,
  { owner, repo }: ApiRequest['params'],
  ref = 'HEAD',
): Record<string, string> | undefined {
  const name = ref === 'HEAD' ? world.defaultBranch : ref;
  return world.files[`${owner}/${repo}` === FULL_NAME ? name : `${owner}/${repo}@${name}`];
}

function statusOf({ conclusion }: { conclusion: string | null }): string {
  return conclusion === null ? 'in_progress' : 'completed';
}

function repositoryJson(fullName: string) {
  return { id: fullName === FULL_NAME ? 1 : 2, full_name: fullName, owner: { login: fullName.split('/')[0] } };
}

function pullJson(pull: FakePull) {
  return {
    number: pull.number,
    head: { sha: pull.headSha, ref: pull.headBranch, repo: repositoryJson(pull.headRepository) },
    base: { ref: pull.baseBranch, repo: repositoryJson(FULL_NAME) },
  };
}

function runJson(run: FakeRun, world: World) {
  // GitHub lists no pull request for a fork's run.
  const pulls = world.pulls.filter(
    (pull) =>
      run.headRepository === FULL_NAME && pull.headRepository === FULL_NAME && pull.headBranch === run.headBranch,
  );
  return {
    id: run.id,
    run_attempt: run.attempt,
    name: run.runName ?? run.name,
    display_title: run.runName ?? 'Change the cart',
    workflow_id: run.workflowId,
    path: run.path,
    event: run.event,
    status: statusOf(run),
    conclusion: run.conclusion,
    head_sha: run.headSha,
    head_branch: run.headBranch,
    created_at: run.createdAt,
    updated_at: run.updatedAt ?? run.createdAt,
    html_url: `${WEB}/actions/runs/${run.id}`,
    repository: repositoryJson(FULL_NAME),
    head_repository: repositoryJson(run.headRepository),
    pull_requests: pulls.map(pullJson),
  };
}

/** A job that lags is listed as it was before its last step ended. */
function asListed(job: FakeJob): FakeJob {
  if (!job.lag) return job;
  job.lag--;
  const steps = job.steps.map((step) => (step === job.steps.at(-1) ? { ...step, conclusion: null } : step));
  return { ...job, conclusion: null, steps };
}

function jobsReply(request: ApiRequest, world: World, runs: FakeRun[]): Reply {
  const all = runs.flatMap((run) => run.jobs.map((job) => jobJson(asListed(job), run)));
  const size = Math.min(Number(request.params.per_page ?? 30), all.length);
  if (size > world.maxJobsInPage) return { status: 502, json: { message: 'Server Error' } };
  return paged(request, all, (jobs) => ({ total_count: all.length, jobs }));
}

function jobJson(job: FakeJob, run: FakeRun) {
  const startOf = (attempt: number) => new Date(Date.parse(run.createdAt) + (attempt - 1) * 3_600_000).toISOString();
  return {
    id: job.id,
    run_id: run.id,
    run_attempt: run.attempt,
    name: job.name,
    status: statusOf(job),
    conclusion: job.conclusion,
    created_at: startOf(run.attempt),
    started_at: startOf(job.carriedOver ? 1 : run.attempt),
    completed_at: job.conclusion === null ? null : (job.completedAt ?? startOf(run.attempt)),
    html_url: `${WEB}/actions/runs/${run.id}/job/${job.id}`,
    labels: job.labels,
    runner_name: job.runnerName,
    steps: job.steps.map((step, index) => ({
      number: index + 1,
      name: step.name,
      status: statusOf(step),
      conclusion: step.conclusion,
      started_at: step.startedAt ?? null,
      completed_at: step.completedAt ?? null,
    })),
  };
}
