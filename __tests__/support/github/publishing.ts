import { publish, type Channels } from '../../../src/adapters/github/publish/publish.js';
import type { Subject } from '../../../src/model/run.js';
import type { Analysis } from '../../../src/schema/analysis.js';
import type { Problem } from '../../../src/schema/problem.js';
import { listForm } from '../../../src/schema/report.js';
import { useGitHub } from './connect.js';
import { aPull, HEAD_SHA, OWNER, REPO, RUN_ID, WORKFLOW_PATH } from './world.js';
import { writeRoutes } from './write-routes.js';

export const PULL = { number: 5, headSha: HEAD_SHA, baseBranch: 'main', queued: false };

const RUN: Subject = {
  owner: OWNER,
  repo: REPO,
  runId: RUN_ID,
  attempt: 1,
  url: `https://github.com/${OWNER}/${REPO}/actions/runs/${RUN_ID}`,
  event: 'pull_request',
  workflowName: 'CI',
  workflowPath: WORKFLOW_PATH,
  headSha: HEAD_SHA,
  fromFork: false,
  pullRequest: PULL,
};

/** Gives a test file a way to start a stand-in, with a `send` that publishes analyses to it through these channels. */
export function usePublishing(channels: Partial<Channels>) {
  const start = useGitHub();
  return async ({ login, files = {} }: { login?: string; files?: Record<string, string> } = {}) => {
    const { routes, written } = writeRoutes(login);
    const github = await start({ pulls: [aPull({ files })] }, {}, routes);
    // The stand-in serves only the REST API, so the one GraphQL query is answered here.
    github.client.octokit.hook.wrap('request', (request, options) =>
      options.url === '/graphql'
        ? { status: 200, url: '', headers: {}, data: { data: { viewer: { login } } } }
        : request(options),
    );
    const warnings: Problem[] = [];
    const send = (analyses: Analysis[], run: Partial<Subject> = {}, checkName = 'Faultline / CI') =>
      publish(
        github.client,
        { run: { ...RUN, ...run }, report: listForm(analyses), warnings: [], checkName },
        { checkRun: false, comment: false, suggestions: false, ...channels },
        (warning) => warnings.push(warning),
      );
    return { ...github, ...written, warnings, send };
  };
}
