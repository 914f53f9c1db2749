import { sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { noLibrary } from '../common/dependencies.js';
import { after, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { LINKER, NATIVE_BUILD } from './linker.js';

const MSVC = checker('MSVC', 'compile', NATIVE_BUILD);

/** MSBuild ends each line with the project's path. */
function withoutProject(message: string): string {
  return message.replace(/ \[[^[\]]{1,300}proj\]$/, '');
}

export const msvc: Reader = {
  name: 'msvc',
  title: 'MSVC',
  rules: [
    messageRule(
      ['error C1', 'error C2', 'error C3', 'error C4', 'error C5', 'error C7'],
      /^\s*(?:\d+>)?(?<path>\S.{0,300}?)\((?<line>\d+)(?:,(?<column>\d+))?\) ?: (?:fatal )?error (?<code>C\d{4}): (?<message>.+)/,
      readError,
    ),
    messageRule('error LNK', /error (?<code>LNK\d{4}): (?<message>.+)/, (hit, { code, message }) => {
      const library = /^cannot open (?:input )?file '([^']+\.lib)'/.exec(message)?.[1];
      if (library) return noLibrary(library);
      const strength = code === 'LNK1120' || code === 'LNK1169' ? 'symptom' : 'verdict';
      return LINKER(hit, { code, message: withoutProject(message), strength });
    }),
  ],
};

function readError(hit: Hit, said: Said): Finding {
  const message = withoutProject(said.message);
  const died = { cause: `MSVC itself failed: ${sentence(message)}`, places: [said.at] } as const;
  if (message.includes('out of heap space'))
    return { ...died, subtype: 'out_of_memory', fix: 'Use the 64-bit toolset, or build with fewer parallel jobs.' };
  if (/^internal compiler error/i.test(message))
    return { ...died, subtype: 'crash', fix: 'Build with another version of the MSVC toolset.' };

  const warning =
    said.code === 'C2220' ? findFirst(after(hit, 6), /: warning (?<code>C\d{4}): (?<message>.+)/) : undefined;
  if (!warning) return MSVC(hit, { ...said, message });
  const [code, text] = warning.captures;
  return MSVC(hit, {
    ...said,
    code,
    message: withoutProject(text),
    fatalBy: '/WX',
    evidence: [hit.line, warning.line],
  });
}
