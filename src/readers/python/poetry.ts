import { code, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { Stated } from '../../model/finding.js';
import { after, before, capture, findFirst, nonBlank } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { conflict, noProject, noSuchGroup, noSuchVersion, staleLock, wrongPython } from './requirements.js';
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
    {
      cue: ['pyproject.toml changed significantly since poetry.lock', 'Error: poetry.lock is not consistent with'],
      read: () => staleLock('poetry.lock', 'pyproject.toml', 'poetry lock'),
    },
    { cue: 'version solving failed', read: readSolverFailure },
    {
      cue: 'is not supported by the project (',
      pattern: /Python version \(?([\d.]{1,12})\)? is not supported by the project \(([^)]+)/,
      read: ({ captures: [running, required] }) => ({
        ...wrongPython('The project', required, running),
        strength: 'clue',
      }),
    },
    {
      cue: 'is not allowed by the project (',
      pattern: /version \(([\d.]{1,12})\) is not allowed by the project \(([^)]+)/,
      read: ({ captures: [running, required] }) => wrongPython('The project', required, running),
    },
    {
      cue: 'Unable to find installation candidates for ',
      pattern: /candidates for (\S+) \(([^)]{1,60})\)/,
      read: ({ captures: [name, version], facts }) => noSuchVersion(`${name}==${version}`, [], facts),
    },
    {
      cue: 'is likely not a problem with poetry but with ',
      pattern: /but with (\S+)/,
      read: (hit) =>
        buildFailed(hit.captures[0], before(hit, 400, /^\s*[•-] Installing /).reverse(), hit.line, hit.facts),
    },
    {
      cue: '\nCommand not found: ',
      pattern: /found: (\S+)/,
      read: ({ captures: [command] }) => ({
        subtype: 'command_not_found',
        strength: 'verdict',
        cause: `\`poetry run\` cannot find ${code(command)} in the project's environment.`,
        fix: `Run \`poetry install\` with the group that provides ${code(command)} first, or add it with \`poetry add --group dev\`.`,
      }),
    },
    {
      cue: 'Poetry could not find a pyproject.toml file in ',
      read: () => noProject('Poetry'),
    },
    {
      cue: ['\nGroup(s) not found: ', '] is not specified.'],
      pattern: /^(Group|Extra)(?:\(s\) not found: | \[)([\w.-]+)/,
      read: ({ captures: [kind, name] }) => noSuchGroup(kind.toLowerCase(), name),
    },
    {
      cue: ['\nThe option "', '\nThe command "', '\nThe requested command '],
      pattern: /^The (?:requested )?(option|command) "?([\w-]+)"? does not exist/,
      read: ({ captures: [kind, name], step }) =>
        step.script.some((command) => command.includes('poetry'))
          ? {
              subtype: 'invalid_input',
              strength: 'verdict',
              cause: `The installed Poetry has no ${kind} ${code(name)}.`,
              fix: REMOVED.get(name) ?? `Correct ${code(name)}, or install the version of Poetry that has it.`,
            }
          : undefined,
    },
    {
      cue: [
        'The Poetry configuration is invalid:',
        '\nInvalid TOML file ',
        'Error: The current project could not be installed',
        'The lock file is not compatible with the current version of Poetry',
      ],
      read(hit) {
        const detail = hit.line.body.endsWith(':') ? hit.lines[hit.index + 1] : undefined;
        return {
          subtype: hit.line.body.includes('lock file') ? 'runtime_version' : 'build_config',
          strength: 'verdict',
          cause: sentence(`${hit.line.body.replace('Error: ', '')} ${detail?.body.replace(/^\s*- /, '') ?? ''}`),
          fix: 'Correct `pyproject.toml`, or install the version of Poetry that the project was written for.',
          evidence: [hit.line, detail],
          places: [{ path: 'pyproject.toml' }],
        };
      },
    },
  ],
};

/** Dart's pub and Swift's resolver end in the same words, so this asks for a sign of Poetry. */
function readSolverFailure(hit: Hit): Stated | undefined {
  const context = [...hit.step.script, ...before(hit, 200).map(({ body }) => body)];
  if (!context.some((text) => /poetry|SolverProblemError/i.test(text))) return undefined;
  const passage = [...before(hit, 12, /^$|^Resolving/).reverse(), hit.line];
  const text = passage.map(({ body }) => body.trim()).join(' ');
  const evidence = [hit.line, ...nonBlank(passage.slice(0, -1))];
  const absent = capture(/depends on (\S+) \(([^)]{1,60})\) which doesn't match any versions/, text);
  if (absent) {
    const requirement = `${absent[0]}${/^\d/.test(absent[1]) ? '==' : ' '}${absent[1]}`;
    return { ...noSuchVersion(requirement, [], hit.facts), evidence };
  }
  const python = findFirst(passage, /requires Python /) ?? findFirst(after(hit, 3), /`python`/);
  const names = [...text.matchAll(/(?:depends on|requires) (?:both )?([\w.-]+) \(/g)].map(([, name = '']) => name);
  const finding = conflict(text, unique(names));
  const fix = python
    ? "Narrow the project's `python` range to what its dependencies support, or choose older versions of them."
    : finding.fix;
  return { ...finding, fix, evidence, block: passage };
}
