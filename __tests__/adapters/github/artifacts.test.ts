import { expect, test } from '@jest/globals';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { githubRunApi } from '../../../src/adapters/github/run-api.js';
import { useGitHub } from '../../support/github/connect.js';
import { anArtifact, OWNER, REPO, RUN_ID, type FakeArtifact } from '../../support/github/world.js';
import { zip } from '../../support/zip.js';

const connect = useGitHub();

async function holding(...artifacts: FakeArtifact[]) {
  const github = await connect({ artifacts });
  const api = githubRunApi(github.client, { owner: OWNER, repo: REPO });
  async function files(maxBytes = 1000) {
    const [artifact] = await api.artifactsOf(RUN_ID);
    const found: Record<string, string> = {};
    for await (const file of api.filesOf(artifact!, maxBytes))
      found[file.name] = await text(Readable.from(file.open()));
    return found;
  }
  return { github, api, files };
}

test("lists every page of a run's artifacts, newest first", async () => {
  const own = Array.from({ length: 130 }, () => anArtifact());
  const { api } = await holding(...own, anArtifact({ runId: 1 }));
  expect((await api.artifactsOf(RUN_ID)).map(({ id }) => id)).toEqual(own.map(({ id }) => id).reverse());
});

test("lists the repository's artifacts of one name, and tells a fork's", async () => {
  const named = [anArtifact({ name: 'history', runId: 1 }), anArtifact({ name: 'history', runId: 2, fromFork: true })];
  const { api } = await holding(...named, anArtifact());
  expect(await api.artifactsNamed('history')).toMatchObject([
    { runId: 2, fromFork: true },
    { runId: 1, fromFork: false },
  ]);
});

test('gives the files of a zip, whatever its content type', async () => {
  const { files } = await holding(
    anArtifact({ bytes: zip({ 'a.xml': 'A', 'b/c.xml': 'C' }), contentType: 'text/plain' }),
  );
  expect(await files()).toEqual({ 'a.xml': 'A', 'b/c.xml': 'C' });
});

test("gives a bare file under the artifact's name", async () => {
  const { files } = await holding(anArtifact({ name: 'ctrf.json', bytes: '{}', contentType: 'application/json' }));
  expect(await files()).toEqual({ 'ctrf.json': '{}' });
});

test.each([
  ['expired', { expired: true }, 'has expired'],
  ['listed as too large', { listedSize: 1001 }, 'larger than 1000 bytes'],
])('asks for no artifact that is %s', async (_, overrides, reason) => {
  const { github, files } = await holding(anArtifact(overrides));
  await expect(files()).rejects.toThrow(reason);
  expect(github.requests).toHaveLength(1);
});

test.each([
  ['is larger than it was listed', { bytes: 'x'.repeat(1001), listedSize: 1 }, 'larger than 1000 bytes'],
  ['is a damaged zip', { bytes: zip({ 'a.xml': 'A' }).subarray(0, 40) }, 'cannot be unzipped'],
])('explains a download that %s', async (_, overrides, reason) => {
  const { files } = await holding(anArtifact(overrides));
  await expect(files()).rejects.toThrow(reason);
});
