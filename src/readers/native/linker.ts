import { code, sentence } from '../../base/prose.js';
import { after, before, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { missingLibrary, symptom } from '../common/findings.js';
import { linesLike, placesIn } from '../common/passages.js';
import { undefinedSymbol } from './symbols.js';

function usedAt(hit: Hit) {
  return placesIn([hit.line, ...after(hit, 1, /^(?!.*>>>)/)], /(?:^|\s)([^\s:]{1,300}\.(?:c|cc|cpp|cxx|h|hpp)):(\d*)/);
}

export const linker: Reader = {
  name: 'linker',
  title: 'ld, lld and mold',
  rules: [
    {
      cue: ['undefined reference to ', 'error: undefined symbol: '],
      pattern: /undefined (?:reference to (?:symbol )?[`'‘]([^'’]+)|symbol: (.+))/,
      read: (hit) => ({
        ...undefinedSymbol(hit.captures.join('')),
        evidence: [hit.line, ...linesLike(before(hit, 1), /[Ii]n function/), ...linesLike(after(hit, 2), />>> /)],
        places: usedAt(hit),
      }),
    },
    {
      cue: ['Undefined symbols for architecture', 'ld: Undefined symbols:'],
      read(hit) {
        const symbol = findFirst(after(hit, 3), /^ +"?([^\s"][^"]*)"?, referenced from:|^> Symbol: (.+)/);
        return (
          symbol && {
            ...undefinedSymbol(symbol.captures.join('')),
            // xcpretty puts the bare name on a line of its own.
            evidence: symbol.captures[0] ? [symbol.line, hit.line] : [hit.line, symbol.line],
            block: [hit.line, ...after(hit, 20, /^\S/)],
          }
        );
      },
    },
    {
      cue: ['multiple definition of ', 'duplicate symbol'],
      pattern: /(?:multiple definition of [`'‘]|error: duplicate symbol: |^duplicate symbol '?)([^'’]+)/,
      read: (hit) => ({
        subtype: 'link',
        strength: 'verdict',
        cause: `${code(hit.captures[0])} is defined in more than one object file.`,
        fix: `Keep one definition of ${code(hit.captures[0])}. In a header, declare it \`extern\` or \`inline\`.`,
        places: usedAt(hit),
      }),
    },
    {
      cue: ['cannot find -l', 'library not found for -l', 'unable to find library -l', "ld: library '"],
      pattern: /(?:(?:find|for|library) -l:?|ld: library ')([\w.+-]+)/,
      read: ({ captures: [name] }) => missingLibrary(`lib${name}`, 'The linker'),
    },
    {
      cue: ['recompile with -fPIC', 'recompile with -fPIE', "' overflowed by ", 'relocation truncated to fit'],
      pattern: /((?:relocation|region) .+)/,
      read: ({ captures: [message] }) => ({
        subtype: 'link',
        strength: 'verdict',
        cause: `The linker could not lay the program out: ${sentence(message)}`,
        fix: message.includes('-fPI')
          ? 'Compile that object or static library with `-fPIC`.'
          : 'Make the code or data smaller, or give its section more room.',
      }),
    },
    {
      cue: ['ld returned 1 exit status', 'error: linker command failed'],
      read: () => symptom('link', 'The linker failed.', 'make VERBOSE=1'),
    },
  ],
};
