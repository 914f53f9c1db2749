import { checker } from '../common/checker.js';
import { conflict, needsRuntime, noPackage, unmet } from '../common/dependencies.js';
import { compared, testFailed } from '../common/failures.js';
import { builtBy } from '../common/invocation.js';
import { after, below, capture, findFirst, linesLike, opening, place, unwrapped, valueIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const rejected = checker('OCaml', 'compile', builtBy('dune'));

export const ocaml: Reader = {
  name: 'ocaml',
  title: 'OCaml, Dune, opam and Alcotest',
  rules: [
    rule(
      /^(?:# )?File "(?<path>[^"]+)", lines? (?<line>\d+)(?:-\d+)?(?:, characters (?<offset>\d+)-\d+)?:$/,
      (hit, path, line, offset) => {
        const report = after(hit, 25, /^(?:# )?File "|^Warning/);
        const error = findFirst(report, /^(?:# )?Error(?: \([^)]+\))?: (.+)/);
        if (!error) return undefined;
        const more = below(report, error.line, 3, /^(?!\s|Hint)/);
        const message = `${error.captures[0]} ${unwrapped(more)}`;
        const at = place(path, line, offset && String(Number(offset) + 1));
        const seen = { evidence: [error.line, hit.line, ...more], block: [hit.line, ...report], places: [at] };
        const dune = capture(/^Version (\S+) of (?:the )?dune(?: language)? is not supported/, message)?.[0];
        if (dune) return needsRuntime('Dune', dune, { ...seen, neededBy: 'dune-project' });
        const library = capture(/^Library "([^"]+)" not found/, message)?.[0];
        if (library) return unmet('module_not_found', library, { ...seen, manager: 'opam' });
        return rejected(hit, { ...seen, message });
      },
    ),
    rule(/\[ERROR\] No package named (\S+) found/, (_, name) => noPackage('opam', name)),
    rule('[ERROR] Package conflict!', (hit) => {
      const report = opening(after(hit, 8), 4);
      return conflict('opam', [valueIn(report, /^ +- ([\w-]+)/) ?? ''], {
        detail: unwrapped(report),
        evidence: [hit.line, ...report],
      });
    }),
    rule('│ [FAIL] ', /\[FAIL\] +(\S[^│]*)/, (hit, test) => {
      const report = after(hit, 30, /^Logs written to/);
      return testFailed(hit, test.trim().replace(/\s+/g, ' '), {
        message: valueIn(report, /^(?:FAIL|\[exception\]) (.+)/),
        evidence: [hit.line, ...linesLike(report, /^FAIL |^\[exception\]|Expected:|Received:/)],
        comparison: compared(valueIn(report, /Expected: `(.+)'/), valueIn(report, /Received: `(.+)'/)),
        tool: 'alcotest',
      });
    }),
  ],
};
