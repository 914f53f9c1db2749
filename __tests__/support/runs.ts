// Runs to analyse. Their logs come from a made-up tool, so that no change to a real reader can disturb these tests.
import type { ClientOptions } from '../../src/adapters/github/client.js';
import { githubRunApi } from '../../src/adapters/github/run-api.js';
import type { GitHubRun, Policy, Ports } from '../../src/engine/options.js';
import type { Cause } from '../../src/model/cause.js';
import { diagnose } from '../../src/rank/diagnose.js';
import { place } from '../../src/readers/lines.js';
import type { Reader } from '../../src/readers/reader.js';
import { Redactor } from '../../src/redact/redactor.js';
import type { Problem } from '../../src/schema/problem.js';
import type { Subtype } from '../../src/schema/taxonomy.js';
import { readLog } from '../../src/sources/log/read.js';
import { analyze as runEngine } from '../../src/engine/analyze.js';
import { useGitHub, type Connected } from './github/connect.js';
import { aJob, HEAD_SHA, OWNER, REPO, RUN_ID, WORKFLOW_PATH, type FakeJob, type World } from './github/world.js';

/** Reads `toy SUBTYPE [TEST] (PATH:LINE) MESSAGE`, where the test and the place may be left out. */
export const toyReader: Reader = {
  name: 'toy',
  title: 'Toy',
  rules: [
    {
      cue: 'toy ',
      pattern: /^toy (\w+)(\?)?(?: \[(\S+)\])?(?: \((\S+):(\d+)\))? (.+)/,
      read: ({ captures: [subtype, doubt, test, path, line, message] }) => {
        const stated = {
          subtype: subtype as Subtype,
          cause: `The toy says: ${message}.`,
          fix: 'Mend what the toy names.',
          subjects: test ? [test] : [],
          transient: subtype === 'server_error',
        };
        const fact = test ? ({ kind: 'test', test: { name: test }, message, because: stated } as const) : stated;
        return { ...fact, strength: doubt ? 'clue' : 'verdict', places: path ? [place(path, line)] : [] };
      },
    },
  ],
};

export const BROKEN_TEST = 'toy assertion [test_cart_total_rounds] (src/cart.py:2) the total is wrong';
export const BROKEN_BUILD = 'toy compile (src/pay.py:1) the payment module does not build';
export const EXIT = '##[error]Process completed with exit code 1.';

export const FILES = {
  [WORKFLOW_PATH]: 'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: make test\n',
  'src/cart.py': 'def total():\n    return 1\n',
  'src/pay.py': 'import requests\n',
};

/** The log of a job that installs `packages`, then prints `output` in its one step. */
export function jobLog(output: readonly string[], packages = 'requests-2.31.0'): string {
  const step = (script: string) => [
    `##[group]Run ${script}`,
    `\x1b[36;1m${script}\x1b[0m`,
    'shell: /usr/bin/bash -e {0}',
    '##[endgroup]',
  ];
  return [
    "Current runner version: '2.336.0'",
    ...step('pip install .'),
    `Successfully installed ${packages}`,
    ...step('make test'),
    ...output,
    'Cleaning up orphan processes',
  ]
    .map((line) => `2026-03-10T12:00:00.0000000Z ${line}\n`)
    .join('');
}

export function failedJob(name: string, line = BROKEN_TEST, packages?: string): FakeJob {
  return aJob({ name, log: jobLog([line, EXIT], packages) });
}

export function passedJob(name: string, packages?: string): FakeJob {
  return aJob({ name, conclusion: 'success', log: jobLog(['all good'], packages) });
}

/** A cancelled job, with the reason that GitHub gave. */
export function cancelledJob(name: string, message: string): FakeJob {
  const log = jobLog(['Waiting for the database', '##[error]The operation was canceled.']);
  return aJob({ name, conclusion: 'cancelled', log, annotations: [{ message }] });
}

/** The first cause of a job that printed these lines and failed. */
export async function diagnosed(name: string, lines: string | string[], packages?: string): Promise<Cause> {
  const bytes = [Buffer.from(jobLog([lines, EXIT].flat(), packages))];
  const [log] = await readLog(bytes, { name, redactor: new Redactor(), warn: () => undefined });
  return { ...diagnose(log, { projectRules: toyReader })[0], jobs: [{ name }] };
}

export async function analyze(
  github: Connected,
  options: Partial<GitHubRun & Ports & Policy> & { attempt?: number } = {},
) {
  const warnings: Problem[] = [];
  const target = { owner: OWNER, repo: REPO, runId: RUN_ID, attempt: options.attempt };
  const ports = {
    redactor: new Redactor(),
    warn: (warning: Problem) => warnings.push(warning),
    projectRules: toyReader,
  };
  const source = { api: githubRunApi(github.client, target), target, ...options };
  const result = await runEngine(source, { ...ports, ...options }, options);
  return { ...result, analyses: result.report.analyses, warnings };
}

/** Starts stand-ins whose repository holds `FILES`. */
export function useRepository() {
  const connect = useGitHub();
  return (world: Partial<World>, options?: ClientOptions) =>
    connect({ files: { [HEAD_SHA]: FILES }, ...world }, options);
}

/** The operations that the API was asked for, in order. */
export function operationsOf({ requests }: Connected): string[] {
  return requests.map(({ operation }) => operation).filter((operation) => operation !== 'storage');
}
