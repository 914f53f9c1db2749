import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { badArgument, badBuildFile, noProgram } from '../common/builds.js';
import { needsRuntime } from '../common/dependencies.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { readDiagnostic, type Diagnostic } from './diagnostic.js';

const RESTORE = 'Run `dotnet restore` first, with the same framework and runtime as the build.';
const FIXES = new Map([
  ['NETSDK1004', RESTORE],
  ['NETSDK1005', RESTORE],
  ['NETSDK1047', RESTORE],
  ['NETSDK1100', 'Build on a Windows runner, or set `EnableWindowsTargeting` to `true` in the project.'],
  ['NETSDK1147', 'Run `dotnet workload restore` before the build.'],
  [
    'MSB3644',
    'Reference the `Microsoft.NETFramework.ReferenceAssemblies` package, or install that targeting pack on the runner.',
  ],
]);

function explain({ id, message, project, where }: Diagnostic, hit: Hit): Finding {
  const said = `${id}: ${message}`;
  const framework = id === 'NETSDK1045' && capture(/targeting \.NET (?:Core )?(\d+\.\d+)/, message)?.[0];
  if (framework)
    return needsRuntime('dotnet', framework, {
      neededBy: project,
      found: capture(/[\\/]sdk[\\/](\d[\d.]*)/, hit.line.body)?.[0],
    });
  if (/^MSB100[18]$/.test(id)) return badArgument('MSBuild', said);
  if (/^MSB(?:1003|1009|1011|3202)$/.test(id)) {
    const named = findFirst(after(hit, 1), /^Switch: (.+)/);
    return {
      subtype: 'wrong_path',
      cause: named
        ? `MSBuild found no project file at ${code(named.captures[0])} (${id}).`
        : `MSBuild stopped with ${sentence(said)}`,
      fix: 'Give the path of one existing project or solution, relative to the working directory and in the right case.',
      evidence: [hit.line, named?.line],
    };
  }
  return badBuildFile('MSBuild', said, where, {
    subtype: id === 'NETSDK1147' || id === 'MSB3644' ? 'system_library' : 'build_config',
    strength: RELAYED.test(id) ? 'symptom' : 'verdict',
    fix: FIXES.get(id),
  });
}

/** MSBuild only relays that a program failed, which has printed its own reason. */
const RELAYED = /^MSB(?:3073|6006|8066|4181|3721)$/;

export const msbuild: Reader = {
  name: 'msbuild',
  title: 'MSBuild and the .NET SDK',
  rules: [
    rule(['error MSB', 'error NETSDK'], (hit) => {
      const diagnostic = readDiagnostic(hit.line);
      return diagnostic && { ...explain(diagnostic, hit), places: [diagnostic.where] };
    }),
    rule('This project references NuGet package(s) that are missing', ({ line }) => ({
      subtype: 'module_not_found',
      cause: "The project's NuGet packages were not restored, or not to the folder where it looks for them.",
      fix: 'Run `nuget restore` on the solution before this step.',
      places: [readDiagnostic(line)?.where],
    })),
    rule(/Requested SDK version: (\S+)/, (hit, wanted) =>
      needsRuntime('dotnet', wanted, {
        neededBy: 'global.json',
        evidence: [findFirst(before(hit, 12), /compatible \.NET SDK was not found/)?.line, hit.line],
        places: [place('global.json')],
      }),
    ),
    rule(
      ["Framework: 'Microsoft.", "The framework 'Microsoft."],
      /ramework:? '(?<framework>[\w.]+)', version '(?<version>\d+\.\d+)/,
      (_, framework, version) =>
        needsRuntime('dotnet', version, { detail: `The runtime ${code(framework)} is not installed in that version` }),
    ),
    rule('You intended to execute a .NET program, but dotnet-', /but (dotnet-[\w-]+) does not exist/, (_, name) =>
      noProgram(
        'The step',
        name,
        `Run \`dotnet tool restore\` first, or install ${code(name)} with \`dotnet tool install --global\`.`,
      ),
    ),
    rule(
      /The total (?<kind>line|branch|method) coverage is below the specified (?<minimum>[\d.]*\d)/,
      (_, kind, minimum) => ({
        subtype: 'coverage_threshold',
        tool: 'coverlet',
        cause: `Total ${kind} coverage is below the required ${minimum}%.`,
        fix: `Add tests for the uncovered code until ${kind} coverage reaches ${minimum}%.`,
      }),
    ),
  ],
};
