import type { FailureText } from '../../model/facts/test.js';
import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { checker } from '../common/checker.js';
import { conflict, noLibrary, noPackage, unmet } from '../common/dependencies.js';
import { compared, testFailed } from '../common/failures.js';
import { builtBy } from '../common/invocation.js';
import {
  after,
  capture,
  findFirst,
  indentedAfter,
  linesLike,
  opening,
  place,
  placesIn,
  unwrapped,
  valueIn,
} from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const rejected = checker('GHC', 'compile', builtBy('cabal', 'stack'));

/** Hspec and Tasty both print HUnit's words. */
function hunitFailure(said: readonly LogLine[]): FailureText {
  return {
    ending: findFirst(said, /uncaught exception/) ? 'test_error' : 'assertion',
    message: unwrapped(said),
    comparison: compared(valueIn(said, /expected: (.+)/), valueIn(said, /but got: (.+)/)),
  };
}

function readCompileError(hit: Hit): Finding | undefined {
  const [path, line, column, severity, inline] = hit.captures;
  const at = place(path, line, column);
  if (findFirst(after(hit, 1), /^Found:$/))
    return checker('HLint', 'lint')(hit, {
      message: `${inline.trim()}. ${unwrapped(after(hit, 6, /^$/), 6)}`,
      at,
      evidence: [hit.line, ...after(hit, 5, /^$/)],
      tool: 'hlint',
    });
  const isWarning = /^[Ww]arning|^Suggestion/.test(severity);
  if (isWarning && !findFirst(after(hit, 40, /^\[ *\d+ of/), /^Failing due to -Werror/)) return undefined;
  const report = after(hit, 30, /^(?!\s|\d+ \|)/);
  const said = opening(report.filter(({ body }) => !/^[\d ]+\|/.test(body)));
  const message = `${inline.replace(/\[[^[\]]{1,200}\]/g, '')} ${unwrapped(said)}`.replaceAll('• ', '').trim();
  const seen = { evidence: [hit.line, ...said], block: [hit.line, ...report], places: [at] };
  const module = capture(/^Could not (?:find|load) module [‘`']([\w.]+)/, message)?.[0];
  if (module) return unmet('module_not_found', module, { ...seen, manager: 'cabal' });
  return rejected(hit, { ...seen, message, fatalBy: isWarning ? '-Werror' : undefined });
}

export const haskell: Reader = {
  name: 'haskell',
  title: 'GHC, Cabal, Stack, Hspec, Tasty and HLint',
  rules: [
    // Stack indents what GHC printed. Hspec prints an indented place too, but with nothing after it.
    rule(
      ['.hs:', '.lhs:', '.hsc:'],
      /^(?:\S+ +> | {4}(?=\S+ error:))?(?<path>\S+\.l?hsc?):\(?(?<line>\d+)[:,](?<column>\d+)[\d(),-]{0,20}:(?: (?<severity>error|[Ww]arning|Suggestion):(?<inline>.*))?$/,
      readCompileError,
    ),
    rule(['Could not resolve dependencies:', 'While constructing the build plan'], (hit) => {
      const report = after(hit, 30);
      const unknown = findFirst(report, /unknown package: ([\w-]+)/);
      if (unknown) return noPackage('cabal', unknown.captures[0], { evidence: [unknown.line, hit.line] });
      const absent = findFirst(
        report,
        /^[ *]+([\w-]+) (?:must match .{1,200}|needed, )but (?:the stack configuration has no|no version is in)/i,
      );
      if (absent) return noPackage('stack', absent.captures[0], { evidence: [absent.line, hit.line] });
      const reasons = linesLike(report, /rejecting: | (?:must|does not) match | needed, but /);
      const name = valueIn(report, /next goal: ([\w-]+)/) ?? valueIn(reasons, /^[ *]+([\w-]+?)(?:-\d[\d.]*)? /) ?? '';
      const manager = hit.line.body.includes('build plan') ? 'stack' : 'cabal';
      return conflict(manager, [name], {
        detail: unwrapped(reasons, 2),
        evidence: [hit.line, ...reasons],
        block: [hit.line, ...report],
      });
    }),
    rule(['Missing (or bad) C librar', '* Missing C librar'], /C librar(?:y|ies): ([^\s,]+)/, (_, name) =>
      noLibrary(`lib${name}`),
    ),
    rule('.hs:', /^ {2}(?<path>\S+\.hs):(?<line>\d+):(?:(?<column>\d+):)?$/, (hit, path, line, column) => {
      const report = after(hit, 60, /^\S|To rerun use|^ {2}\S+\.hs:\d/);
      const name = findFirst(report.slice(0, 1), /^ +\d+\) (.+)/);
      if (!name) return undefined;
      const said = opening(report.slice(1));
      return testFailed(hit, name.captures[0], {
        ...hunitFailure(said),
        evidence: [name.line, ...said],
        report,
        places: [place(path, line, column)],
        tool: 'hspec',
      });
    }),
    rule(/^ *(\S.{0,300}?): +FAIL(?: \([\d.]+s\))?$/, (hit, test) => {
      if (!hit.lines.some(({ body }) => /^\d+ out of \d+ tests failed/.test(body))) return undefined;
      const report = indentedAfter(hit, 40);
      const said = opening(report.filter(({ body }) => !/\.hs:\d+:$|Use -p |^[\s=-]*$/.test(body)));
      return testFailed(hit, test, {
        ...hunitFailure(said),
        evidence: /^ +--- /.test(said[0]?.body ?? '') ? [hit.line, ...said] : said,
        report,
        places: placesIn(report, /^ +(?<path>\S+\.hs):(?<line>\d+):$/),
        tool: 'tasty',
      });
    }),
    rule(/^Test suite (\S+): FAIL$/, (hit, test) => testFailed(hit, test, { strength: 'symptom' })),
  ],
};
