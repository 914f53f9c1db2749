import type { RestEndpointMethodTypes } from '@octokit/rest';
import { code } from '../../base/prose.js';
import type { Artifact } from '../../model/run.js';
import { FaultlineError } from '../../schema/problem.js';
import type { ArtifactApi, Limits } from '../../sources/run/api.js';
import type { GitHubClient } from './client.js';
import { download } from './download.js';
import { ask, type Purpose } from './errors.js';

type ApiArtifact = RestEndpointMethodTypes['actions']['getArtifact']['response']['data'];

const PAGE = 100;
const MAX_PAGES = 5;
const permission = 'actions: read';

const GONE: NonNullable<Purpose['missing']> = {
  code: 'logs_unavailable',
  hint: 'Artifacts expire, and can be deleted or overwritten. Re-run the job to get a new one.',
};

export function githubArtifacts(
  { octokit, stallMs }: GitHubClient,
  where: { owner: string; repo: string },
  limits: Limits,
): ArtifactApi {
  const { actions } = octokit.rest;
  const here = { owner: where.owner, repo: where.repo, request: limits };

  return {
    artifactsOf: (run_id) =>
      ask({ to: `list the artifacts of run ${run_id}`, permission }, async () => {
        const found: ApiArtifact[] = [];
        for (let page = 1; page <= MAX_PAGES; page++) {
          const { data } = await actions.listWorkflowRunArtifacts({ ...here, run_id, per_page: PAGE, page });
          found.push(...data.artifacts);
          if (data.artifacts.length === 0 || found.length >= data.total_count) break;
        }
        return newestFirst(found);
      }),

    artifactsNamed: (name) =>
      ask({ to: `list the artifacts named ${code(name)}`, permission }, async () => {
        const { data } = await actions.listArtifactsForRepo({ ...here, name, per_page: PAGE });
        return newestFirst(data.artifacts);
      }),

    async *filesOf({ id, name, bytes, expired }, maxBytes) {
      const title = `the artifact ${code(name)}`;
      const tooLarge = () =>
        new FaultlineError('input_too_large', `The artifact ${code(name)} is larger than ${maxBytes} bytes.`, {
          hint: 'Upload the files that Faultline is to read as an artifact of their own.',
        });
      if (expired) throw new FaultlineError(GONE.code, `The artifact ${code(name)} has expired.`, { hint: GONE.hint });
      if (bytes > maxBytes) throw tooLarge();

      const purpose = { to: `send ${title}`, permission, missing: GONE };
      const request = { ...limits, parseSuccessResponseBody: false };
      const { data } = await ask(purpose, () =>
        actions.downloadArtifact({ ...here, request, artifact_id: id, archive_format: 'zip' }),
      );
      async function* capped() {
        let arrived = 0;
        for await (const chunk of download(data, purpose, { stallMs })) {
          if ((arrived += chunk.length) > maxBytes) throw tooLarge();
          yield chunk;
        }
      }
      const { filesIn } = await import('../files/archive.js');
      yield* filesIn(capped(), name);
    },
  };
}

function newestFirst(artifacts: readonly ApiArtifact[]): Artifact[] {
  return artifacts.map(toArtifact).sort((a, b) => b.id - a.id);
}

function toArtifact({ id, name, size_in_bytes, expired, created_at, workflow_run: run }: ApiArtifact): Artifact {
  return {
    id,
    name,
    bytes: size_in_bytes,
    expired,
    createdAt: Date.parse(created_at ?? ''),
    runId: run?.id,
    headBranch: run?.head_branch,
    fromFork: run?.head_repository_id === undefined || run.head_repository_id !== run.repository_id,
  };
}
