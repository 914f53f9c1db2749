import { NOT_FOUND, paged, type ApiRequest, type Reply, type Routes } from './route.js';
import type { FakeArtifact, World } from './world.js';

export const artifactRoutes: Routes = {
  'actions/list-workflow-run-artifacts': (request, { world }) =>
    listing(request, world, ({ runId }) => String(runId) === request.params.run_id),

  'actions/list-artifacts-for-repo': (request, { world }) => listing(request, world, () => true),

  'actions/download-artifact': ({ params }, { world, storageUrl }) => {
    const artifact = world.artifacts.find(({ id }) => String(id) === params.artifact_id);
    if (!artifact || params.archive_format !== 'zip') return NOT_FOUND;
    return artifact.expired
      ? { status: 410, json: { message: 'Artifact has expired' } }
      : { status: 302, headers: { location: `${storageUrl}/artifacts/${artifact.id}?sig=signed-secret` } };
  },
};

/** What the storage holds at a path, if that is an artifact's. */
export function storedArtifact(world: World, path: string): Reply | undefined {
  const artifact = world.artifacts.find(({ id }) => path === `/artifacts/${id}`);
  return artifact && { headers: { 'content-type': artifact.contentType }, bytes: artifact.bytes };
}

function listing(request: ApiRequest, world: World, isWanted: (artifact: FakeArtifact) => boolean): Reply {
  const all = world.artifacts
    .filter((artifact) => isWanted(artifact) && (request.params.name ?? artifact.name) === artifact.name)
    .map((artifact) => ({
      id: artifact.id,
      name: artifact.name,
      size_in_bytes: artifact.listedSize ?? Buffer.byteLength(artifact.bytes),
      expired: artifact.expired,
      created_at: artifact.createdAt,
      workflow_run: {
        id: artifact.runId,
        repository_id: 1,
        head_repository_id: artifact.fromFork ? 2 : 1,
        head_branch: artifact.headBranch,
      },
    }));
  return paged(request, all, (artifacts) => ({ total_count: all.length, artifacts }));
}
