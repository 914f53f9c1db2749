/** A line without its wrapper's prefix. */
export interface Unwrapped {
  body: string;
  directory?: string | undefined;
}

/** Prefixes that tools put before each line of the programs that they run. A group, if any, is a directory. */
const WRAPPERS = [
  // BuildKit: `#9 12.34 `, and `12.34 ` where it repeats the end of the failed command.
  /^#\d+ \d+\.\d+(?: |$)/,
  /^(?:\d\.\d{3}|\d\d\.\d\d|\d{3,5}\.\d)(?: (?![kKMG]i?B|m?s\b)|$)/,
  // Compose and Dependabot: `web-1  | `. A number before the bar is a compiler's source listing.
  /^(?: {0,8}(?:updater|proxy|cli)|[a-z][\w.-]{0,60}[-_]\d{1,2}) {1,40}\|(?: |$)/,
  // pnpm -r: `packages/ui build: `.
  /^((?:[\w.@-]+\/){1,4}[\w.-]+) (?!error:|warning:|line )[a-z][\w:-]{1,40}:(?: |$)/,
  // Turborepo: `@scope/web:build: `.
  /^(?:@[\w.-]+\/)?[a-z][\w.-]{0,60}:(?:build|test|lint|type-?check|check|compile|e2e|format|tsc|dev|ci|generate)(?:[:-][a-z][\w-]{0,30}){0,2}:(?: |$)/,
  // Nx and Lerna: `@scope/web: `.
  /^@[\w.-]+\/[\w.-]+:(?: |$)/,
  // concurrently: `[0] `.
  /^\[\d\](?: (?!\d+$)|$)/,
  // Maven with relative times: `21786 [ERROR] `.
  /^\d{3,8} (?=\[(?:INFO|WARNING|ERROR)\])/,
  // Maven's frontend plugin.
  /^\[(?:INFO|WARNING|ERROR)\] (?=npm (?:ERR!|error))/,
  // ssh-action, for the remote command's two streams.
  /^(?:err|out):(?: |$)/,
  // Changesets.
  /^🦋 {2}/u,
];

/** Every wrapper's prefix holds one of these early on, or starts with one. */
const MAYBE_WRAPPED = /^(?:[#\d[@]|🦋|[^:|]{1,100}[:|])/u;

export function unwrap(text: string): Unwrapped {
  if (!MAYBE_WRAPPED.test(text)) return { body: text };
  for (const wrapper of WRAPPERS) {
    const match = wrapper.exec(text);
    if (!match) continue;
    const inner = unwrap(text.slice(match[0].length));
    return { body: inner.body, directory: inner.directory ?? match[1] };
  }
  return { body: text };
}
