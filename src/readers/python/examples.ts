// A doctest example that failed, as doctest and pytest both print it.
import { code } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { findFirst, findLast } from '../lines.js';

export function failedExample(test: string, place: Place, lines: readonly LogLine[]): Stated {
  const under = (label: string) => {
    const index = lines.findIndex(({ body }) => body === label);
    return index < 0 ? undefined : lines[index + 1];
  };
  const [expected, actual] = [under('Expected:'), under('Got:')];
  const example = under('Failed example:') ?? findLast(lines, /^\d+ +>>> /)?.line;
  const common = { strength: 'verdict', test, places: [place] } as const;
  const thrown = findFirst(lines, /^\s*([\w.]+(?:Error|Exception): .+)/);
  if (!actual && thrown) {
    return {
      ...common,
      subtype: 'test_error',
      cause: `An example in the docstring of ${code(test)} raised ${code(thrown.captures[0])}.`,
      fix: `Correct the example in ${code(test)}, or the code that it calls.`,
      evidence: [thrown.line, example],
    };
  }
  const shown = (line: LogLine | undefined) => (line ? code(line.body) : 'nothing');
  const outcome =
    expected || actual
      ? `printed ${shown(actual)} where ${shown(expected)} is documented`
      : 'printed other output than is documented';
  return {
    ...common,
    subtype: 'assertion',
    cause: `An example in the docstring of ${code(test)} ${outcome}.`,
    fix: `Fix the code behind ${code(test)}, or update the example if the new output is right.`,
    evidence: [example, expected, actual],
    expected: expected?.body.trim(),
    actual: actual?.body.trim(),
  };
}
