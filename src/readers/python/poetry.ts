import { code } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { badBuildFile, noProgram, notHere } from '../common/builds.js';
import { conflict, needsRuntime, noVersion, staleLock } from '../common/dependencies.js';
import { after, before, capture, findFirst, nonBlank, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { noSuchGroup } from './requirements.js';
import { buildFailed } from './source-build.js';

/** What took the place of the options and commands that Poetry 2 removed. */
const REMOVED = new Map([
  ['--no-dev', 'Use `--only main` in place of `--no-dev`, which Poetry 2 removed.'],
  ['--no-update', 'Leave out `--no-update`: since Poetry 2, `poetry lock` keeps the locked versions by default.'],
  ['export', 'Run `poetry self add poetry-plugin-export` first: Poetry 2 does not include it.'],
]);

export const poetry: Reader = {
  name: 'poetry',
  title: 'Poetry',
  rules: [
    rule(['pyproject.toml changed significantly since poetry.lock', 'Error: poetry.lock is not consistent with'], () =>
      staleLock('poetry'),
    ),
    rule('version solving failed', readSolverFailure),
    // After "not supported", Poetry looks for another interpreter.
    rule(
      ['is not supported by the project (', 'is not allowed by the project ('],
      /version \(?(?<found>[\d.]{1,12})\)? is not (?<verb>\w+) by the project \((?<wanted>[^)]+)/,
      (_, found, verb, wanted) =>
        needsRuntime('python', wanted, { found, strength: verb === 'allowed' ? 'verdict' : 'clue' }),
    ),
    rule(/Unable to find installation candidates for (?<name>\S+) \((?<version>[^)]{1,60})\)/, (_, name, version) =>
      noVersion('poetry', name, version, { qualifier: 'platform' }),
    ),
    rule(/is likely not a problem with poetry but with (\S+)/, (hit, name) =>
      buildFailed(name, before(hit, 400, /^\s*[•-] Installing /).reverse(), hit),
    ),
    rule(/^Command not found: (\S+)/, (_, name) =>
      noProgram(
        '`poetry run`',
        name,
        `Run \`poetry install\` with the group that provides ${code(name)} first, or add it with \`poetry add --group dev\`.`,
      ),
    ),
    rule('Poetry could not find a pyproject.toml file in ', () => notHere('Poetry', 'pyproject.toml')),
    rule(
      ['\nGroup(s) not found: ', '] is not specified.'],
      /^(?<kind>Group|Extra)(?:\(s\) not found: | \[)(?<name>[\w.-]+)/,
      (_, kind, name) => noSuchGroup(kind, name),
    ),
    rule(
      ['\nThe option "', '\nThe command "', '\nThe requested command '],
      /^The (?:requested )?(?<kind>option|command) "?(?<name>[\w-]+)"? does not exist/,
      ({ step }, kind, name) => {
        if (!step.script.some((command) => command.includes('poetry'))) return undefined;
        const fix = REMOVED.get(name) ?? `Correct ${code(name)}, or install the version of Poetry that has it.`;
        return { subtype: 'invalid_input', cause: `The installed Poetry has no ${kind} ${code(name)}.`, fix };
      },
    ),
    rule('The lock file is not compatible with the current version of Poetry', () => ({
      subtype: 'runtime_version',
      cause: '`poetry.lock` was written by a newer Poetry, and this one cannot read it.',
      fix: 'Install the version of Poetry that the first line of `poetry.lock` names.',
    })),
    rule(
      [
        'The Poetry configuration is invalid:',
        '\nInvalid TOML file ',
        'Error: The current project could not be installed',
      ],
      (hit) => {
        const detail = hit.line.body.endsWith(':') ? hit.lines[hit.index + 1] : undefined;
        const message = (detail ?? hit.line).body.replace(/^\s*- |^Error: |(?<=^Invalid TOML) file \S+(?=:)/, '');
        return badBuildFile('Poetry', message, place('pyproject.toml', capture(/at line (\d+)/, message)?.[0]), {
          evidence: [hit.line, detail],
          fix: message.includes('could not be installed')
            ? 'Point `packages` and `readme` in `pyproject.toml` at what exists. If the project is no package, set `package-mode = false` or install with `--no-root`.'
            : undefined,
        });
      },
    ),
  ],
};

/** Dart's pub and Swift's resolver end in the same words, so this asks for a sign of Poetry. */
function readSolverFailure(hit: Hit): Finding | undefined {
  const context = [...hit.step.script, ...before(hit, 200).map(({ body }) => body)];
  if (!context.some((text) => /poetry|SolverProblemError/i.test(text))) return undefined;
  const block = [...before(hit, 12, /^$|^Resolving/).reverse(), hit.line];
  const detail = block.map(({ body }) => body.trim()).join(' ');
  const evidence = [hit.line, ...nonBlank(block.slice(0, -1))];
  const absent = capture(/depends on (?<name>\S+) \((?<wanted>[^)]{1,60})\) which doesn't match any versions/, detail);
  if (absent) return noVersion('poetry', absent[0], absent[1], { available: [], evidence });
  const names = [...detail.matchAll(/(?:depends on|requires) (?:both )?([\w.-]+) \(/g)].map(([, name = '']) => name);
  const python = findFirst(block, /requires Python /) ?? findFirst(after(hit, 3), /`python`/);
  return conflict('poetry', python ? [...names, 'python'] : names, { detail, evidence, block });
}
