import { code, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { JobFacts } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { wrongRuntime } from '../common/findings.js';
import {
  conflict,
  declared,
  pythonName,
  noProject,
  noSuchGroup,
  noSuchPackage,
  noSuchVersion,
  packageOf,
  staleLock,
  wrongPython,
} from './requirements.js';
import { buildFailed } from './source-build.js';

export const uv: Reader = {
  name: 'uv',
  title: 'uv',
  rules: [
    { cue: 'No solution found when resolving', read: readNoSolution },
    {
      cue: ['needs to be updated, but `--', 'Unable to find lockfile at `uv.lock`'],
      read: () => staleLock('uv.lock', 'pyproject.toml', 'uv lock'),
    },
    {
      cue: ['Failed to build `', 'Failed to download and build `'],
      pattern: /build `([\w.-]+)/,
      read: (hit) => buildFailed(hit.captures[0], [hit.line, ...after(hit, 1500)], hit.line, hit.facts),
    },
    {
      cue: "incompatible with the project's Python requirement",
      pattern: /Python (\d[\d.]{1,10}).{0,200}requirement: `([^`]+)/,
      read: ({ captures: [running, required] }) => wrongPython('The project', required, running),
    },
    {
      cue: "doesn't have a source distribution or wheel for the current platform",
      pattern: /Distribution `([^\s`]+)/,
      read: ({ captures: [requirement], facts }) => noWheel(requirement, facts),
    },
    {
      cue: 'error: No interpreter found for Python ',
      pattern: /for Python (\S+)/,
      read: ({ captures: [version] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `uv found no interpreter for Python ${code(version)}.`,
        fix: 'Install it with `uv python install` first, or ask for a version that exists.',
      }),
    },
    {
      cue: 'error: Failed to spawn: `',
      pattern: /spawn: `([^`]+)/,
      read: ({ captures: [command] }) => ({
        subtype: 'command_not_found',
        strength: 'verdict',
        cause: `\`uv run\` cannot find ${code(command)} in the project's environment.`,
        fix: `Add the package that provides ${code(command)} with \`uv add --dev\`, or sync the group or extra that holds it.`,
      }),
    },
    {
      cue: 'error: No virtual environment found',
      read: () => ({
        subtype: 'invalid_input',
        strength: 'verdict',
        cause: '`uv pip` found no virtual environment to install into.',
        fix: 'Run `uv venv` first, or pass `--system`.',
      }),
    },
    { cue: 'error: No `pyproject.toml` found', read: () => noProject('uv') },
    {
      cue: ['error: Extra `', 'error: Group `'],
      pattern: /(Extra|Group) `([^`]+)` is not defined/,
      read: ({ captures: [kind, name] }) => noSuchGroup(kind.toLowerCase(), name),
    },
    {
      cue: 'error: Required uv version `',
      pattern: /version `([^`]+)` does not match the running version `([^`]+)/,
      read: ({ captures: [required, running] }) =>
        wrongRuntime({ name: 'uv', neededBy: 'The project', required, running }),
    },
    {
      cue: 'Failed to parse: `',
      pattern: /^error: Failed to parse: `([^`]+)/,
      read(hit) {
        const details = after(hit, 8);
        const at = findFirst(details, /at line (\d+), column (\d+)/);
        return {
          subtype: 'build_config',
          strength: 'verdict',
          cause: `uv cannot parse ${code(hit.captures[0])}${at ? ` at line ${at.captures[0]}` : ''}.`,
          fix: `Correct ${code(hit.captures[0])} where uv points.`,
          evidence: [hit.line, ...details.slice(0, 5)],
          places: [place(hit.captures[0], at?.captures[0], at?.captures[1])],
        };
      },
    },
  ],
};

function noWheel(requirement: string, facts: JobFacts): Stated {
  const name = packageOf(requirement);
  return {
    subtype: 'version_not_available',
    strength: 'verdict',
    cause: `${code(requirement)} has no wheel for this platform and ${pythonName(facts)}, and no source to build from.`,
    fix: `Use a version of ${code(name)} that has such a wheel, or run a Python that this version supports.`,
    remedy: declared(name),
  };
}

function readNoSolution(hit: Hit): Stated {
  const passage = after(hit, 40, /^$|^(?!Because|╰)\S/);
  const text = passage.map(({ body }) => body.replace(/^[\s│├╰─▶]*(?:(?:Caused by|cause): )?/, '')).join(' ');
  return {
    ...explain(text, hit),
    evidence: [passage[0], hit.line, ...passage.slice(1, 5)],
    block: [hit.line, ...passage],
  };
}

/** uv explains itself in a paragraph, wrapped to the terminal's width. */
function explain(text: string, { facts }: Hit): Stated {
  const absent = capture(/^Because (\S+) was not found in (the [a-z ]{1,40}?) and /, text);
  if (absent) return noSuchPackage(absent[0], absent[1]);
  const python = capture(/Python version \(\D{0,2}([\d.]{1,10})\) does not satisfy Python(\S{1,40}) and (\S+)/, text);
  if (python) return wrongPython(code(packageOf(python[2])), python[1], python[0]);
  const version =
    capture(/^Because there is no version of (\S+)/, text) ??
    capture(
      /^Because only \S+ is available and (?:you require|\S+ depends on|your project depends on) ([^\s,]+)/,
      text,
    );
  if (version) return noSuchVersion(version[0], [], facts);
  const wheelless = capture(
    /([\w.-]{1,100}[=<>][^\s]{1,60}) has no (?:usable wheels|wheels with a matching)/,
    text,
  )?.[0];
  if (wheelless) return noWheel(wheelless, facts);
  const names = [...text.matchAll(/(?:depends? on|require) ([\w.-]+)/g)].map(([, name = '']) => name);
  return conflict(sentence(text.replace(/^Because/, 'because'), 400), unique(names));
}
