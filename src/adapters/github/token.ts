import { execFile } from 'node:child_process';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import type { Server } from './server.js';

const GH_TIMEOUT_MS = 10_000;

/** The user's token for a server: from the environment, or else from GitHub's own command line if it is logged in. */
export async function findToken({ serverUrl }: Server, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const given = [env.GH_TOKEN, env.GITHUB_TOKEN].find(Boolean);
  if (given) return given;
  // Windows looks for a program in the current folder first, and that may be a stranger's checkout.
  const options = { env, cwd: dirname(process.execPath), timeout: GH_TIMEOUT_MS };
  const answer = await promisify(execFile)(
    'gh',
    ['auth', 'token', '--hostname', new URL(serverUrl).host],
    options,
  ).catch(() => undefined);
  return /^\S+$/.exec(answer?.stdout.trim() ?? '')?.[0];
}
