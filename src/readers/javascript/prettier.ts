import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, before, findFirst, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { sourceError, unformatted } from './source-error.js';

const SUMMARY = /Code style issues found in/;

export const prettier: Reader = {
  name: 'prettier',
  title: 'Prettier',
  rules: [
    { cue: '[warn] ', pattern: /^\[warn\] (\S.{0,300}\.[\w-]+|\.\w+)$/, read: listedFile },
    { cue: '\nCode style issues found in', read: bareList },
    { cue: ['--list-different', 'prettier -l '], pattern: /\bprettier\b/, read: listAfterCommand },
    {
      cue: ': SyntaxError: ',
      pattern: /^\[error\] (\S+): (SyntaxError: .{1,300}?)(?: \((\d+):(\d+)\))?$/,
      read: (hit) => {
        const [path, message, line, column] = hit.captures;
        return sourceError(hit, 'Prettier', message, place(path, line, column));
      },
    },
  ],
};

function listedFile(hit: Hit): Stated | undefined {
  const summary = findFirst(after(hit, 2000), SUMMARY);
  const isOnlyFile = !/^\[warn\] (?!Code style)/.test(hit.lines[hit.index + 1]?.body ?? '');
  return (
    summary && {
      ...needsFormatting(hit, hit.captures[0], isOnlyFile),
      evidence: [hit.line, summary.line],
      block: [hit.line, summary.line],
    }
  );
}

/** Before version 2, Prettier listed the files with no prefix. */
function bareList(hit: Hit): Stated | undefined {
  return fileList(hit, before(hit, 200, /^(?!\S+\.\w+$)/).reverse());
}

/** `--list-different` prints nothing but the files, below the command that a package manager echoes. */
function listAfterCommand(hit: Hit): Stated | undefined {
  return fileList(hit, nonBlank(after(hit, 200, /^(?!\S+\.\w+$|$)/)));
}

function fileList(hit: Hit, files: readonly LogLine[]): Stated | undefined {
  if (!files[0]) return undefined;
  return {
    ...needsFormatting(hit, files[0].body, files.length === 1),
    evidence: [...files.slice(0, 4), hit.line],
    block: files,
    places: files.map(({ body }) => place(body)),
  };
}

function needsFormatting(hit: Hit, path: string, isOnlyFile: boolean): Stated {
  return unformatted(hit, 'Prettier', path, `npx prettier --write ${isOnlyFile ? shellWord(path) : '.'}`);
}
