import * as z from 'zod';
import { clip } from '../../base/clip.js';
import { oneLine } from '../../present/harmless.js';
import { linesOf } from '../../sources/log/lines.js';
import { MAX_TEXT_CHARS, type ToolAnswer, type Call } from './call.js';
import type { DiagnosedLogs } from './diagnosed.js';

const LINES_BEFORE_FAILURE = 20;
/** The rest is for the notice, the heading and warnings. */
const ROOM = MAX_TEXT_CHARS - 800;

export const readLogInput = z.object({
  job: z
    .union([z.string(), z.int()])
    .optional()
    .describe("A diagnosed job's name or id. By default, the first of the latest diagnosis."),
  search: z
    .string()
    .min(1)
    .optional()
    .describe('Shows only the lines that hold this text, in any case. Not a pattern.'),
  start_line: z.int().min(1).optional().describe('By default just before the failure, or line 1 in a search.'),
  max_lines: z.int().min(1).default(100),
});

export async function pageOfLog(
  logs: DiagnosedLogs,
  args: z.infer<typeof readLogInput>,
  call: Call,
): Promise<ToolAnswer> {
  const { folders, warn, warnings, signal } = call;
  const log = logs.find(args.job?.toString());
  const name = clip(oneLine(log.names[0]), 200);
  const wanted = args.search?.toLowerCase();
  const from = args.start_line ?? (wanted ? 1 : Math.max(1, (log.line ?? 0) - LINES_BEFORE_FAILURE));

  const rows: string[] = [];
  let size = 0;
  let next: number | undefined;
  // A search sees only redacted text, so it cannot be used to guess a secret.
  for await (const { number, text } of linesOf(await log.open(folders), from, {
    name,
    redactor: log.redactor,
    warn,
    signal,
  })) {
    if (wanted && !text.toLowerCase().includes(wanted)) continue;
    const row = `${number}: ${oneLine(text)}`;
    size += row.length + 1;
    if (size > ROOM || rows.length === args.max_lines) {
      // A progress bar has many rows on one line, and a page must move on from it.
      next = Math.max(number, from + 1);
      break;
    }
    rows.push(row);
  }

  const shown = wanted
    ? `${rows.length > 0 ? 'The lines that match' : 'No line matches'} in`
    : rows.length > 0
      ? 'The lines of'
      : 'No lines in';
  const more = next === undefined ? 'The log ends after that.' : `For more, call again with start_line ${next}.`;
  const heading = [`${shown} the log of ${name}, from line ${from}.`, more, ...warnings.map(({ message }) => message)];
  return { text: [heading.join(' '), '', ...rows].join('\n') };
}
