import { excerpt } from '../../rank/excerpt.js';
import { isUrl } from '../../adapters/github/run-url.js';
import type { LogLine } from '../../model/log.js';
import { diagnoseLogs, type LogOptions } from '../../engine/analyze-logs.js';
import { byImportance } from '../../engine/conclude.js';
import { commandFree, oneLine } from '../../present/harmless.js';
import { group } from '../../enrich/group.js';
import type { Invocation } from './invocation.js';
import { pipelineOptions } from './settings.js';
import { UsageError } from './usage.js';

/** With more jobs than this, each one's share would be too small to read. */
const MAX_JOBS = 3;

export async function printExcerpt(cli: Invocation): Promise<void> {
  if (cli.args.inputs.some(isUrl)) throw new UsageError('excerpt reads files. For a URL, use analyze --print-prompt.');
  const options = await pipelineOptions(cli);
  if (cli.args.each) return cli.forEachInput(async (input) => ({ excerpt: await excerptOf([input], options, cli) }));
  cli.print(await excerptOf(cli.args.inputs, options, cli));
}

async function excerptOf(inputs: readonly string[], options: LogOptions, cli: Invocation): Promise<string> {
  const { maxChars } = cli.args;
  const causes = byImportance(group(await diagnoseLogs(await cli.sources(inputs), options)));
  const sources = causes
    .flatMap(({ source }) => source ?? [])
    .filter(({ log }, index, all) => all.findIndex((other) => other.log === log) === index)
    .slice(0, MAX_JOBS);
  const passages = sources.map((source) => withGaps(excerpt(source, Math.floor(maxChars / sources.length))));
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
