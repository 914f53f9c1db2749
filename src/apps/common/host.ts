import type { Ports } from '../../engine/options.js';
import { Redactor } from '../../redact/redactor.js';

const SECRET_VARIABLES = ['GH_TOKEN', 'GITHUB_TOKEN', 'ANTHROPIC_API_KEY'];

/** What the command line, the MCP server or a caller of the library lends to the code that they share. */
export interface Host extends Pick<Ports, 'redactor' | 'warn' | 'progress' | 'signal'> {
  env: NodeJS.ProcessEnv;
  /** Hears what is being waited for, each time that changes. */
  waiting?: ((text: string) => void) | undefined;
}

/** Hides the given values, and the user's own tokens and key. */
export function redactorFor(env: NodeJS.ProcessEnv, values: readonly string[] = []): Redactor {
  return new Redactor([...values, ...SECRET_VARIABLES.flatMap((name) => env[name] ?? [])]);
}

/** A signal that aborts with the given one, or when the time is up. */
export function withDeadline(given: AbortSignal | undefined, seconds: number): AbortSignal {
  const controller = new AbortController();
  // `AbortSignal.any` holds its signals weakly, so one from `AbortSignal.timeout` may never fire.
  setTimeout(controller.abort.bind(controller), seconds * 1000).unref();
  return given ? AbortSignal.any([given, controller.signal]) : controller.signal;
}
