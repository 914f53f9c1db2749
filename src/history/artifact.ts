// The history file that a scheduled run uploaded.
import type { Bytes } from '../model/log.js';
import type { Artifact } from '../model/run.js';
import type { HistoryRecord } from '../schema/history.js';
import { FaultlineError, type Warn } from '../schema/problem.js';
import type { RunApi } from '../sources/run/api.js';
import { isOf, parseHistory } from './file.js';

const ARTIFACT = 'faultline-history';
const MAX_BYTES = 64 * 1024 * 1024;
/** Each costs a request. */
const MAX_RUNS_CHECKED = 3;
/** Other events bear the default branch's name while they run, or pass on, what a pull request holds. */
const TRUSTED_EVENTS = ['schedule', 'workflow_dispatch', 'repository_dispatch', 'push'];

/** The repository's records in the latest artifact from the default branch. It takes three requests, or one when there is none. */
export async function uploadedHistory(
  api: RunApi,
  where: { owner: string; repo: string },
  defaultBranch: () => Promise<string>,
  warn: Warn,
): Promise<HistoryRecord[]> {
  const artifact = await latestTrusted(api, defaultBranch);
  for await (const file of artifact ? api.filesOf(artifact, MAX_BYTES) : []) {
    return parseHistory(await textOf(file.open()), `the artifact \`${ARTIFACT}\``, warn).filter(isOf(where));
  }
  return [];
}

async function latestTrusted(api: RunApi, defaultBranch: () => Promise<string>): Promise<Artifact | undefined> {
  const own = (await api.artifactsNamed(ARTIFACT)).filter(({ fromFork, expired }) => !fromFork && !expired);
  if (own.length === 0) return undefined;
  const branch = await defaultBranch();
  for (const artifact of own.filter(({ headBranch }) => headBranch === branch).slice(0, MAX_RUNS_CHECKED)) {
    const run = artifact.runId === undefined ? undefined : await api.run(artifact.runId);
    if (run && !run.fromFork && TRUSTED_EVENTS.includes(run.event)) return artifact;
  }
  return undefined;
}

async function textOf(bytes: Bytes): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of bytes) {
    if ((size += chunk.length) > MAX_BYTES) {
      throw new FaultlineError('input_too_large', `The artifact \`${ARTIFACT}\` unpacks to over ${MAX_BYTES} bytes.`, {
        hint: 'Delete it, and lower `days`.',
      });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
