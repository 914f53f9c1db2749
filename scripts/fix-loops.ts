// Proves each kind of fix end to end: a tool fails on a tiny project, Faultline writes a patch, git applies it, and
// the tool passes. It proves the commands that a report offers in the same way.
//
//   npx tsx scripts/fix-loops.ts [--record] [--cli dist/cli.js] [LOOP…]
import { execFileSync, spawnSync } from 'node:child_process';
import { cp, mkdtemp, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { analysisSchema } from '../src/schema/analysis.js';
import { messageOf } from '../src/schema/problem.js';
import { proveCommands } from './fix-loops/commands.js';
import { runJob, WORKFLOW } from './fix-loops/job.js';
import { COMMAND_LOOPS, LOOPS, type Loop } from './fix-loops/loops.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FIXTURES = join(ROOT, '__tests__/fixtures/fix-loops');

const { values: options, positionals: names } = parseArgs({
  options: { record: { type: 'boolean' }, cli: { type: 'string', default: join(ROOT, 'dist/cli.js') } },
  allowPositionals: true,
});

function run(program: string, args: string[], cwd: string, input?: string): string {
  return execFileSync(program, args, { cwd, input, encoding: 'utf8', stdio: 'pipe' });
}

/** `--patch` prints only what may be applied unattended. The rest is in the analysis, for review. */
function patchFor(logFile: string, project: string): { patch: string; unattended: boolean } {
  const analyze = (flag: string) =>
    run('node', [resolve(options.cli), 'analyze', logFile, '--repo', project, flag], ROOT);
  const { metadata, root_cause } = analysisSchema.parse(JSON.parse(analyze('--json')));
  if (!metadata?.patch) throw new Error(`Faultline wrote no patch for: ${root_cause}`);
  const unattended = metadata.auto_apply === true;
  if (analyze('--patch') !== (unattended ? metadata.patch : '')) throw new Error('--patch and --json disagree.');
  return { patch: metadata.patch, unattended };
}

async function prove(loop: Loop, scratch: string): Promise<string> {
  const fixture = join(FIXTURES, loop.name);
  const project = join(scratch, 'project');
  await cp(fixture, scratch, { recursive: true });
  if (loop.wheels) run('python3', [join(ROOT, 'scripts/fix-loops/prepare.py'), ...loop.wheels], scratch);
  const path = [join(scratch, 'venv/bin'), join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter);

  const logFile = join(scratch, 'failed.log');
  if (!loop.writtenLog) {
    const first = await runJob(scratch, path);
    if (first.passed) throw new Error('The job passed before the patch.');
    await writeFile(logFile, first.log);
  }
  // The untouched project, as the job may have left files behind.
  const { patch, unattended } = patchFor(logFile, join(fixture, 'project'));
  run('git', ['apply', '-'], project, patch);

  const editsWorkflow = patch.includes(WORKFLOW);
  if (editsWorkflow) run('actionlint', [WORKFLOW], project);
  const rerun = loop.writtenLog || loop.needsRunner ? undefined : await runJob(scratch, path);
  if (rerun?.passed === false) throw new Error(`The job still fails after the patch:\n${rerun.log}`);

  if (options.record) {
    await writeFile(join(fixture, 'failed.log'), await readFile(logFile));
    await writeFile(join(fixture, 'fix.patch'), patch);
  }
  return [
    loop.writtenLog ? 'written log' : 'tool fails',
    unattended ? 'unattended patch' : 'patch for review',
    editsWorkflow && 'actionlint accepts',
    rerun && 'tool passes',
  ]
    .filter(Boolean)
    .join(' → ');
}

const PROOFS = [
  ...LOOPS.map((loop) => ({ ...loop, prove: (scratch: string) => prove(loop, scratch) })),
  ...COMMAND_LOOPS.map((loop) => ({
    ...loop,
    prove: (scratch: string) =>
      proveCommands(loop, scratch, { root: ROOT, cli: resolve(options.cli), record: options.record }),
  })),
];

function chosenLoops(): typeof PROOFS {
  const unknown = names.filter((name) => !PROOFS.some((loop) => loop.name === name));
  if (unknown.length > 0) throw new Error(`There is no loop named ${unknown.join(', ')}.`);
  const loops = PROOFS.filter(({ name }) => names.length === 0 || names.includes(name));
  const programs = new Set(['git', 'bash', ...loops.flatMap(({ needs }) => needs)]);
  const missing = [...programs].filter((program) => spawnSync('sh', ['-c', 'command -v "$0"', program]).status !== 0);
  if (missing.length > 0) throw new Error(`These programs are needed on PATH: ${missing.join(', ')}.`);
  return loops;
}

async function main(): Promise<void> {
  for (const loop of chosenLoops()) {
    const scratch = await realpath(await mkdtemp(join(tmpdir(), 'fix-loop-')));
    try {
      console.log(`ok      ${loop.name.padEnd(20)}${await loop.prove(scratch)}`);
    } catch (error) {
      console.log(`FAILED  ${loop.name.padEnd(20)}${messageOf(error)}`);
      process.exitCode = 1;
    } finally {
      await rm(scratch, { recursive: true });
    }
  }
}

await main().catch((error: unknown) => {
  console.error(messageOf(error));
  process.exitCode = 2;
});
