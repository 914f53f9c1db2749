import type { Finding } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { checker, messageRule } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import { after, before, findFirst } from '../lines.js';
import { harmless, type Hit, type Reader } from '../reader.js';

const SASS = checker('Sass', 'compile', builtBy('sass', 'node-sass'));

export const sass: Reader = {
  name: 'sass',
  title: 'Sass',
  rules: [
    // The first frame of the trace stands right under the quoted source.
    messageRule(
      ['.scss ', '.sass '],
      /^\s+(?<path>\S+\.s[ac]ss) (?<line>\d+):(?<column>\d+) /,
      (hit, { at }) => findFirst(before(hit, 1), /^\s*[╵']$/) && errorAbove(hit, 12, at),
    ),
    // LibSass and Ruby Sass.
    messageRule('  on line ', /^\s+on line (?<line>\d+)(?::(?<column>\d+))? of (?<path>\S+\.s[ac]ss)/, (hit, { at }) =>
      errorAbove(hit, 3, at),
    ),
    harmless(/^Deprecation Warning(?: \[[\w-]+\])?: |^DEPRECATION WARNING \[/, (hit) => [
      hit.line,
      ...after(hit, 20, /^(?:\w*Error|ERROR|error)|root stylesheet/),
    ]),
  ],
};

function errorAbove(hit: Hit, reach: number, at: Place | undefined): Finding | undefined {
  const above = before(hit, reach, /^\s*(?:DEPRECATION |Deprecation )?(?:WARNING|Warning)/);
  const error = findFirst(above, /^\s*(?:Sass)?Error: (.*)/);
  if (!error) return undefined;
  const block = [...above.slice(0, above.indexOf(error.line) + 1).reverse(), hit.line];
  return SASS(hit, { message: error.captures[0], at, evidence: [error.line, hit.line], block });
}
