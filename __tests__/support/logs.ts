import { toAnalysis } from '../../src/present/analysis.js';
import { diagnose } from '../../src/rank/diagnose.js';
import { Redactor } from '../../src/redact/redactor.js';
import { readLog, type ReadOptions } from '../../src/sources/log/read.js';

export interface TestStep {
  run?: string;
  uses?: string;
  with?: Record<string, string>;
  env?: Record<string, string>;
  output?: string;
  /** For a script. Anything but 0 fails the step. */
  exitCode?: number;
}

const START = Date.UTC(2026, 0, 2, 3, 4, 5);

/** A complete job log as the runner writes it. Each step starts ten seconds after the one before. */
export function runnerLog(...steps: TestStep[]): string {
  const sections = [
    ["Current runner version: '2.330.0'", 'Complete job name: build'],
    ...steps.map(stepLines),
    ['Post job cleanup.', 'Cleaning up orphan processes'],
  ];
  const stamp = (section: number) => new Date(startOfStep(section - 1)).toISOString().replace('Z', '0000Z');
  return sections.flatMap((lines, section) => lines.map((line) => `${stamp(section)} ${line}\n`)).join('');
}

export function startOfStep(index: number): number {
  return START + (index + 1) * 10_000;
}

function stepLines({ run = '', uses, with: inputs, env, output, exitCode = 0 }: TestStep): string[] {
  const block = (name: string, values?: Record<string, string>) =>
    values ? [`${name}:`, ...Object.entries(values).map(([key, value]) => `  ${key}: ${value}`)] : [];
  const script = run.split('\n');
  return [
    `##[group]Run ${uses ?? script[0]}`,
    ...(uses
      ? block('with', inputs)
      : [...script.map((line) => `\x1b[36;1m${line}\x1b[0m`), 'shell: /usr/bin/bash -e {0}']),
    ...block('env', env),
    '##[endgroup]',
    ...(output?.replace(/\n$/, '').split('\n') ?? []),
    ...(exitCode !== 0 && !uses ? [`##[error]Process completed with exit code ${exitCode}.`] : []),
  ];
}

export function readText(text: string | Buffer, options: Partial<ReadOptions> = {}) {
  const warn = () => {
    throw new Error('No warning was expected.');
  };
  return readLog([Buffer.from(text)], { name: 'log', redactor: new Redactor(), warn, ...options });
}

export async function diagnoseText(text: string, options: Parameters<typeof diagnose>[1] = {}) {
  return (await readText(text))
    .flatMap((job) => diagnose(job, options))
    .map((cause) => ({ ...cause, analysis: toAnalysis(cause) }));
}
