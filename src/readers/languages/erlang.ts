import { after, before, capture, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest, lintError, missingModule, missingPackage, sourceError } from '../common/findings.js';
import { linesLike, opening, placesIn, unwrapped, valueIn } from '../common/passages.js';

function compileError(message: string, path: string, line: string, column: string) {
  const library = capture(/^can't find include lib "(\w+)\//, message)?.[0];
  if (library)
    return missingModule(library, '`rebar.config`', { strength: 'verdict', places: [place(path, line, column)] });
  return sourceError('The Erlang compiler', message, place(path, line, column), {
    subtype: message.startsWith('syntax error') ? 'syntax' : 'compile',
  });
}

export const erlang: Reader = {
  name: 'erlang',
  title: 'Erlang, rebar3, EUnit, Common Test and Dialyzer',
  rules: [
    {
      cue: ['.erl:', '.hrl:'],
      pattern: /^(\S+\.[eh]rl):(\d+):(?:(\d+):)? (?!Warning: |[\w]+\.\.\.)(.+)/,
      read: ({ captures: [path, line, column, message] }) => compileError(message, path, line, column),
    },
    {
      cue: '╰── ',
      pattern: /╰── (?!Warning)(.+)/,
      read(hit) {
        const above = before(hit, 5);
        const file = findFirst(above, /┌─ (\S+\.[eh]rl):/);
        return (
          file && {
            ...compileError(hit.captures[0], file.captures[0], valueIn(above, /^ *(\d+) │/) ?? '', ''),
            evidence: [hit.line, file.line],
          }
        );
      },
    },
    {
      cue: ['*failed*\n', '*timed out*\n'],
      pattern: /^\s*(\S.{0,300}?)\.\.\.\*(failed|timed out)\*$/,
      read(hit) {
        const report = after(hit, 40, /^$/);
        const error = findFirst(report, /^\*\*(\w+:.*)/);
        const asserted = error?.captures[0].includes('{assert');
        return failedTest(hit.captures[0], error?.captures[0], {
          subtype: hit.captures[1] === 'timed out' ? 'test_timeout' : asserted ? 'assertion' : 'test_error',
          evidence: [hit.line, error?.line, ...linesLike(report, /\{(?:expected|value),/)],
          block: [hit.line, ...report],
          places: placesIn(report, /\(([^\s(]+\.erl), line (\d+)\)/).filter(({ path }) => !path.startsWith('eunit_')),
          expected: valueIn(report, /\{expected,(.+)\},$/),
          actual: valueIn(report, /\{value,(.+)\}\]\}$/),
          tool: 'eunit',
        });
      },
    },
    {
      cue: 'Failure/Error: ',
      pattern: /Failure\/Error: (\?assert.*|\{.*)/,
      read(hit) {
        const name = findFirst(before(hit, 1), /^ +\d+\) (\w+:.*)/);
        const report = after(hit, 8, /^$/);
        return (
          name &&
          failedTest(name.captures[0], hit.captures[0], {
            evidence: [hit.line, name.line, ...opening(report, 2)],
            expected: valueIn(report, /expected: (.+)/),
            actual: valueIn(report, / got: (.+)/),
            tool: 'eunit',
          })
        );
      },
    },
    {
      cue: [' failed on line ', ': FAILED\n'],
      pattern: /^(?:(\w+):(\w+) failed on line (\d+)|%%% (\w+_SUITE ==> \S+): FAILED)$/,
      read(hit) {
        const [module, name, line, summary] = hit.captures;
        const reason = opening(after(hit, 3, /^$/), 2);
        return failedTest(summary || `${module}:${name}`, unwrapped(reason).replace(/^Reason: |^%%% /, ''), {
          evidence: [hit.line, ...reason],
          places: module
            ? [place(`${module}.erl`, line)]
            : placesIn(reason, /\{file,"([^"]+_SUITE\.erl)"\},\{line,(\d+)/),
          tool: 'common-test',
        });
      },
    },
    {
      cue: 'Warnings occurred running dialyzer',
      read(hit) {
        const report = before(hit, 500, /^===> Analyzing/).reverse();
        const file = findFirst(report, /^(\S+\.[eh]rl)$/);
        const first = findFirst(report, /^ *(?:Line )?(\d+)(?: Column (\d+))?: (.+)/);
        if (!file || !first) return undefined;
        const [line, column, message] = first.captures;
        return lintError('dialyzer', message, place(file.captures[0], line, column), {
          subtype: 'type_check',
          evidence: [first.line, file.line, hit.line],
          block: report,
          tool: 'dialyzer',
        });
      },
    },
    {
      cue: '===> Package not found in ',
      pattern: /(?:any repo|registry): (\S+)/,
      read: ({ captures: [name] }) => missingPackage(name, 'Hex', '`rebar.config`', { tool: 'rebar3' }),
    },
  ],
};
