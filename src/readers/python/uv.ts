import { code } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { badBuildFile, noProgram, notHere } from '../common/builds.js';
import { conflict, needsRuntime, noPackage, staleLock, type Unmet } from '../common/dependencies.js';
import { after, capture, findFirst, opening, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { noSuchGroup, noSuchVersion } from './requirements.js';
import { buildFailed } from './source-build.js';

export const uv: Reader = {
  name: 'uv',
  title: 'uv',
  rules: [
    rule('No solution found when resolving', readNoSolution),
    rule(['needs to be updated, but `--', 'Unable to find lockfile at `uv.lock`'], ({ line }) =>
      staleLock('uv', [], { qualifier: line.body.includes('Unable') ? 'no_lockfile' : undefined }),
    ),
    rule(['Failed to build `', 'Failed to download and build `'], /build `([\w.-]+)/, (hit, name) =>
      buildFailed(name, [hit.line, ...after(hit, 1500)], hit),
    ),
    rule(
      "incompatible with the project's Python requirement",
      /Python (?<found>\d[\d.]{1,10}).{0,200}requirement: `(?<wanted>[^`]+)/,
      (_, found, wanted) => needsRuntime('python', wanted, { found }),
    ),
    rule(
      "doesn't have a source distribution or wheel for the current platform",
      /Distribution `([^\s`]+)/,
      (_, requirement) => noWheel(requirement),
    ),
    rule(/error: No interpreter found for Python (\S+)/, (_, version) => ({
      subtype: 'runtime_version',
      cause: `uv found no interpreter for Python ${code(version)}.`,
      fix: 'Install it with `uv python install` first, or ask for a version that exists.',
    })),
    rule(/error: Failed to spawn: `([^`]+)/, (_, name) =>
      noProgram(
        '`uv run`',
        name,
        `Add the package that provides ${code(name)} with \`uv add --dev\`, or sync the group or extra that holds it.`,
      ),
    ),
    rule('error: No virtual environment found', () => ({
      subtype: 'invalid_input',
      cause: '`uv pip` found no virtual environment to install into.',
      fix: 'Run `uv venv` first, or pass `--system`.',
    })),
    rule('error: No `pyproject.toml` found', () => notHere('uv', 'pyproject.toml')),
    rule(
      ['error: Extra `', 'error: Group `'],
      /(?<kind>Extra|Group) `(?<name>[^`]+)` is not defined/,
      (_, kind, name) => noSuchGroup(kind, name),
    ),
    rule(
      /error: Required uv version `(?<wanted>[^`]+)` does not match the running version `(?<found>[^`]+)/,
      (_, wanted, found) => needsRuntime('uv', wanted, { found }),
    ),
    rule(/^error: Failed to parse: `([^`]+)/, (hit, path) => {
      const details = opening(after(hit, 8, /^Process completed/), 6);
      const [line, column] = findFirst(details, /at line (?<line>\d+), column (?<column>\d+)/)?.captures ?? [];
      const message = details.findLast(({ body }) => !/^[\s\d]*\|/.test(body))?.body ?? 'it cannot be parsed';
      return badBuildFile('uv', message, place(path, line, column), { evidence: [hit.line, ...details] });
    }),
  ],
};

function noWheel(requirement: string): Unmet {
  return { ...noSuchVersion('uv', requirement), qualifier: 'platform' };
}

function readNoSolution(hit: Hit): Finding {
  const passage = after(hit, 40, /^$|^(?!Because|╰)\S/);
  const text = passage.map(({ body }) => body.replace(/^[\s│├╰─▶]*(?:(?:Caused by|cause): )?/, '')).join(' ');
  return { ...explain(text), evidence: [passage[0], hit.line, ...passage.slice(1, 5)], block: [hit.line, ...passage] };
}

/** uv explains itself in a paragraph, wrapped to the terminal's width. */
function explain(text: string): Finding {
  const [absent, where] = capture(/^Because (?<name>\S+) was not found in the (?<where>\w+)/, text) ?? [];
  if (absent) return noPackage('uv', absent, { qualifier: where === 'cache' ? 'offline' : undefined });
  const python = capture(
    /Python version \(\D{0,2}(?<found>[\d.]{1,10})\) does not satisfy Python(?<wanted>\S{1,40}) and (?<dependent>\S+)/,
    text,
  );
  if (python) return needsRuntime('python', python[1], { found: python[0], neededBy: python[2] });
  const version =
    capture(/^Because there is no version of (\S+)/, text) ??
    capture(
      /^Because only \S+ is available and (?:you require|\S+ depends on|your project depends on) ([^\s,]+)/,
      text,
    );
  if (version) return noSuchVersion('uv', version[0], capture(/^Because only [\w.-]+[<=]=(\S+) is/, text)?.slice(0, 1));
  const wheelless = capture(/([\w.-]{1,100}[=<>][^\s]{1,60}) has no (?:usable wheels|wheels with a matching)/, text);
  if (wheelless) return noWheel(wheelless[0]);
  const names = [...text.matchAll(/(?:depends? on|require) ([\w.-]+)/g)].map(([, name = '']) => name);
  return conflict('uv', names, { detail: text.replace(/^Because/, 'because') });
}
