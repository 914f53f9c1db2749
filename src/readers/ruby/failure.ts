// What RSpec and Minitest say of a failed test.
import type { LogLine } from '../../model/log.js';
import { compared, diffIn, type Account } from '../common/failures.js';
import { after, below, capture, findFirst, linesLike, opening, unwrapped, valueIn } from '../lines.js';
import { raised, rubyFrames, withoutFrames } from './backtrace.js';

export function rubyFailure(report: readonly LogLine[]): Account {
  return findFirst(report, /Failure\/Error:|^\s*[A-Z]\w*(?:::\w+)*Error:$/)
    ? rspecFailure(report)
    : minitestFailure(report);
}

/** What follows the quoted source: an exception's class and message, or a matcher's words. */
export function rspecFailure(report: readonly LogLine[]): Account {
  const text = after({ lines: report, index: -1 }, 60, /^\s*# \S+:\d+/);
  const heading = findFirst(text, /^\s*(?!Diff:|Expected:)([A-Z]\w*(?:::\w+)*):$/);
  if (heading) {
    const said = below(text, heading.line, 3, /^$|^ {0,2}\S.* do$/);
    const thrown = raised(heading.captures[0], unwrapped(said), report);
    return { ending: 'test_error', thrown, evidence: [said[0], heading.line] };
  }
  const start = text.findIndex(({ body }) => body.includes('Failure/Error:'));
  const source = capture(/Failure\/Error: (.+)/, text[start]?.body)?.[0];
  const gap = source ? start : text.findIndex(({ body }, index) => index > start && body === '');
  const said = opening(text.slice(Math.max(start, gap) + 1), 3).filter(({ body }) => !body.includes('(compared using'));
  const frames = rubyFrames(report).map((frame) => ({ ...frame, source }));
  return {
    ending: 'assertion',
    comparison: compared(valueIn(said, /^ +expected: (.+)/), valueIn(said, /^ +got: (.+)/)),
    thrown: { message: unwrapped(said), frames },
    evidence: [text[start], ...said],
  };
}

export function minitestFailure(report: readonly LogLine[]): Account {
  const said = opening(withoutFrames(report));
  const [type, message = ''] =
    capture(
      /^\s*(?:Minitest::UnexpectedError: +)?(?<type>[A-Z][\w:]*(?:Error|Exception|::\w+)): +(?<message>\S.*)/,
      said[0]?.body,
    ) ?? [];
  if (type) return { ending: 'test_error', thrown: raised(type, message, report), evidence: said.slice(0, 1) };
  const start = report.findIndex(({ body }) => body === '--- expected');
  if (start >= 0) {
    const diff = report.slice(start + 2);
    return {
      comparison: diffIn(diff),
      message: unwrapped(report.slice(0, start)),
      evidence: linesLike(diff, /^[-+]/, 4),
    };
  }
  return {
    ending: 'assertion',
    comparison: compared(valueIn(said, /^ *Expected: (.+)/), valueIn(said, /^ +Actual: (.+)/)),
    thrown: { message: unwrapped(said), frames: rubyFrames(report) },
    evidence: said,
  };
}
