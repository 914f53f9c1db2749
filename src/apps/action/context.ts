// What the runner says about where the action is running.
import * as z from 'zod';
import type { RunTarget, Subject } from '../../model/run.js';
import { FaultlineError } from '../../schema/problem.js';
import { NO_FILE } from '../../sources/run/jobs/job.js';
import { queuedPullRequest } from '../../sources/run/pull-request.js';
import type { Inputs } from './inputs.js';

const eventSchema = z.object({
  repository: z.object({ default_branch: z.string() }).optional().catch(undefined),
  workflow_run: z.object({ id: z.int(), run_attempt: z.int().optional() }).optional().catch(undefined),
  workflow: z.object({ name: z.string() }).optional().catch(undefined),
  merge_group: z.object({ head_ref: z.string() }).optional().catch(undefined),
  pull_request: z
    .object({
      number: z.int(),
      head: z.object({ sha: z.string(), repo: z.object({ full_name: z.string() }).nullish() }),
      base: z.object({ ref: z.string() }).default({ ref: '' }),
    })
    .optional()
    .catch(undefined),
});

export interface Context {
  apiUrl: string;
  workspace: string;
  /** The run that this step is part of. */
  current: Subject;
  /** The commit that it built, when that is a pull request's merge commit. */
  builtSha: string | undefined;
  defaultBranch: string | undefined;
  runnerName: string | undefined;
  /** The run whose end started this one. */
  trigger: (Pick<RunTarget, 'runId' | 'attempt'> & { workflowName: string | undefined }) | undefined;
}

export async function readContext(): Promise<Context> {
  // The toolkit reads the event file as it loads, and a failure to do so must become an envelope.
  const { context } = await import('@actions/github');
  const { GITHUB_REPOSITORY: fullName = '', GITHUB_WORKFLOW_REF = '', GITHUB_WORKSPACE, RUNNER_NAME } = process.env;
  const [owner = '', repo = ''] = fullName.split('/');
  const {
    workflow_run: trigger,
    workflow,
    pull_request: pull,
    merge_group: queue,
    repository,
  } = eventSchema.parse(context.payload);
  return {
    apiUrl: context.apiUrl,
    workspace: GITHUB_WORKSPACE || process.cwd(),
    current: {
      owner,
      repo,
      runId: context.runId,
      attempt: context.runAttempt || 1,
      url: `${context.serverUrl}/${fullName}/actions/runs/${context.runId}`,
      event: context.eventName,
      workflowName: context.workflow,
      workflowPath: /\.github\/workflows\/[^@]+/.exec(GITHUB_WORKFLOW_REF)?.[0] ?? NO_FILE,
      headSha: pull?.head.sha ?? context.sha,
      // A pull request whose fork was deleted has no repository.
      fromFork: pull !== undefined && pull.head.repo?.full_name !== fullName,
      pullRequest: pull
        ? { number: pull.number, headSha: pull.head.sha, baseBranch: pull.base.ref, queued: false }
        : queue && queuedPullRequest(queue.head_ref, context.sha),
    },
    builtSha: context.eventName === 'pull_request' ? context.sha : undefined,
    defaultBranch: repository?.default_branch,
    runnerName: RUNNER_NAME,
    trigger: trigger && { runId: trigger.id, attempt: trigger.run_attempt, workflowName: workflow?.name },
  };
}

/** The run that the inputs name, else the `workflow_run` event's, else this one. */
export function targetOf(inputs: Inputs, { current, trigger }: Context): RunTarget {
  const [owner = current.owner, repo = current.repo] = inputs.repository?.split('/') ?? [];
  const { runId, attempt } = inputs['run-id'] ? { runId: inputs['run-id'], attempt: undefined } : (trigger ?? current);
  const isElsewhere = `${owner}/${repo}`.toLowerCase() !== `${current.owner}/${current.repo}`.toLowerCase();
  if (!owner || !repo || !runId || (isElsewhere && !inputs['run-id'])) {
    throw new FaultlineError('invalid_input', 'Faultline cannot tell which run to analyse.', {
      hint: 'For a run in another repository, or outside GitHub Actions, set both `repository` and `run-id`.',
    });
  }
  return { owner, repo, runId, attempt: inputs['run-attempt'] ?? attempt };
}

/** Whether the target is the attempt that this step is part of. A run's id is unique across repositories. */
export function isCurrent({ runId, attempt }: RunTarget, { current }: Context): boolean {
  return runId === current.runId && (attempt ?? current.attempt) === current.attempt;
}
