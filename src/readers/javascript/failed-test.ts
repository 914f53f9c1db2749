// The part of reading a failed test that is the same for every runner.
import { code } from '../../base/prose.js';
import type { TestFact } from '../../model/facts/test.js';
import type { Stated } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { under } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { noTests } from '../common/builds.js';
import type { FailedTest } from '../common/failures.js';
import { launched } from '../common/invocation.js';
import type { Hit } from '../reader.js';
import { readFailure, type Opening } from './failure.js';
import { ownFrames } from './stack.js';
import { causeLine } from './thrown.js';

export interface TestReport {
  name: string;
  /** Where the test is declared. */
  at?: Place | undefined;
  phase?: TestFact['phase'];
  /** The line that names the test. */
  title: LogLine;
  /** What the runner printed about it: the message first, then details and the stack. */
  details: readonly LogLine[];
  /** Where the runner does not print the message bare, or first. */
  opening?: Opening | undefined;
  /** Where the runner itself says that an assertion failed. */
  asserted?: boolean;
  reproduce?: string | undefined;
  updateSnapshots?: string | undefined;
}

/** Messages that only name the matcher. The test's name says more. */
const BARE_MATCHER = /^(?:[Ee]rror: )?expect\([\w.()]*\)\.|^Expected values to be/;

export function failedTest(report: TestReport): FailedTest {
  const { name, at, phase, title, details, opening, reproduce } = report;
  const { lines, ...failure } = readFailure(details, opening);
  const [said, ...support] = lines;
  const isBare = BARE_MATCHER.test(opening?.text ?? said?.body.trim() ?? '');
  return {
    kind: 'test',
    test: { name, scope: at ? (title.directory ? under(title.directory, at) : at).path : title.directory },
    ...failure,
    ending: failure.ending ?? (report.asserted ? 'assertion' : undefined),
    phase,
    evidence: [
      ...(isBare ? [title, said] : [said, title]),
      causeLine(details),
      ...support,
      ownFrames(details)[0]?.line,
    ],
    block: [title, ...details],
    places: [at],
    reproduce,
    command: failure.ending === 'snapshot' ? report.updateSnapshots : undefined,
  };
}

export function localProgram({ step }: Hit, program: string): string {
  return launched(program, 'npm', step);
}

/** Cues for the headings of a numbered list of failures: `1) `, `2) ` and so on. */
export function numberedCues(indent: string): string[] {
  return Array.from({ length: 99 }, (_, index) => `\n${indent}${index + 1}) `);
}

/** `setting` is the one that selects the test files. */
export function noTestFiles(runner: string, setting: string): Stated {
  return noTests(
    runner,
    `Make ${code(setting)} and any filter on the command line match the test files, and check the step's working directory.`,
  );
}
