import { isUrl } from '../../adapters/github/address.js';
import { groupBy } from '../../base/lists.js';
import type { Outcome } from '../../engine/analyze.js';
import { hasLog } from '../../model/cause.js';
import type { LogLine } from '../../model/log.js';
import { commandFree, oneLine } from '../../present/harmless.js';
import { excerpt } from '../../rank/excerpt.js';
import type { Invocation } from './invocation.js';
import { engineOf } from './settings.js';
import { UsageError } from './usage.js';

/** With more jobs than this, each one's share would be too small to read. */
const MAX_JOBS = 3;

export async function printExcerpt(cli: Invocation): Promise<void> {
  if (cli.args.inputs.length === 0) throw new UsageError('excerpt needs a log file, or - for standard input.');
  if (cli.args.inputs.some(isUrl)) throw new UsageError('excerpt reads files. For a URL, use analyze --print-prompt.');
  const engine = await engineOf(cli);
  if (cli.args.each) return cli.forEachInput(async (input) => ({ excerpt: excerptOf(await engine([input]), cli) }));
  cli.print(excerptOf(await engine(cli.args.inputs), cli));
}

function excerptOf({ causes }: Outcome, cli: Invocation): string {
  const { maxChars } = cli.args;
  const jobs = groupBy(causes.filter(hasLog), ({ source }) => source.log).slice(0, MAX_JOBS);
  const passages = jobs.map(([lead, ...others]) => {
    const failures = [...lead.failures, ...others.flatMap((cause) => cause.failures)] as const;
    return withGaps(excerpt({ ...lead, failures }, Math.floor(maxChars / jobs.length)));
  });
  // The last character is left for the line end.
  return cli.redactor.text(passages.join('\n\n')).slice(0, maxChars - 1);
}

function withGaps(lines: readonly LogLine[]): string {
  const shown = lines.flatMap(({ number, text }, index) => {
    const line = commandFree(oneLine(text));
    return number - (lines[index - 1]?.number ?? number) > 3 ? ['…', line] : line;
  });
  return shown.join('\n');
}
