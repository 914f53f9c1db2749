// A failed test whose runner is not known.
import type { Surroundings } from '../../../model/finding.js';
import type { LogLine } from '../../../model/log.js';
import { framesIn, testFailed, type FailedTest } from '../../../readers/common/failures.js';
import { testId } from '../../../readers/jvm/test-failure.js';
import { nonBlank } from '../../../readers/lines.js';
import type { TestCase } from '../report.js';

/** A test case, redacted. */
export interface Entry extends Pick<TestCase, 'name' | 'owner' | 'suite' | 'type' | 'at' | 'errored'> {
  writer: string;
  message: LogLine[];
  text: LogLine[];
  output: LogLine[];
}

export const JS_FILE = /\.[cm]?[jt]sx?$/;

export function openingOf(report: readonly LogLine[]): string {
  return nonBlank(report)
    .slice(0, 3)
    .map(({ body }) => body.trim())
    .join(' ');
}

export function plain(
  { name, owner, suite, errored }: Entry,
  report: readonly LogLine[],
  seen: Surroundings,
  more: Partial<FailedTest> = {},
): FailedTest {
  const test =
    !owner || name.includes(owner) ? { name, scope: suite || undefined } : testId({ className: owner, method: name });
  return testFailed(seen, JS_FILE.test(owner) || owner.includes('/') ? { name, scope: owner } : test, {
    ending: errored ? 'test_error' : undefined,
    message: openingOf(report),
    evidence: nonBlank(report).slice(0, 4),
    places: framesIn(report, /(?<![\w./\\-])(?<path>[\w./\\-]{1,300}\.[a-z]{1,5})[:(](?<line>\d+)/).slice(0, 1),
    report,
    ...more,
  });
}
