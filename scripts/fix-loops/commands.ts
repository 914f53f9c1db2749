// Proves a report's commands: typed at the root, `reproduce` shows the same failure, and the fix's command mends it.
import { execFileSync } from 'node:child_process';
import { cp, symlink, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { analysisSchema, type Analysis } from '../../src/schema/analysis.js';
import { runCommand, runJob } from './job.js';
import type { CommandLoop } from './loops.js';

interface Options {
  root: string;
  cli: string;
  record: boolean | undefined;
}

export async function proveCommands(loop: CommandLoop, scratch: string, options: Options): Promise<string> {
  const { root, cli, record } = options;
  const fixture = join(root, '__tests__/fixtures/command-loops', loop.name);
  await cp(fixture, scratch, { recursive: true });
  // Jest, tsc and Prettier are found above the project, as if it had installed them.
  await symlink(join(root, 'node_modules'), join(scratch, 'node_modules'));
  const path = [join(root, 'node_modules/.bin'), process.env.PATH].join(delimiter);
  const analyze = (input: string): Analysis => {
    const args = [cli, 'analyze', '-', '--repo', join(fixture, 'project'), '--json'];
    return analysisSchema.parse(JSON.parse(execFileSync('node', args, { input, encoding: 'utf8' })));
  };

  const job = await runJob(scratch, path);
  if (job.passed) throw new Error('The job passed before the fix.');
  const analysis = analyze(job.log);
  const reproduce = analysis.metadata?.reproduce;
  if (!reproduce) throw new Error(`There is no command that reproduces: ${analysis.root_cause}`);
  const local = await runCommand(reproduce, scratch, path);
  if (local.status === 0 || failuresOf(analyze(local.output)) !== failuresOf(analysis))
    throw new Error(`\`${reproduce}\` does not show the same failure:\n${local.output}`);

  const commands = analysis.fix_steps.filter(({ file }) => file === '').map(({ change }) => change);
  if (loop.mends) {
    if (!analysis.fix_summary.includes(`\`${commands[0] ?? ''}\``)) throw new Error('The fix quotes another command.');
    for (const command of commands) {
      const { status, output } = await runCommand(command, scratch, path);
      if (status !== 0) throw new Error(`\`${command}\` failed:\n${output}`);
    }
    if (!(await runJob(scratch, path)).passed) throw new Error('The job still fails after the fix.');
  }
  if (record) {
    await writeFile(join(fixture, 'failed.log'), job.log.replaceAll(join(root, 'node_modules'), 'node_modules'));
    await writeFile(join(fixture, 'commands.txt'), commands.map((command) => `${command}\n`).join(''));
  }
  return ['tool fails', `\`${reproduce}\` fails alike`, ...(loop.mends ? ['fix command', 'tool passes'] : [])].join(
    ' → ',
  );
}

function failuresOf({ metadata }: Analysis): string {
  return JSON.stringify(metadata?.failures?.map(({ name, message, actual }) => [name, message, actual]));
}
