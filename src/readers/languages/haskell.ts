import { code } from '../../base/prose.js';
import { after, findFirst, indentedAfter, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  failedTest,
  lintError,
  meaningOf,
  missingLibrary,
  missingModule,
  missingPackage,
  renamed,
  sourceError,
  undeclared,
  versionConflict,
  type Meanings,
} from '../common/findings.js';
import { linesLike, opening, placesIn, unwrapped, valueIn } from '../common/passages.js';

const CABAL_FILE = 'the `.cabal` file';

const MEANINGS: Meanings = [
  [/^(?:parse|lexical) error/, () => ({ subtype: 'syntax' })],
  [
    /^Could not (?:find|load) module [‘`']([\w.]+)/,
    ([name]) => missingModule(name, '`build-depends`', { strength: 'verdict' }),
  ],
  [/ot in scope: (\w+) .*Perhaps (?:you meant|use) [‘`](\w+)/, ([from, to]) => renamed(from, to)],
  [/Variable not in scope: (\S+)/, ([name]) => undeclared(name)],
];

function readCompileError(hit: Hit) {
  const [path, line, column, severity, inline] = hit.captures;
  if (findFirst(after(hit, 1), /^Found:$/))
    return lintError('HLint', inline.trim(), place(path, line, column), {
      evidence: [hit.line, ...after(hit, 5, /^$/)],
      tool: 'hlint',
    });
  const isWarning = /^[Ww]arning|^Suggestion/.test(severity);
  if (isWarning && !findFirst(after(hit, 40, /^\[ *\d+ of/), /^Failing due to -Werror/)) return undefined;
  const report = after(hit, 30, /^(?!\s|\d+ \|)/);
  const said = opening(report.filter(({ body }) => !/^[\d ]+\|/.test(body)));
  const message = `${inline.replace(/\[[^[\]]{1,200}\]/g, '')} ${unwrapped(said)}`.replaceAll('• ', '').trim();
  return sourceError('GHC', message, place(path, line, column), {
    evidence: [hit.line, ...said],
    block: [hit.line, ...report],
    ...meaningOf(message, MEANINGS),
  });
}

export const haskell: Reader = {
  name: 'haskell',
  title: 'GHC, Cabal, Stack, Hspec, Tasty and HLint',
  rules: [
    {
      cue: ['.hs:', '.lhs:', '.hsc:'],
      // Stack indents what GHC printed. Hspec prints an indented place too, but with nothing after it.
      pattern:
        /^(?:\S+ +> | {4}(?=\S+ error:))?(\S+\.l?hsc?):\(?(\d+)[:,](\d+)[\d(),-]{0,20}:(?: (error|[Ww]arning|Suggestion):(.*))?$/,
      read: readCompileError,
    },
    {
      cue: ['Could not resolve dependencies:', 'While constructing the build plan'],
      read(hit) {
        const report = after(hit, 30);
        const unknown = findFirst(report, /unknown package: ([\w-]+)/);
        if (unknown)
          return missingPackage(unknown.captures[0], 'the package index', CABAL_FILE, {
            evidence: [unknown.line, hit.line],
          });
        const absent = findFirst(
          report,
          /^[ *]+([\w-]+) (?:must match .{1,200}|needed, )but (?:the stack configuration has no|no version is in)/i,
        );
        if (absent)
          return missingPackage(absent.captures[0], "Stack's snapshot", '`stack.yaml`', {
            fix: `Add a version of ${code(absent.captures[0])} to \`extra-deps\` in \`stack.yaml\`.`,
            evidence: [absent.line, hit.line],
          });
        const reasons = linesLike(report, /rejecting: | (?:must|does not) match | needed, but /);
        const name =
          valueIn(report, /next goal: ([\w-]+)/) ??
          valueIn(reasons, /^[ *]+([\w-]+?)(?:-\d[\d.]*)? /) ??
          'a dependency';
        return versionConflict(name, CABAL_FILE, { evidence: [hit.line, ...reasons], block: [hit.line, ...report] });
      },
    },
    {
      cue: ['Missing (or bad) C librar', '* Missing C librar'],
      pattern: /C librar(?:y|ies): ([^\s,]+)/,
      read: ({ captures: [name] }) => missingLibrary(`lib${name}`, 'Cabal'),
    },
    {
      cue: '.hs:',
      pattern: /^ {2}(\S+\.hs):(\d+):(?:(\d+):)?$/,
      read(hit) {
        const report = after(hit, 60, /^\S|To rerun use|^ {2}\S+\.hs:\d/);
        const name = findFirst(report.slice(0, 1), /^ +\d+\) (.+)/);
        if (!name) return undefined;
        const said = opening(report.slice(1));
        return failedTest(name.captures[0], unwrapped(said), {
          subtype: findFirst(said, /uncaught exception/) ? 'test_error' : 'assertion',
          evidence: [name.line, ...said],
          block: [hit.line, ...report],
          places: [place(hit.captures[0], hit.captures[1], hit.captures[2])],
          expected: valueIn(said, /expected: (.+)/),
          actual: valueIn(said, /but got: (.+)/),
          tool: 'hspec',
        });
      },
    },
    {
      cue: ' FAIL',
      pattern: /^ *(\S.{0,300}?): +FAIL(?: \([\d.]+s\))?$/,
      read(hit) {
        if (!hit.lines.some(({ body }) => /^\d+ out of \d+ tests failed/.test(body))) return undefined;
        const report = indentedAfter(hit, 40);
        const said = opening(report.filter(({ body }) => !/\.hs:\d+:$|Use -p |^[\s=-]*$/.test(body)));
        return failedTest(hit.captures[0], unwrapped(said), {
          evidence: /^ +--- /.test(said[0]?.body ?? '') ? [hit.line, ...said] : [...said, hit.line],
          block: [hit.line, ...report],
          places: placesIn(report, /^ +(\S+\.hs):(\d+):$/),
          expected: valueIn(said, /expected: (.+)/),
          actual: valueIn(said, /but got: (.+)/),
          tool: 'tasty',
        });
      },
    },
    {
      cue: '\nTest suite ',
      pattern: /^Test suite (\S+): FAIL$/,
      read: ({ captures: [name] }) =>
        failedTest(name, undefined, { strength: 'symptom', cause: `The test suite ${code(name)} failed.` }),
    },
  ],
};
