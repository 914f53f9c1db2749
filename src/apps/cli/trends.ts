import { trendsMarkdown } from '../../present/trends/markdown.js';
import { trendsText } from '../../present/trends/terminal.js';
import { limitHeapGrowth } from '../common/heap.js';
import { trendsFor } from '../common/trends.js';
import type { Invocation } from './invocation.js';
import { UsageError } from './usage.js';

export async function printTrends(cli: Invocation): Promise<void> {
  const { args, env, redactor, warn, progress } = cli;
  const { days, workflow, branch, rules } = args;
  const [repository, another] = args.inputs;
  if (another !== undefined) throw new UsageError('trends takes one repository, as OWNER/REPO.');

  limitHeapGrowth();
  // The first Ctrl-C wraps up with what has been read, and the second ends the process as usual.
  const stop = new AbortController();
  const wrapUp = () => {
    stop.abort();
  };
  process.once('SIGINT', wrapUp).once('SIGTERM', wrapUp);
  const trends = await trendsFor(
    {
      repository,
      directory: args.repo,
      days,
      workflow,
      branch,
      rules,
      historyFile: args.history,
      history: !args['no-history'],
    },
    { env, redactor, warn, progress, signal: stop.signal },
  );

  if (args.json) cli.printJson(trends, 2);
  else if (args.markdown) cli.printMarkdown(trendsMarkdown(trends));
  else cli.print(trendsText(trends, { color: cli.color }));
}
