import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  failedTest,
  lintError,
  missingPackage,
  missingVersion,
  sourceError,
  spot,
  staleLockfile,
  unformatted,
  versionConflict,
  wrongRuntime,
} from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, opening, placesIn, unwrapped, valueIn } from '../common/passages.js';

const SOURCE_PLACE = /(?:^|\s)([^\s:]{1,300}\.(?:exs?|h?eex)):(\d+)(?::(\d+))?/;

function frames(lines: readonly LogLine[]) {
  return placesIn(
    lines.filter(({ body }) => !/^\s+\((?:elixir|ex_unit|mix|stdlib)[ )]/.test(body)),
    SOURCE_PLACE,
  );
}

function readTest(hit: Hit) {
  const report = after(hit, 80, /^ {0,3}\S/);
  const [where, ...rest] = opening(report, 80);
  const [at] = frames(where ? [where] : []);
  if (!at) return undefined;
  const said = after({ lines: rest, index: -1 }, 4, /stacktrace:/);
  const raised = valueIn(said.slice(0, 1), /\*\* \(([^)]+)\)/);
  const [left, right] = [valueIn(rest, /^ +left: +(\S.*)/), valueIn(rest, /^ +right: +(\S.*)/)];
  // A pattern stands on the left of a match, and the wanted value on the right of a comparison.
  const isMatch = said[0]?.body.includes('match (=) failed');
  return failedTest(hit.captures[0], unwrapped(said, raised ? 1 : 2), {
    subtype: raised === 'ExUnit.TimeoutError' ? 'test_timeout' : raised ? 'test_error' : 'assertion',
    evidence: [said[0], hit.line, ...said.slice(1)],
    block: [hit.line, ...report],
    places: [...frames(rest), at],
    actual: isMatch ? right : left,
    expected: isMatch ? left : right,
    reproduce: commandLine('mix test', `${at.path}:${at.line ?? 1}`),
    tool: 'exunit',
  });
}

function readException(hit: Hit) {
  const [type, message] = hit.captures;
  const report = after(hit, 30, /^\S/);
  const places = frames([hit.line, ...report]);
  const details = { block: [hit.line, ...report], evidence: [hit.line, ...opening(report, 2)], places };
  if (/^(?:Compile|Syntax|TokenMissing|MismatchedDelimiter)Error$/.test(type)) {
    const strength = message.includes('errors have been logged') ? 'symptom' : 'verdict';
    return sourceError('Elixir', message, places[0], {
      ...details,
      strength,
      subtype: type === 'CompileError' ? 'compile' : 'syntax',
    });
  }
  const where = places[0] ? ` at ${spot(places[0])}` : '';
  const compiling = findFirst(before(hit, 1), /^== Compilation error/);
  return {
    subtype: compiling ? 'compile' : 'uncaught_exception',
    strength: compiling ? 'verdict' : type === 'Mix' ? 'symptom' : 'clue',
    cause: `Elixir stopped with ${code(type)}${where}: ${sentence(message)}`,
    fix: `Fix the code or input that leads to ${code(message, 80)}${where}.`,
    ...details,
  } as const;
}

