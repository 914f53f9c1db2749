import { checker } from '../common/checker.js';
import { conflict, needsRuntime, noPackage, unmet } from '../common/dependencies.js';
import { compared, testFailed } from '../common/failures.js';
import { builtBy } from '../common/invocation.js';
import { below, linesLike, opening, unwrapped, valueIn } from '../common/passages.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';

const rejected = checker('OCaml', 'compile', builtBy('dune'));

export const ocaml: Reader = {
  name: 'ocaml',
  title: 'OCaml, Dune, opam and Alcotest',
  rules: [
    {
      cue: 'File "',
      pattern: /^(?:# )?File "(?<path>[^"]+)", lines? (?<line>\d+)(?:-\d+)?(?:, characters (?<offset>\d+)-\d+)?:$/,
      read(hit) {
        const report = after(hit, 25, /^(?:# )?File "|^Warning/);
        const error = findFirst(report, /^(?:# )?Error(?: \([^)]+\))?: (.+)/);
        if (!error) return undefined;
        const more = below(report, error.line, 3, /^(?!\s|Hint)/);
        const message = `${error.captures[0]} ${unwrapped(more)}`;
        const [path, line, offset] = hit.captures;
        const at = place(path, line, offset && String(Number(offset) + 1));
        const seen = { evidence: [error.line, hit.line, ...more], block: [hit.line, ...report], places: [at] };
        const dune = capture(/^Version (\S+) of (?:the )?dune(?: language)? is not supported/, message)?.[0];
        if (dune) return needsRuntime('Dune', dune, { ...seen, neededBy: 'dune-project' });
        const library = capture(/^Library "([^"]+)" not found/, message)?.[0];
        if (library) return unmet('module_not_found', library, { ...seen, manager: 'opam' });
        return rejected(hit, { ...seen, message });
      },
    },
    {
      cue: '[ERROR] No package named ',
      pattern: /named (\S+) found/,
      read: ({ captures: [name] }) => noPackage('opam', name),
    },
    {
      cue: '[ERROR] Package conflict!',
      read(hit) {
        const report = opening(after(hit, 8), 4);
        return conflict('opam', [valueIn(report, /^ +- ([\w-]+)/) ?? ''], {
          detail: unwrapped(report),
          evidence: [hit.line, ...report],
        });
      },
    },
    {
      cue: '│ [FAIL] ',
      pattern: /\[FAIL\] +(\S[^│]*)/,
      read(hit) {
        const report = after(hit, 30, /^Logs written to/);
        return testFailed(hit, hit.captures[0].trim().replace(/\s+/g, ' '), {
          message: valueIn(report, /^(?:FAIL|\[exception\]) (.+)/),
          evidence: [hit.line, ...linesLike(report, /^FAIL |^\[exception\]|Expected:|Received:/)],
          comparison: compared(valueIn(report, /Expected: `(.+)'/), valueIn(report, /Received: `(.+)'/)),
          tool: 'alcotest',
        });
      },
    },
  ],
};
