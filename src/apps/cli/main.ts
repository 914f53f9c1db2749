import { jsonSchema } from '../../schema/json-schema.js';
import { VERSION } from '../../version.js';
import { printAnalysis } from './analyze.js';
import { printExcerpt } from './excerpt.js';
import { Invocation } from './invocation.js';
import { serveMcp } from './mcp.js';
import { HELP, UsageError, parseArguments } from './usage.js';

const COMMANDS = new Map<string, (cli: Invocation) => Promise<void> | void>([
  ['analyze', printAnalysis],
  ['excerpt', printExcerpt],
  ['mcp', serveMcp],
  ['trends', async (cli) => (await import('./trends.js')).printTrends(cli)],
  [
    'schema',
    (cli) => {
      cli.printJson(jsonSchema(), 2);
    },
  ],
]);

/** The command line. Returns its exit status. */
export async function main(argv: readonly string[]): Promise<number> {
  // A reader such as `head` may stop before the output does.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  let cli: Invocation | undefined;
  try {
    cli = new Invocation(parseArguments(argv));
    await run(cli);
    return 0;
  } catch (error) {
    if (error instanceof UsageError) {
      process.stderr.write(`faultline: ${error.message}\nSee faultline --help.\n`);
      return 2;
    }
    if (!cli) throw error;
    cli.fail(error);
    return 1;
  }
}

async function run(cli: Invocation): Promise<void> {
  const { command, help, version } = cli.args;
  const chosen = COMMANDS.get(command ?? '');
  if (help || command === 'help') cli.print(HELP);
  else if (version) cli.print(VERSION);
  else if (chosen) await chosen(cli);
  else {
    const mistake = command === undefined ? 'Name a command' : `There is no command ${JSON.stringify(command)}`;
    throw new UsageError(`${mistake}: use one of ${[...COMMANDS.keys()].join(', ')}.`);
  }
}
