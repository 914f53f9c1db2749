// A doctest example that failed, as doctest and pytest both print it.
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { after, findFirst, findLast } from '../lines.js';
import type { FailedTest } from '../common/failures.js';

export function failedExample(named: FailedTest, at: Place, lines: readonly LogLine[]): FailedTest {
  const under = (label: string) => {
    const index = lines.findIndex(({ body }) => body === label);
    return index < 0 ? [] : after({ lines, index }, 20, /^(?! {4})/);
  };
  const textOf = (part: LogLine[]) => part.map(({ body }) => body.slice(4)).join('\n');
  const [expected, actual] = [under('Expected:'), under('Got:')];
  const example = under('Failed example:')[0] ?? findLast(lines, /^\d+ +>>> /)?.line;
  const raised = findFirst(lines, /^\s*(?<type>[\w.]+(?:Error|Exception)): (?<message>.+)/);
  if (actual.length === 0 && raised) {
    const [type, message] = raised.captures;
    return { ...named, thrown: { type, message, frames: [at] }, evidence: [raised.line, example] };
  }
  const isShown = expected.length + actual.length > 0;
  return {
    ...named,
    comparison: isShown ? { expected: textOf(expected), actual: textOf(actual) } : undefined,
    message: isShown ? undefined : 'an example printed other output than is documented',
    evidence: [example, expected[0], actual[0]],
    places: [at],
  };
}
