import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Frame } from '../../model/facts/exception.js';
import type { Finding } from '../../model/finding.js';
import { projectFrames } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { noTask } from '../common/builds.js';
import { checker } from '../common/checker.js';
import { conflict, needsRuntime, noPackage, noVersion, staleLock, unmet } from '../common/dependencies.js';
import { compared, framesIn, testFailed, uncaught, type FailedTest } from '../common/failures.js';
import { after, before, capture, findFirst, linesLike, opening, place, unwrapped, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const FRAME =
  /(?:^|\s)(?<path>[^\s:]{1,300}\.(?:exs?|h?eex)):(?<line>\d+)(?::(?<column>\d+))?(?:: (?<name>[A-Z][\w.]*[?!]?)\/\d)?/;

const RAISED = /\*\* \((?<type>[^)]+)\) (?<message>.*)/;

const rejected = checker('Elixir', 'compile', () => ({ check: 'mix compile' }));

/** Elixir's own files have paths like a project's, and only the application's name tells them apart. */
function frames(lines: readonly LogLine[]): Frame[] {
  return lines.flatMap((line) => {
    const application = valueIn([line], /^\s+\((elixir|ex_unit|mix)[ )]/);
    return framesIn([line], FRAME).map((frame) => ({ ...frame, package: application }));
  });
}

function readTest(hit: Hit): FailedTest | undefined {
  const report = after(hit, 80, /^ {0,3}\S/);
  const [where, ...rest] = opening(report, 80);
  const [at] = frames(where ? [where] : []);
  if (!at) return undefined;
  const said = after({ lines: rest, index: -1 }, 4, /stacktrace:/);
  const [type, message = unwrapped(said, 2)] = capture(RAISED, said[0]?.body) ?? [];
  const [left, right] = [valueIn(rest, /^ +left: +(\S.*)/), valueIn(rest, /^ +right: +(\S.*)/)];
  const source = type ? undefined : valueIn(rest, /^ +code: +(\S.*)/);
  // A pattern stands on the left of a match, and the wanted value on the right of a comparison.
  const isMatch = said[0]?.body.includes('match (=) failed');
  return testFailed(hit, hit.captures[0], {
    ending: type === 'ExUnit.TimeoutError' ? 'test_timeout' : type ? 'test_error' : 'assertion',
    thrown: { type, message, frames: frames(rest).map((frame) => ({ ...frame, source })) },
    message: left && right ? '' : undefined,
    evidence: [said[0], hit.line, ...said.slice(1)],
    report,
    places: [at],
    comparison: isMatch ? compared(left, right) : compared(right, left),
    reproduce: commandLine('mix test', `${at.path}:${at.line ?? 1}`),
    tool: 'exunit',
  });
}

function readException(hit: Hit, type: string, message: string): Finding {
  const report = after(hit, 30, /^\S/);
  const thrown = { type, message, frames: frames([hit.line, ...report]) };
  const seen = { block: [hit.line, ...report], evidence: [hit.line, ...opening(report, 2)] };
  const isSyntax = /^(?:Syntax|TokenMissing|MismatchedDelimiter)Error$/.test(type);
  if (!isSyntax && type !== 'CompileError' && !findFirst(before(hit, 1), /^== Compilation error/))
    return uncaught(hit, thrown, { ...seen, strength: type === 'Mix' ? 'symptom' : 'clue' });
  return rejected(hit, {
    ...seen,
    message: message.replace(/^\S+:\d+: /, ''),
    places: projectFrames(thrown, hit.facts),
    check: isSyntax ? 'syntax' : 'compile',
    strength: message.includes('errors have been logged') ? 'symptom' : 'verdict',
  });
}

