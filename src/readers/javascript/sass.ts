import type { Stated } from '../../model/finding.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { sourceError } from './source-error.js';

export const sass: Reader = {
  name: 'sass',
  title: 'Sass',
  rules: [
    { cue: ['.scss ', '.sass '], pattern: /^\s+(\S+\.s[ac]ss) (\d+):(\d+) /, read: dartSass },
    {
      // LibSass and Ruby Sass.
      cue: '  on line ',
      pattern: /^\s+on line (\d+)(?::(\d+))? of (\S+\.s[ac]ss)/,
      read: (hit) => {
        const [line, column, path] = hit.captures;
        return stylesheetError(hit, 3, path, line, column);
      },
    },
    {
      cue: ['DEPRECATION WARNING', 'Deprecation Warning'],
      pattern: /^Deprecation Warning(?: \[[\w-]+\])?: |^DEPRECATION WARNING \[/,
      harmless: (hit) => [hit.line, ...after(hit, 20, /^(?:\w*Error|ERROR|error)|root stylesheet/)],
    },
  ],
};

/** The first frame of the trace stands right under the quoted source. */
function dartSass(hit: Hit): Stated | undefined {
  const [path, line, column] = hit.captures;
  return findFirst(before(hit, 1), /^\s*[╵']$/) && stylesheetError(hit, 12, path, line, column);
}

function stylesheetError(hit: Hit, reach: number, path: string, line: string, column: string): Stated | undefined {
  const above = before(hit, reach, /^\s*(?:DEPRECATION |Deprecation )?(?:WARNING|Warning)/);
  const error = findFirst(above, /^\s*(?:Sass)?Error: (.*)/);
  return (
    error && {
      ...sourceError(hit, 'Sass', error.captures[0], place(path, line, column), 'compile'),
      evidence: [error.line, hit.line],
      block: [...above.slice(0, above.indexOf(error.line) + 1).reverse(), hit.line],
    }
  );
}