export const elixir: Reader = {
  name: 'elixir',
  title: 'Elixir, Mix and ExUnit',
  rules: [
    {
      cue: [') test ', ') doctest ', ') property '],
      pattern: /^ *\d+\) (?:test )?(.+ \([A-Z][\w.]*\))$/,
      read: readTest,
    },
    {
      cue: ': failure on setup_all callback',
      pattern: /\d\) ([\w.]+): /,
      read(hit) {
        const report = after(hit, 30, /^$/);
        return failedTest(hit.captures[0], unwrapped(report, 1), {
          subtype: 'test_error',
          evidence: [report[0], hit.line],
          block: [hit.line, ...report],
          places: frames(report),
          tool: 'exunit',
        });
      },
    },
    {
      cue: '(Mix) The task "',
      pattern: /task "([^"]+)" could not be found/,
      read: ({ captures: [task] }) => ({
        subtype: 'script_not_found',
        strength: 'verdict',
        cause: `Mix has no task ${code(task)}.`,
        fix: `Correct ${code(task)}, or set \`MIX_ENV\` to an environment in which its package is a dependency.`,
      }),
    },
    { cue: '\n** (', pattern: /^\*\* \(([\w.]+)\) (.+)/, read: readException },
    {
      cue: ' error: ',
      pattern: /^ +error: (.+)/,
      read(hit) {
        const where = findFirst(after(hit, 12), /└─ \S+\.(?:exs?|h?eex):\d/);
        return (
          where && sourceError('Elixir', hit.captures[0], frames([where.line])[0], { evidence: [hit.line, where.line] })
        );
      },
    },
    {
      cue: 'while using the --warnings-as-errors option',
      read(hit) {
        const above = before(hit, 60);
        const warning = findFirst(above, /^ *warning: (.+)/);
        if (!warning) return undefined;
        const [at] = frames(above.slice(0, above.indexOf(warning.line)));
        return sourceError('Elixir, with warnings as errors,', warning.captures[0], at, {
          evidence: [warning.line, hit.line],
        });
      },
    },
    {
      cue: 'mix format failed due to --check-formatted',
      read(hit) {
        const file = findFirst(after(hit, 8), /^[ *]*([^\s*]\S*\.(?:exs?|heex))$/);
        return unformatted('`mix format`', place(file?.captures[0] ?? '.formatter.exs'), 'mix format', {
          evidence: [hit.line, file?.line],
        });
      },
    },
    {
      cue: ['mix.lock is out of date', 'Unused dependencies in mix.lock', 'lock mismatch: ', 'lock outdated: '],
      read: ({ line }) =>
        staleLockfile(
          'mix.lock',
          '`mix.lock` does not match `mix.exs`.',
          line.body.includes('Unused') ? 'mix deps.unlock --unused' : 'mix deps.get',
        ),
    },
    {
      cue: 'the dependency is not available, run "mix deps.get"',
      read: (hit) =>
        missingPackage(valueIn(before(hit, 1), /^\* (\S+)/) ?? 'a dependency', '`deps/`', '`mix.exs`', {
          fix: 'Run `mix deps.get` before this step.',
        }),
    },
    {
      cue: ['No package with name ', 'No matching version for '],
      pattern: /(?:name|for) (\w+) ([^(]*)\(from: /,
      read: ({ captures: [name, wanted] }) =>
        wanted ? missingVersion(name, wanted, '`mix.exs`') : missingPackage(name, 'Hex', '`mix.exs`'),
    },
    {
      cue: '(Mix) Hex dependency resolution failed',
      read(hit) {
        const reasons = linesLike(before(hit, 20), /^(?:So, b|And b|B)ecause |^Failed to use "/);
        const name = capture(/(?:depends on|use) "?(\w+)/, reasons[0]?.body)?.[0] ?? 'a dependency';
        return versionConflict(name, '`mix.exs`', { evidence: [...reasons, hit.line] });
      },
    },
    {
      cue: '\n┃ [',
      pattern: /^┃ \[[CDFRW]\] \S+ (.+)/,
      read(hit) {
        const at = findFirst(after(hit, 4), /^┃ +(\S+\.exs?):(\d+)(?::(\d+))?/);
        if (!at || !hit.lines.slice(-8).some(({ body }) => / mods\/funs, found /.test(body))) return undefined;
        const [path, line, column] = at.captures;
        return lintError('Credo', hit.captures[0], place(path, line, column), {
          evidence: [hit.line, at.line],
          reproduce: 'mix credo --strict',
          tool: 'credo',
        });
      },
    },
    {
      cue: 'it supports only Elixir ',
      pattern: /run (:\w+) on Elixir v(\S+) but .* only Elixir (.+)/,
      read: ({ captures: [app, running, required] }) =>
        wrongRuntime({ name: 'Elixir', neededBy: code(app), required, running }),
    },
  ],
};
