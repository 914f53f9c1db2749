// Mutates the readers' fixtures and test reports, and runs them through the engine, looking for crashes, invalid reports and slow inputs.
//   npm run fuzz -- --seconds 60 --seed 1
// Each input that shows a new problem is saved in .cache/fuzz/, for `faultline analyze` to replay.
import fc from 'fast-check';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { analyze } from '../src/engine/analyze.js';
import { hasLog } from '../src/model/cause.js';
import { toAnalysis } from '../src/present/analysis.js';
import { excerpt } from '../src/rank/excerpt.js';
import { Redactor } from '../src/redact/redactor.js';
import { FaultlineError, type Problem } from '../src/schema/problem.js';
import { ofEachFormat } from '../__tests__/sources/reports/support.js';
import { runnerLog, type TestStep } from '../__tests__/support/logs.js';

const SAVED = '.cache/fuzz';
const BATCH = 50;
const EXCERPT_CHARS = 2000;
const MAX_OUTPUT_CHARS = 1_000_000;
/** Of processor time, which other work on the machine does not add to. */
const SLOW_MS = 2000;

const ODD_WORDS = [
  'constructor',
  '__proto__',
  'toString',
  'valueOf',
  '',
  '..',
  '/',
  '$&',
  '%',
  '%zz',
  'a'.repeat(1500),
];
const ODD_NUMBERS = ['0', '-1', '007', '1e9', '4294967296', '9'.repeat(20), '9'.repeat(400)];
const ODD_CHARACTERS = [
  '\0',
  '\r',
  '\t',
  '\x1b[',
  '\u2028',
  '\u202e',
  '🦋',
  'İ',
  '`',
  '"',
  "'",
  '\\',
  '(',
  '[',
  '*',
  ':',
];

type Lines = string[];
type Mutation = (lines: Lines) => Lines;

interface Fixture {
  step: TestStep;
  lines: Lines;
}

function readFixtures(): Fixture[] {
  return globSync('__tests__/fixtures/tools/*/*/case.json')
    .sort()
    .map((path) => {
      const { command, ...step } = JSON.parse(readFileSync(path, 'utf8')) as TestStep & { command?: string };
      const lines = readFileSync(path.replace('case.json', 'output.log'), 'utf8').split('\n');
      return { step: { exitCode: 1, ...step, run: command ?? '' }, lines };
    });
}

/** Replaces one match of a pattern, or every copy of its text, which keeps a name the same from line to line. */
function replacing(pattern: RegExp, replacements: readonly string[]): fc.Arbitrary<Mutation> {
  return fc.tuple(fc.nat(), fc.constantFrom(...replacements), fc.boolean()).map(([n, replacement, all]) => (lines) => {
    const text = lines.join('\n');
    const matches = [...text.slice(0, 20_000).matchAll(pattern)];
    const match = matches[n % matches.length];
    if (!match) return lines;
    const replaced =
      all && text.length < 20_000
        ? text.replaceAll(match[0], () => replacement)
        : text.slice(0, match.index) + replacement + text.slice(match.index + match[0].length);
    return replaced.split('\n');
  });
}

/** An edit at a random line, with a random number to use as it likes. */
function editing(edit: (lines: Lines, at: number, n: number) => Lines): fc.Arbitrary<Mutation> {
  return fc.tuple(fc.nat(), fc.nat()).map(
    ([at, n]) =>
      (lines) =>
        edit(lines, at % Math.max(lines.length, 1), n),
  );
}

function editingLine(edit: (line: string, column: number) => string): fc.Arbitrary<Mutation> {
  return editing((lines, at, n) =>
    lines.map((line, index) => (index === at ? edit(line, n % (line.length + 1)) : line)),
  );
}

