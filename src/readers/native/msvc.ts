import { code, sentence } from '../../base/prose.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { meaningOf, missingLibrary, sourceError, undeclared, type Meanings } from '../common/findings.js';
import { missingHeader } from './headers.js';
import { undefinedSymbol } from './symbols.js';

const MEANINGS: Meanings = [
  [/^Cannot open include file: '([^']+)'/, ([header]) => missingHeader(header, undefined)],
  [/^syntax error/, () => ({ subtype: 'syntax' })],
  [/^'(\w+)': (?:undeclared identifier|identifier not found|is not a member)/, ([name]) => undeclared(name)],
  [
    /out of heap space/,
    () => ({ subtype: 'out_of_memory', fix: 'Use the 64-bit toolset, or build with fewer parallel jobs.' }),
  ],
  [/^internal compiler error/i, () => ({ subtype: 'crash', fix: 'Build with another version of the MSVC toolset.' })],
];

/** MSBuild ends each line with the project's path. */
function withoutProject(message: string): string {
  return message.replace(/ \[[^[\]]{1,300}proj\]$/, '');
}

export const msvc: Reader = {
  name: 'msvc',
  title: 'MSVC',
  rules: [
    {
      cue: ['error C1', 'error C2', 'error C3', 'error C4', 'error C5', 'error C7'],
      pattern: /^\s*(?:\d+>)?(\S.{0,300}?)\((\d+)(?:,(\d+))?\) ?: (?:fatal )?error (C\d{4}): (.+)/,
      read(hit) {
        const [path, line, column, id, text] = hit.captures;
        const warning = id === 'C2220' ? findFirst(after(hit, 6), /: warning (C\d{4}: .+)/) : undefined;
        const message = withoutProject(warning?.captures[0] ?? text);
        return sourceError('MSVC', warning ? message : `${message} (${id})`, place(path, line, column), {
          evidence: [hit.line, warning?.line],
          ...meaningOf(message, MEANINGS),
        });
      },
    },
    {
      cue: 'error LNK',
      pattern: /error (LNK\d{4}): (.+)/,
      read({ captures: [id, text] }) {
        const message = withoutProject(text);
        const symbol = capture(/^unresolved external symbol (?:"([^"]+)"|(\S+))/, message)?.join('');
        if (symbol) return undefinedSymbol(symbol);
        const library = capture(/^cannot open (?:input )?file '([^']+\.lib)'/, message)?.[0];
        if (library) return missingLibrary(library, 'The linker');
        return {
          subtype: 'link',
          strength: id === 'LNK1120' || id === 'LNK1169' ? 'symptom' : 'verdict',
          cause: `The MSVC linker failed with ${id}: ${sentence(message)}`,
          fix: `Check the objects and libraries that this target links against ${code(id)}: each must be built once, with the same settings.`,
        };
      },
    },
  ],
};
