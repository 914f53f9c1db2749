import { parseArgs } from 'node:util';
import { DEFAULT_DAYS, DEFAULT_MAX_MODEL_CALLS, HISTORY_DAYS } from '../../sources/run/defaults.js';
import { messageOf } from '../../schema/problem.js';

export const HELP = `Faultline reads a failed CI run's logs and says what broke, where, and how to fix it.

Usage:
  faultline analyze            In a checkout: the latest runs of its branch
  faultline analyze FILE...    Logs, test reports, .gz files, a run's .zip, or - for standard input
  faultline analyze URL        A run, a job or a pull request on GitHub
  faultline excerpt FILE...    The redacted passages that a model would be sent
  faultline mcp                An MCP server for coding agents, on standard input and output
  faultline trends [REPO]      Flaky tests and the costliest failures of OWNER/REPO, or this checkout
  faultline schema             The JSON Schema of the analysis

Options for analyze:
  --json                 Print what the action's \`analysis\` output would hold
  --markdown             Print the report for a chat message, an issue or an agent
  --watch                Wait for runs that are still going
  --repo DIR             The checkout, for exact files, lines and patches
  --diff FILE            With --repo: the change under test, to find the lines that broke it
  --base REF             The same, as all that differs from the merge base with REF
  --patch                Print only the patches that are safe to apply unattended
  --baseline FILE        A passing log of the same job, to compare with
  --use-model MODE       never (default), auto or always; needs ANTHROPIC_API_KEY
  --model NAME           The Claude model to ask
  --max-model-calls N    Default ${DEFAULT_MAX_MODEL_CALLS}
  --print-prompt         Print what the model would be sent, and send nothing
  --trust-forks          Allow a model call and a patch for a fork's run
  --no-history           On GitHub, consult no other runs and no issues

Options for trends:
  --days N               How far back to look; default ${DEFAULT_DAYS}, at most ${HISTORY_DAYS}
  --workflow FILE        Only this workflow, such as ci.yml
  --branch NAME          Only this branch
  --history FILE         Keep what was read here, so that no log is read twice
  --json, --markdown     Print the data, or the report with its chart

Options for excerpt:
  --max-chars N          Default 8000

Options for analyze and excerpt:
  --each                 Treat the files as unrelated, and print one JSON line for each
  --rules FILE           Rules of your own (default: the project's .github/faultline.yml); may be repeated
  --redact VALUE         One more value to hide; may be repeated

The token for GitHub comes from GH_TOKEN, GITHUB_TOKEN or \`gh auth token\`.
Exit status: 0 when it analysed, 1 when it could not, 2 for wrong usage.
`;

export class UsageError extends Error {}

const OPTIONS = {
  json: { type: 'boolean' },
  markdown: { type: 'boolean' },
  watch: { type: 'boolean' },
  each: { type: 'boolean' },
  repo: { type: 'string' },
  diff: { type: 'string' },
  base: { type: 'string' },
  patch: { type: 'boolean' },
  baseline: { type: 'string' },
  rules: { type: 'string', multiple: true },
  redact: { type: 'string', multiple: true },
  'use-model': { type: 'string' },
  model: { type: 'string' },
  'max-model-calls': { type: 'string' },
  'print-prompt': { type: 'boolean' },
  'trust-forks': { type: 'boolean' },
  'no-history': { type: 'boolean' },
  days: { type: 'string' },
  workflow: { type: 'string' },
  branch: { type: 'string' },
  history: { type: 'string' },
  'max-chars': { type: 'string' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

const MODES = ['never', 'auto', 'always'] as const;
const OUTPUT_FLAGS = ['each', 'markdown', 'patch', 'print-prompt'] as const;

export type Arguments = ReturnType<typeof parseArguments>;

export function parseArguments(args: readonly string[]) {
  const { values, positionals } = parseStrictly(args);
  const [command, ...inputs] = positionals;
  const useModel = MODES.find(
    (mode) => mode === (values['use-model'] ?? (values['print-prompt'] ? 'always' : 'never')),
  );
  if (!useModel) throw new UsageError(`--use-model takes ${MODES.join(', ')}.`);
  const [output, rival] = OUTPUT_FLAGS.filter((flag) => values[flag]);
  if (output && rival) throw new UsageError(`--${output} and --${rival} cannot be used together.`);
  if (output && output !== 'each' && values.json)
    throw new UsageError(`--${output} and --json cannot be used together.`);
  if (values['print-prompt'] && useModel === 'never')
    throw new UsageError('--print-prompt needs --use-model auto or always.');
  if (values.diff !== undefined && values.base !== undefined)
    throw new UsageError('--diff and --base cannot be used together.');
  if ((values.diff ?? values.base) !== undefined && values.repo === undefined)
    throw new UsageError(
      `--${values.diff === undefined ? 'base' : 'diff'} needs --repo DIR, the checkout that has the change.`,
    );
  if ([...inputs, values.baseline, values.diff].filter((input) => input === '-').length > 1)
    throw new UsageError('Standard input can be read only once.');
  return {
    ...values,
    command,
    inputs,
    useModel,
    maxModelCalls: wholeNumber('--max-model-calls', values['max-model-calls'] ?? String(DEFAULT_MAX_MODEL_CALLS), 0),
    days: wholeNumber('--days', values.days ?? String(DEFAULT_DAYS), 1, HISTORY_DAYS),
    maxChars: wholeNumber('--max-chars', values['max-chars'] ?? '8000', 1),
  };
}

function parseStrictly(args: readonly string[]) {
  try {
    return parseArgs({ args: [...args], options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(messageOf(error));
  }
}

function wholeNumber(flag: string, text: string, least: number, most?: number): number {
  if (!/^\d{1,9}$/.test(text) || Number(text) < least || Number(text) > (most ?? Infinity))
    throw new UsageError(`${flag} takes a whole number, ${least} ${most ? `to ${most}` : 'or more'}.`);
  return Number(text);
}