function mutations(fixtures: readonly Fixture[]): fc.Arbitrary<Mutation> {
  const repeated = (lines: Lines, times: number) => Array.from({ length: times }, () => lines.slice(0, 50)).flat();
  return fc.oneof(
    { weight: 10, arbitrary: replacing(/\w+/g, ODD_WORDS) },
    { weight: 10, arbitrary: replacing(/[^\s'"`:,()]+/g, ODD_WORDS) },
    { weight: 10, arbitrary: replacing(/\d+/g, ODD_NUMBERS) },
    { weight: 5, arbitrary: replacing(/\W/g, ODD_CHARACTERS) },
    { weight: 10, arbitrary: editingLine((line, column) => line.slice(0, column)) },
    {
      weight: 5,
      arbitrary: editingLine((line, at) => line.slice(0, at) + line.slice(at, at + 3).repeat(900) + line.slice(at)),
    },
    { weight: 5, arbitrary: editing((lines, at, n) => lines.toSpliced(at, 1 + (n % 3))) },
    { weight: 5, arbitrary: editing((lines, at, n) => (n % 2 === 0 ? lines.slice(at) : lines.slice(0, at + 1))) },
    {
      weight: 5,
      arbitrary: editing((lines, at, n) => lines.toSpliced(at, 0, ...(fixtures[n % fixtures.length]?.lines ?? []))),
    },
    {
      weight: 1,
      arbitrary: editing((lines, at, n) =>
        lines.toSpliced(at, 0, ...repeated(lines.slice(at, at + 1 + (n % 3)), 5000)),
      ),
    },
  );
}

function logs(fixtures: readonly Fixture[]): fc.Arbitrary<string> {
  const changes = fc.array(mutations(fixtures), { minLength: 1, maxLength: 4 });
  return fc.tuple(fc.constantFrom(...fixtures), changes, fc.nat(9)).map(([{ step, lines }, edits, form]) => {
    const output = edited(lines, edits);
    return form === 0 ? output : runnerLog({ ...step, output });
  });
}

function reports(): fc.Arbitrary<string> {
  const recorded = globSync('__tests__/fixtures/tools/*/*/report.xml')
    .sort()
    .map((path) => readFileSync(path, 'utf8'));
  const fixtures = [...recorded, ...Object.values(ofEachFormat())].map((text) => ({
    step: {},
    lines: text.split('\n'),
  }));
  return fc
    .tuple(fc.constantFrom(...fixtures), fc.array(mutations(fixtures), { minLength: 1, maxLength: 4 }))
    .map(([{ lines }, edits]) => edited(lines, edits));
}

function edited(lines: Lines, edits: readonly Mutation[]): string {
  return edits
    .reduce((result, edit) => edit(result), lines)
    .join('\n')
    .slice(0, MAX_OUTPUT_CHARS);
}

async function problemWith(log: string): Promise<string | undefined> {
  const started = process.cpuUsage();
  try {
    const warnings: Problem[] = [];
    const logs = [{ name: 'log', open: () => [Buffer.from(log)] }];
    const { causes } = await analyze({ logs }, { redactor: new Redactor(), warn: (warning) => warnings.push(warning) });
    const { user, system } = process.cpuUsage(started);
    const internal = warnings.find(({ code }) => code === 'internal_error');
    if (internal) return internal.message;
    for (const cause of causes) {
      const analysis = toAnalysis(cause);
      const shown = hasLog(cause) ? excerpt(cause, EXCERPT_CHARS).map(({ text }) => text) : [];
      if (shown.join('\n').length > EXCERPT_CHARS) return 'The excerpt is too long.';
      const tool = analysis.metadata?.tool ?? 'no tool';
      if ((user + system) / 1000 > SLOW_MS) return `Slow, with ${tool}.`;
      const leak = /\[native code\]|\[object Object\]|\bNaN\b|\bInfinity\b/.exec(JSON.stringify(analysis))?.[0];
      if (leak && !log.includes(leak)) return `${leak} in the analysis, with ${tool}.`;
    }
    return undefined;
  } catch (error) {
    if (error instanceof FaultlineError) return error.problem.code === 'invalid_input' ? undefined : error.message;
    return error instanceof Error ? error.stack?.split('\n', 4).join('\n') : String(error);
  }
}

const { values } = parseArgs({
  options: { seconds: { type: 'string', default: '60' }, seed: { type: 'string', default: '1' } },
});
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];
if (!(seconds > 0) || !Number.isInteger(seed)) throw new Error('Usage: npm run fuzz -- --seconds N --seed S');

const arbitrary = fc.oneof({ weight: 4, arbitrary: logs(readFixtures()) }, { weight: 1, arbitrary: reports() });
const problems = new Set<string>();
const deadline = Date.now() + seconds * 1000;
let inputs = 0;
mkdirSync(SAVED, { recursive: true });
while (Date.now() < deadline) {
  for (const log of fc.sample(arbitrary, { seed: seed * 1_000_003 + inputs, numRuns: BATCH })) {
    const problem = await problemWith(log);
    const path = `${SAVED}/${seed}-${inputs++}.log`;
    if (problem === undefined || problems.has(problem)) continue;
    problems.add(problem);
    writeFileSync(path, log);
    console.log(`${path}: ${problem}`);
  }
}
console.log(`${inputs} inputs, ${problems.size} problems.`);
process.exitCode = problems.size > 0 ? 1 : 0;
