import { execFile } from 'node:child_process';
import { devNull } from 'node:os';
import { promisify } from 'node:util';
import { FaultlineError, codeOf, messageOf } from '../../schema/problem.js';

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
/** A checkout's own configuration can name programs for git to run. */
const HARMLESS = { 'core.hooksPath': devNull, 'core.fsmonitor': 'false', 'protocol.allow': 'never' };

/** Runs git in a checkout, with no shell, hook or network, and gives its output. Nothing when git exits with an error. */
export async function git(
  directory: string,
  args: readonly string[],
  settings: Record<string, string> = {},
): Promise<string | undefined> {
  // Unlike `-c`, the environment takes a key that has `=` in it.
  const entries = Object.entries({ ...HARMLESS, ...settings });
  const env: NodeJS.ProcessEnv = { ...process.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1' };
  const inherited = Number(env.GIT_CONFIG_COUNT ?? 0);
  env.GIT_CONFIG_COUNT = String(inherited + entries.length);
  for (const [index, [key, value]] of entries.entries()) {
    env[`GIT_CONFIG_KEY_${inherited + index}`] = key;
    env[`GIT_CONFIG_VALUE_${inherited + index}`] = value;
  }

  try {
    return (await promisify(execFile)('git', ['-C', directory, ...args], { env, maxBuffer: MAX_OUTPUT_BYTES })).stdout;
  } catch (error) {
    if (codeOf(error) === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER') {
      throw new FaultlineError('input_too_large', `\`git ${args[0] ?? ''}\` printed more than 64 MB.`, {
        hint: 'Choose a nearer base, or give a smaller diff with --diff.',
      });
    }
    if (!/^E[A-Z]+$/.test(codeOf(error))) return undefined;
    throw new FaultlineError('invalid_input', `Cannot run git: ${messageOf(error)}`, {
      hint: 'Install git, and put it on the PATH.',
    });
  }
}
