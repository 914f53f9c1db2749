// The part of reading a failed test that is the same for every runner.
import type { TestFact } from '../../model/facts/test.js';
import { originOf } from '../../model/frames.js';
import type { FailedTest } from '../common/failures.js';
import { launched } from '../common/invocation.js';
import { nonBlank } from '../lines.js';
import type { Hit } from '../reader.js';
import { failureOf } from './failure.js';
import type { Detailed } from './pytest-stack.js';
import type { Raised } from './stack.js';

export function failedTest(name: string, phase: TestFact['phase'], raised: Detailed, hit: Hit): FailedTest {
  return {
    ...namedTest(name, hit),
    ...failureOf(raised, hit.facts),
    phase,
    evidence: [raised.line, ...nonBlank(raised.details).slice(0, 3), originOf<Raised>(raised).line],
  };
}

/** A test's name holds its file or module, but not the package that it ran in. */
export function namedTest(name: string, { line }: Hit): FailedTest {
  return { kind: 'test', test: { name, scope: line.directory } };
}

export function inEnvironment({ step }: Hit, command: string): string {
  return launched(command, 'pypi', step);
}
