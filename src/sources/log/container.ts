// The runner does not log how a container action ended, so the action's last words are the only sign.
import { nextLineStart } from './blocks.js';
import { peek } from './clean.js';
import type { RawStep } from './raw-step.js';

const DOCKER_RUN = /##\[command\]\S{0,200}docker run /;
/** Logged only when debug logging is on. */
const EXIT_CODE = /##\[debug\]Docker Action run completed with exit code (\d+)/;
const LAST_LINES = 5;
const LAST_BYTES = 8192;

const STATES_FAILURE =
  /(?:error|exception|fatal|panic)\]?: \S|\[(?:error|fatal)\]|^(?:error|fatal|failed)\b|\b[1-9]\d{0,6} (?:errors?|failed)\b|: (?:command )?not found$/i;

/** Whether a step is a container action whose output ends as a failure's does. */
export function endsInContainerError({ kind, output }: RawStep): boolean {
  if (kind !== 'action') return false;
  const passages = output.passages();
  if (!passages.some(({ raw }) => DOCKER_RUN.test(raw))) return false;
  const end = passages
    .slice(-2)
    .map(({ raw }) => raw)
    .join('');
  const exitCode = EXIT_CODE.exec(end)?.[1];
  if (exitCode !== undefined) return exitCode !== '0';
  const command = end.search(DOCKER_RUN);
  const printed = end.slice(command < 0 ? 0 : nextLineStart(end, command)).slice(-LAST_BYTES);
  const lines = printed.split('\n').map(peek).filter(Boolean);
  return lines.slice(-LAST_LINES).some((line) => STATES_FAILURE.test(line));
}
