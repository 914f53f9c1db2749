import { once } from 'node:events';
import pLimit from 'p-limit';
import type { Cause, LoggedCause } from '../../model/cause.js';
import type { Project, SecondOpinion } from '../../model/project.js';
import { toProblem, withoutRepeats, type Warn } from '../../schema/problem.js';
import type { ClaudeConnection } from './client.js';
import { consult } from './consult.js';
import { outOfTime } from './failures.js';
import type { PromptOptions } from './options.js';
import { selectCauses } from './select.js';

/** Leaves a margin under the minute that the stage may take. */
const STAGE_MS = 55_000;
const CONCURRENT_CALLS = 5;

export interface ClaudeOptions extends PromptOptions, ClaudeConnection {
  warn: Warn;
  signal?: AbortSignal | undefined;
  /** How long all the calls may take together. */
  timeoutMs?: number | undefined;
}

/** Claude as a second opinion. It never throws: a failure leaves the rules' answer, and a warning. */
export function claudeOpinion(options: ClaudeOptions): SecondOpinion {
  if ('apiKey' in options.login) options.redactor.hide(options.login.apiKey);
  return async (causes, project) => {
    const selected = selectCauses(causes, options);
    const answers = selected.length > 0 ? await consultInTime(selected, project, options) : undefined;
    return causes.map((cause) => answers?.get(cause) ?? cause);
  };
}

/** The answers that came before the deadline. */
async function consultInTime(
  causes: readonly LoggedCause[],
  project: Project,
  options: ClaudeOptions,
): Promise<Map<Cause, Cause>> {
  const answers = new Map<Cause, Cause>();
  const stage = new AbortController();
  const signal = AbortSignal.any([stage.signal, ...(options.signal ? [options.signal] : [])]);
  const warn = withoutRepeats((problem) => {
    // Calls that the deadline ended are no warnings of their own.
    if (!signal.aborted) options.warn(problem);
  });
  const consultAll = async () => {
    const send = (await import('./client.js')).connectToClaude(options, signal);
    await pLimit(CONCURRENT_CALLS).map(causes, async (cause) => {
      answers.set(cause, await consult(cause, { ...options, send, project, warn }));
    });
  };

  const timer = setTimeout(() => {
    stage.abort();
  }, options.timeoutMs ?? STAGE_MS);
  try {
    // A login or a read of the repository can hang too, and neither listens to the signal.
    if (!signal.aborted) await Promise.race([once(signal, 'abort'), consultAll()]);
    if (signal.aborted) options.warn(outOfTime().problem);
  } catch (error) {
    warn(toProblem(error));
  } finally {
    clearTimeout(timer);
    stage.abort();
  }
  return answers;
}