export const elixir: Reader = {
  name: 'elixir',
  title: 'Elixir, Mix and ExUnit',
  rules: [
    rule([') test ', ') doctest ', ') property '], /^ *\d+\) (?:test )?(.+ \([A-Z][\w.]*\))$/, readTest),
    rule(': failure on setup_all callback', /\d\) ([\w.]+): /, (hit, test) => {
      const report = after(hit, 30, /^$/);
      const [type, message = unwrapped(report, 1)] = capture(RAISED, report[0]?.body) ?? [];
      return testFailed(hit, test, {
        thrown: { type, message, frames: frames(report) },
        phase: 'setup',
        evidence: [report[0]],
        report,
        tool: 'exunit',
      });
    }),
    rule(/\(Mix\) The task "([^"]+)" could not be found/, (_, task) => ({
      ...noTask('Mix', 'task', task),
      fix: `Correct ${code(task)}, or set \`MIX_ENV\` to an environment in which its package is a dependency.`,
    })),
    rule(/^\*\* \((?<type>[\w.]+)\) (?<message>.+)/, readException),
    rule(/^ +error: (.+)/, (hit, message) => {
      const where = findFirst(after(hit, 12), /└─ \S+\.(?:exs?|h?eex):\d/);
      return where && rejected(hit, { message, at: frames([where.line])[0], evidence: [hit.line, where.line] });
    }),
    rule('while using the --warnings-as-errors option', (hit) => {
      const above = before(hit, 60);
      const warning = findFirst(above, /^ *warning: (.+)/);
      if (!warning) return undefined;
      const [at] = frames(above.slice(0, above.indexOf(warning.line)));
      return rejected(hit, {
        message: warning.captures[0],
        at,
        fatalBy: '--warnings-as-errors',
        reproduce: 'mix compile --force --warnings-as-errors',
        evidence: [warning.line, hit.line],
      });
    }),
    rule('mix format failed due to --check-formatted', (hit) => {
      const file = findFirst(after(hit, 8), /^[ *]*([^\s*]\S*\.(?:exs?|heex))$/);
      return checker('mix format', 'format')(hit, {
        message: '',
        at: file && place(file.captures[0]),
        reproduce: 'mix format --check-formatted',
        command: 'mix format',
        evidence: [hit.line, file?.line],
      });
    }),
    rule(
      ['mix.lock is out of date', 'Unused dependencies in mix.lock', 'lock mismatch: ', 'lock outdated: '],
      ({ line }) => staleLock('mix', [], line.body.includes('Unused') ? { command: 'mix deps.unlock --unused' } : {}),
    ),
    rule('the dependency is not available, run "mix deps.get"', (hit) =>
      unmet('module_not_found', valueIn(before(hit, 1), /^\* (\S+)/) ?? '', {
        manager: 'mix',
        qualifier: 'not_installed',
      }),
    ),
    rule(
      ['No package with name ', 'No matching version for '],
      /(?:name|for) (?<name>\w+) (?<wanted>[^(]*)\(from: /,
      (_, name, wanted) => (wanted ? noVersion('mix', name, wanted.trim()) : noPackage('mix', name)),
    ),
    rule('(Mix) Hex dependency resolution failed', (hit) => {
      const reasons = linesLike(before(hit, 20), /^(?:So, b|And b|B)ecause |^Failed to use "/);
      const name = capture(/\b(?:depends on|use) "?(\w+)/, reasons.at(-1)?.body)?.[0] ?? '';
      return conflict('mix', [name], {
        detail: unwrapped(reasons.toReversed()),
        evidence: [...reasons.toReversed(), hit.line],
      });
    }),
    rule(/^┃ \[[CDFRW]\] \S+ (.+)/, (hit, message) => {
      const at = findFirst(after(hit, 4), /^┃ +(?<path>\S+\.exs?):(?<line>\d+)(?::(?<column>\d+))?/);
      if (!at || !hit.lines.slice(-8).some(({ body }) => / mods\/funs, found /.test(body))) return undefined;
      const [path, line, column] = at.captures;
      return checker('Credo', 'lint')(hit, {
        message,
        at: place(path, line, column),
        evidence: [hit.line, at.line],
        reproduce: 'mix credo --strict',
        tool: 'credo',
      });
    }),
    rule(
      'it supports only Elixir ',
      /run (?<app>:\w+) on Elixir v(?<running>\S+) but .* only Elixir (?<required>.+)/,
      (_, app, running, required) => needsRuntime('Elixir', required, { neededBy: app, found: running }),
    ),
  ],
};
