// The package that a line's paths start from, where no prefix names it but another line does.
import type { JobFacts, LogLine } from '../../model/log.js';
import { relativePath } from '../../model/paths.js';

/** npm and Yarn name a workspace's folder only once its script has failed. */
const CLOSING = /^(?:npm (?:error|ERR!) +(?:at location:|location)|Directory:) (\S.*)/;
/** Vitest names its root as it starts, whatever started it. */
const OPENING = /^ ?RUN {2}v\d\S* (\S.*)/;
const END_OF_RUN = /^ +Duration {2}\d/;
const MAX_SCRIPT_LINES = 2000;

export function noteDirectories(lines: readonly LogLine[], facts: JobFacts): void {
  let running: string | undefined;
  let scriptStart = 0;
  for (const [index, line] of lines.entries()) {
    const opened = OPENING.exec(line.body)?.[1];
    if (opened) running = line.directory ? undefined : relativePath(opened, facts);
    if (running) line.directory ??= running;
    if (running && END_OF_RUN.test(line.body)) running = undefined;

    const closed = CLOSING.exec(line.body)?.[1];
    if (!closed) continue;
    const folder = relativePath(closed, facts);
    for (const earlier of lines.slice(Math.max(scriptStart, index - MAX_SCRIPT_LINES), index))
      earlier.directory ??= folder;
    scriptStart = index;
  }
}
