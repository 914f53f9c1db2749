import { checker, messageRule } from '../common/checker.js';
import { noLibrary } from '../common/dependencies.js';
import { builtBy } from '../common/invocation.js';
import { after, before, findFirst, linesLike, placesIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const NATIVE_BUILD = builtBy(
  'cmake --build',
  'make',
  'ninja',
  'meson compile',
  'bazel build',
  'msbuild',
  'gcc',
  'g++',
  'cc',
  'clang',
  'clang++',
  'gfortran',
);
export const LINKER = checker('The linker', 'link', NATIVE_BUILD);

export const linker: Reader = {
  name: 'linker',
  title: 'ld, lld and mold',
  rules: [
    messageRule(
      ['undefined reference to ', 'error: undefined symbol: ', 'multiple definition of ', 'duplicate symbol'],
      /(?<message>(?:undefined reference to|multiple definition of) (?:symbol )?[`'‘][^'’]+.?|(?<=error: )(?:undefined|duplicate) symbol: .+|^duplicate symbol '?[^\s']+'?)/,
      (hit, said) => {
        const references = linesLike(after(hit, 2), />>> /);
        const places = placesIn(
          [hit.line, ...references],
          /(?:^|\s)(?<path>[^\s:]{1,300}\.(?:c|cc|cpp|cxx|h|hpp)):(?<line>\d*)/,
        );
        return LINKER(hit, {
          ...said,
          places,
          evidence: [hit.line, ...linesLike(before(hit, 1), /[Ii]n function/), ...references],
        });
      },
    ),
    rule(['Undefined symbols for architecture', 'ld: Undefined symbols:'], (hit) => {
      const symbol = findFirst(after(hit, 3), /^ +"?(?<listed>[^\s"][^"]*)"?, referenced from:|^> Symbol: (?<bare>.+)/);
      if (!symbol) return undefined;
      // xcpretty puts the bare name on a line of its own.
      const evidence = symbol.captures[0] ? [symbol.line, hit.line] : [hit.line, symbol.line];
      const block = [hit.line, ...after(hit, 20, /^\S/)];
      return LINKER(hit, { message: `undefined symbol: ${symbol.captures.join('')}`, evidence, block });
    }),
    rule(
      ['cannot find -l', 'library not found for -l', 'unable to find library -l', "ld: library '"],
      /(?:(?:find|for|library) -l:?|ld: library ')([\w.+-]+)/,
      (_, name) => noLibrary(name.includes('.') ? name : `lib${name}`),
    ),
    messageRule(
      ['recompile with -fPIC', 'recompile with -fPIE', "' overflowed by ", 'relocation truncated to fit'],
      /(?<message>(?:relocation|region) .+)/,
      (hit, said) => LINKER(hit, { ...said, help: /recompile with -fPI[CE]/.exec(said.message)?.[0] }),
    ),
    rule(['ld returned 1 exit status', 'error: linker command failed'], (hit) =>
      LINKER(hit, { message: '', strength: 'symptom' }),
    ),
  ],
};
