import { after, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import {
  failedTest,
  meaningOf,
  missingModule,
  missingPackage,
  renamed,
  sourceError,
  versionConflict,
  wrongRuntime,
  type Meanings,
} from '../common/findings.js';
import { linesLike, opening, unwrapped, valueIn } from '../common/passages.js';

const MEANINGS: Meanings = [
  [/^Syntax error/, () => ({ subtype: 'syntax' })],
  [
    /^Version (\S+) of (?:the )?dune(?: language)? is not supported/,
    ([required]) => wrongRuntime({ name: 'Dune', neededBy: '`dune-project`', required }),
  ],
  [/^Library "([^"]+)" not found/, ([name]) => missingModule(name, 'the opam file', { strength: 'verdict' })],
  [/^Unbound \w+ "?(\w+)"? Hint: Did you mean "?(\w+)/, ([from, to]) => renamed(from, to)],
];

export const ocaml: Reader = {
  name: 'ocaml',
  title: 'OCaml, Dune, opam and Alcotest',
  rules: [
    {
      cue: 'File "',
      pattern: /^(?:# )?File "([^"]+)", lines? (\d+)(?:-\d+)?(?:, characters (\d+)-\d+)?:$/,
      read(hit) {
        const report = after(hit, 25, /^(?:# )?File "|^Warning/);
        const error = findFirst(report, /^(?:# )?Error(?: \([^)]+\))?: (.+)/);
        if (!error) return undefined;
        const more = after({ lines: report, index: report.indexOf(error.line) }, 3, /^(?!\s|Hint)/);
        const message = `${error.captures[0]} ${unwrapped(more)}`;
        const [path, line, offset] = hit.captures;
        return sourceError('OCaml', message, place(path, line, offset && String(Number(offset) + 1)), {
          evidence: [error.line, hit.line, ...more],
          block: [hit.line, ...report],
          ...meaningOf(message, MEANINGS),
        });
      },
    },
    {
      cue: '[ERROR] No package named ',
      pattern: /named (\S+) found/,
      read: ({ captures: [name] }) => missingPackage(name, 'the opam repository', 'the opam file'),
    },
    {
      cue: '[ERROR] Package conflict!',
      read(hit) {
        const report = opening(after(hit, 8), 4);
        return versionConflict(valueIn(report, /^ +- ([\w-]+)/) ?? 'a package', 'the opam file', {
          evidence: [hit.line, ...report],
        });
      },
    },
    {
      cue: '│ [FAIL] ',
      pattern: /\[FAIL\] +(\S[^│]*)/,
      read(hit) {
        const report = after(hit, 30, /^Logs written to/);
        return failedTest(
          hit.captures[0].trim().replace(/\s+/g, ' '),
          valueIn(report, /^(?:FAIL|\[exception\]) (.+)/),
          {
            evidence: [hit.line, ...linesLike(report, /^FAIL |^\[exception\]|Expected:|Received:/)],
            expected: valueIn(report, /Expected: `(.+)'/),
            actual: valueIn(report, /Received: `(.+)'/),
            tool: 'alcotest',
          },
        );
      },
    },
  ],
};
