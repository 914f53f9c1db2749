import { code, sentence } from '../../base/prose.js';
import type { Explanation } from '../../model/finding.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { diagnosticRule, readDiagnostic, type Diagnostic } from './diagnostic.js';

function needsDotnet(cause: string, version: string): Explanation {
  return {
    subtype: 'runtime_version',
    cause,
    fix: `Install .NET ${version} in the job, with \`dotnet-version\` in \`actions/setup-dotnet\`.`,
    remedy: { kind: 'runtime-too-old', runtime: 'dotnet', required: version },
  };
}

function explain({ id, message, project }: Diagnostic, hit: Hit): Explanation | undefined {
  const subject = project ? code(project) : 'The project';
  const cause = `${project ? `${code(project)} does not build` : 'MSBuild stopped'} (${id}): ${sentence(message)}`;
  switch (id) {
    case 'NETSDK1045': {
      const version = capture(/targeting \.NET (?:Core )?(\d+\.\d+)/, message)?.[0];
      return version
        ? needsDotnet(`${subject} targets .NET ${version}, which the installed SDK is too old for.`, version)
        : undefined;
    }
    case 'NETSDK1147': {
      const workloads = capture(/must be installed: (.+)/, message)?.[0];
      return workloads
        ? {
            subtype: 'system_library',
            cause: `${subject} needs the .NET workload ${code(workloads)}, which is not installed.`,
            fix: 'Run `dotnet workload restore` before the build.',
          }
        : undefined;
    }
    case 'NETSDK1004':
    case 'NETSDK1005':
    case 'NETSDK1047':
      return {
        subtype: 'build_config',
        cause,
        fix: `Run \`dotnet restore\` for ${subject} first, with the same framework and runtime as the build.`,
      };
    case 'NETSDK1100':
      return {
        subtype: 'build_config',
        cause,
        fix: 'Build on a Windows runner, or set `EnableWindowsTargeting` to `true` in the project.',
      };
    case 'MSB3644':
      return {
        subtype: 'system_library',
        cause,
        fix: 'Reference the `Microsoft.NETFramework.ReferenceAssemblies` package, or install that targeting pack on the runner.',
      };
    case 'MSB1003':
    case 'MSB1009':
    case 'MSB1011':
    case 'MSB3202': {
      const named = findFirst(after(hit, 1), /^Switch: (.+)/);
      return {
        subtype: 'wrong_path',
        cause: named ? `MSBuild found no project at ${code(named.captures[0])}.` : cause,
        fix: 'Give the path of an existing project or solution, relative to the working directory and in the right case.',
        evidence: [hit.line, named?.line],
      };
    }
    case 'MSB1001':
    case 'MSB1008':
      return {
        subtype: 'invalid_input',
        cause,
        fix: "Correct the command's arguments, and quote any value that holds a space.",
      };
    default:
      return {
        subtype: 'build_config',
        cause,
        fix: `Correct the setting or file that ${id} names in ${project ? code(project) : 'the project'}.`,
      };
  }
}

/** MSBuild only relays that a program failed, which has printed its own reason. */
const RELAYED = /^MSB(?:3073|6006|8066|4181|3721)$/;

export const msbuild: Reader = {
  name: 'msbuild',
  title: 'MSBuild and the .NET SDK',
  rules: [
    diagnosticRule(['MSB', 'NETSDK'], (diagnostic, hit) => {
      const explanation = explain(diagnostic, hit);
      return explanation && { ...explanation, strength: RELAYED.test(diagnostic.id) ? 'symptom' : 'verdict' };
    }),
    {
      cue: 'This project references NuGet package(s) that are missing',
      read: ({ line }) => ({
        subtype: 'module_not_found',
        strength: 'verdict',
        cause: "The project's NuGet packages were not restored, or not to the folder where it looks for them.",
        fix: 'Run `nuget restore` on the solution before this step.',
        places: [readDiagnostic(line)?.where],
      }),
    },
    {
      cue: 'Requested SDK version: ',
      pattern: /Requested SDK version: (\S+)/,
      read: (hit) => ({
        ...needsDotnet(
          `\`global.json\` asks for the .NET SDK ${hit.captures[0]}, which is not installed.`,
          hit.captures[0],
        ),
        strength: 'verdict',
        evidence: [findFirst(before(hit, 12), /compatible \.NET SDK was not found/)?.line, hit.line],
        places: [place('global.json')],
      }),
    },
    {
      cue: ["Framework: 'Microsoft.", "The framework 'Microsoft."],
      pattern: /ramework:? '([\w.]+)', version '(\d+\.\d+)/,
      read: ({ captures: [framework, version] }) => ({
        ...needsDotnet(`The program needs the ${code(framework)} ${version} runtime, which is not installed.`, version),
        strength: 'verdict',
      }),
    },
    {
      cue: 'You intended to execute a .NET program, but dotnet-',
      pattern: /but (dotnet-[\w-]+) does not exist/,
      read: (hit) => ({
        subtype: 'command_not_found',
        strength: 'verdict',
        cause: `The .NET tool ${code(hit.captures[0])} is not installed on the runner.`,
        fix: `Run \`dotnet tool restore\` first, or install ${code(hit.captures[0])} with \`dotnet tool install --global\`.`,
      }),
    },
    {
      cue: 'The total ',
      pattern: /The total (line|branch|method) coverage is below the specified ([\d.]*\d)/,
      read: ({ captures: [kind, minimum] }) => ({
        subtype: 'coverage_threshold',
        strength: 'verdict',
        tool: 'coverlet',
        cause: `Total ${kind} coverage is below the required ${minimum}%.`,
        fix: `Add tests for the uncovered code until ${kind} coverage reaches ${minimum}%.`,
      }),
    },
  ],
};
