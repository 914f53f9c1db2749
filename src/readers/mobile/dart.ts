import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { compileFix } from '../common/compile-fix.js';

function compileError(message: string, where: Place): Stated {
  const file = code(baseName(where.path));
  const common = { strength: 'verdict', places: [where] } as const;
  const missing = capture(
    /^(?:Couldn't resolve the package '|Target of URI doesn't exist: 'package:)(\w+)['/](?!\S*\.(?:g|freezed)\.dart)/,
    message,
  )?.[0];
  if (missing) {
    return {
      ...common,
      subtype: 'module_not_found',
      cause: `${file} imports from the package ${code(missing)}, which could not be resolved.`,
      fix: `Add ${code(missing)} to \`pubspec.yaml\`, and run \`pub get\` before this step.`,
    };
  }
  const cause = `${file} does not compile: ${sentence(message)}`;
  if (/\.(?:g|freezed|mocks)\.dart/.test(message)) {
    return {
      ...common,
      subtype: 'compile',
      cause,
      fix: 'Generate the code before this step with `dart run build_runner build`, or commit it.',
    };
  }
  const dependency = capture(/(?:\.pub-cache|Pub[/\\]Cache)[/\\]hosted[/\\][^/\\]+[/\\]([^/\\]+)/, where.path)?.[0];
  return dependency
    ? {
        ...common,
        subtype: 'api_incompatible',
        cause: `The package ${code(dependency)} does not compile with this SDK: ${sentence(message)}`,
        fix: `Upgrade ${code(dependency)}, or pin the SDK to a version that it supports.`,
      }
    : {
        ...common,
        subtype: message.startsWith('Expected ') ? 'syntax' : 'compile',
        cause,
        fix: compileFix(message, where),
      };
}

function analyzerIssue(hit: Hit, severity: string, message: string, rule: string, where: Place): Stated | undefined {
  if (severity === 'error') return compileError(message, where);
  if (hit.lines.some(({ body }) => /^ *error [•-] /.test(body))) return undefined;
  // Whether these fail the step depends on `--fatal-infos`, so they count only when the analysis is its last word.
  const fatal =
    findFirst(hit.lines.slice(-6), /^\d+ (?:issue|hint|lint|warning)s? (?:and .{1,40} )?found/) !== undefined;
  return {
    subtype: 'lint',
    strength: fatal ? 'verdict' : 'symptom',
    cause: `${code(baseName(where.path))} breaks the analyzer's ${code(rule)} rule: ${sentence(message)}`,
    fix: `Change the code so that it passes ${code(rule)}. \`dart fix --apply\` corrects many rules by itself.`,
    places: [where],
  };
}

export const dart: Reader = {
  name: 'dart',
  title: 'Dart and Flutter (compiler, analyzer, formatter)',
  rules: [
    {
      cue: ': Error: ',
      pattern: /^ *(?:ERROR: |Error \(Xcode\): )?(\S+\.dart):(\d+):(\d+): Error: (.+)/,
      read: (hit) => ({
        ...compileError(hit.captures[3], place(hit.captures[0], hit.captures[1], hit.captures[2])),
        block: [hit.line, ...after(hit, 4, /: Error: /)],
      }),
    },
    {
      cue: '.dart:',
      pattern: /^ *(error|warning|info|hint|lint) • (.+) (?:•|at) (\S+):(\d+):(\d+) • (\w+)$/,
      read(hit) {
        const [severity, message, path, line, column, rule] = hit.captures;
        return analyzerIssue(hit, severity, message, rule, place(path, line, column));
      },
    },
    {
      cue: '.dart:',
      pattern: /^ *(error|warning|info) [•-] (\S+):(\d+):(\d+) [•-] (.+) [•-] (\w+)$/,
      read(hit) {
        const [severity, path, line, column, message, rule] = hit.captures;
        return analyzerIssue(hit, severity, message, rule, place(path, line, column));
      },
    },
    {
      cue: ['\nChanged ', '\nFormatted '],
      pattern: /^(?:Changed|Formatted) (\S+\.dart)$/,
      read: ({ captures: [path], lines }) =>
        findFirst(lines.slice(-6), /^Formatted \d+ files? \([1-9]/) && {
          subtype: 'format',
          strength: 'verdict',
          cause: `\`dart format\` would change ${code(baseName(path))}.`,
          fix: 'Run `dart format .` with the SDK version that the job uses, and commit the result.',
          command: 'dart format .',
          places: [place(path)],
        },
    },
  ],
};
