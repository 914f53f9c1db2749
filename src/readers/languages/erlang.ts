import type { Finding } from '../../model/finding.js';
import { isProjects } from '../../model/frames.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { noPackage, unmet } from '../common/dependencies.js';
import { compared, testFailed } from '../common/failures.js';
import { builtBy } from '../common/invocation.js';
import {
  after,
  before,
  capture,
  findFirst,
  linesLike,
  opening,
  place,
  placesIn,
  unwrapped,
  valueIn,
} from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

function rejected(hit: Hit, said: Said): Finding {
  const library = capture(/^can't find include lib "(\w+)\//, said.message)?.[0];
  return library
    ? unmet('module_not_found', library, { manager: 'rebar', places: [said.at], evidence: said.evidence })
    : checker('The Erlang compiler', 'compile', builtBy('rebar3', 'make'))(hit, said);
}

export const erlang: Reader = {
  name: 'erlang',
  title: 'Erlang, rebar3, EUnit, Common Test and Dialyzer',
  rules: [
    messageRule(
      ['.erl:', '.hrl:'],
      /^(?<path>\S+\.[eh]rl):(?<line>\d+):(?:(?<column>\d+):)? (?!Warning: |\w+\.\.\.)(?<message>.+)/,
      rejected,
    ),
    rule(/╰── (?!Warning)(.+)/, (hit, message) => {
      const above = before(hit, 5);
      const file = findFirst(above, /┌─ (\S+\.[eh]rl):/);
      const at = file && place(file.captures[0], valueIn(above, /^ *(\d+) │/));
      return at && rejected(hit, { message, at, evidence: [hit.line, file.line] });
    }),
    rule(
      ['*failed*\n', '*timed out*\n'],
      /^\s*(?<test>\S.{0,300}?)\.\.\.\*(?<result>failed|timed out)\*$/,
      (hit, test, result) => {
        const report = after(hit, 40, /^$/);
        const error = findFirst(report, /^\*\*(\w+:.*)/);
        const asserted = error?.captures[0].includes('{assert');
        return testFailed(hit, test, {
          message: error?.captures[0].replace(/^error:\{assertEqual,.*/, ''),
          ending: result === 'timed out' ? 'test_timeout' : asserted ? 'assertion' : 'test_error',
          evidence: [hit.line, error?.line, ...linesLike(report, /\{(?:expected|value),/)],
          report,
          places: placesIn(report, /\((?<path>[^\s(]+\.erl), line (?<line>\d+)\)/).filter((at) =>
            isProjects(at, hit.facts),
          ),
          comparison: compared(valueIn(report, /\{expected,(.+)\},$/), valueIn(report, /\{value,(.+)\}\]\}$/)),
          tool: 'eunit',
        });
      },
    ),
    rule(/Failure\/Error: (\?assert.*|\{.*)/, (hit, message) => {
      const name = findFirst(before(hit, 1), /^ +\d+\) (\w+:.*)/);
      const report = after(hit, 8, /^$/);
      return (
        name &&
        testFailed(hit, name.captures[0], {
          message,
          evidence: [hit.line, name.line, ...opening(report, 2)],
          comparison: compared(valueIn(report, /expected: (.+)/), valueIn(report, / got: (.+)/)),
          tool: 'eunit',
        })
      );
    }),
    rule(
      /^(?:(?<module>\w+):(?<name>\w+) failed on line (?<line>\d+)|%%% (?<summary>\w+_SUITE ==> \S+): FAILED)$/,
      (hit, module, name, line, summary) => {
        const reason = opening(after(hit, 3, /^[- ]*$/), 2);
        return testFailed(hit, summary || `${module}:${name}`, {
          message: unwrapped(reason).replace(/^Reason: |^%%% /, ''),
          ending: findFirst(reason, /timetrap_timeout/) && 'test_timeout',
          evidence: [hit.line, ...reason],
          places: module
            ? [place(`${module}.erl`, line)]
            : placesIn(reason, /\{file,"(?<path>[^"]+_SUITE\.erl)"\},\{line,(?<line>\d+)/),
          tool: 'common-test',
        });
      },
    ),
    rule('Warnings occurred running dialyzer', (hit) => {
      const report = before(hit, 500, /^===> Analyzing/).reverse();
      const file = findFirst(report, /^(\S+\.[eh]rl)$/);
      const first = findFirst(report, /^ *(?:Line )?(?<line>\d+)(?: Column (?<column>\d+))?: (?<message>.+)/);
      if (!file || !first) return undefined;
      const [line, column, message] = first.captures;
      return checker('Dialyzer', 'type_check')(hit, {
        message,
        at: place(file.captures[0], line, column),
        reproduce: 'rebar3 dialyzer',
        evidence: [first.line, file.line, hit.line],
        block: report,
        tool: 'dialyzer',
      });
    }),
    rule('===> Package not found in ', /(?:any repo|registry): (\S+)/, (_, name) =>
      noPackage('rebar', name, { tool: 'rebar3' }),
    ),
  ],
};
