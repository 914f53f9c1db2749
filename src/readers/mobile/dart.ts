import type { Finding } from '../../model/finding.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { cli, type Invocation } from '../common/invocation.js';
import { after, findFirst, valueIn, type Groups } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

const ANALYZE: Invocation = (seen) =>
  cli(seen.step.script.some((line) => line.includes('flutter')) ? 'flutter analyze' : 'dart analyze')(seen);
const DART = checker('Dart', 'compile', ANALYZE);
const FORMAT = checker(
  'dart format',
  'format',
  cli('dart format', { check: '--output=none --set-exit-if-changed', write: '', on: '.' }),
);

function analyzerIssue(hit: Hit, said: Said, { severity }: Groups): Finding | undefined {
  if (severity === 'error') return DART(hit, said);
  if (hit.lines.some(({ body }) => /^ *error [•-] /.test(body))) return undefined;
  // Whether these fail the step depends on `--fatal-infos`, so they count only when the analysis is its last word.
  const isFatal = findFirst(hit.lines.slice(-6), /^\d+ (?:issue|hint|lint|warning)s? (?:and .{1,40} )?found/);
  return DART(hit, { ...said, by: 'The Dart analyzer', check: 'lint', strength: isFatal ? 'verdict' : 'symptom' });
}

export const dart: Reader = {
  name: 'dart',
  title: 'Dart and Flutter (compiler, analyzer, formatter)',
  rules: [
    messageRule(
      /^ *(?:ERROR: |Error \(Xcode\): )?(?<path>\S+\.dart):(?<line>\d+):(?<column>\d+): Error: (?<message>.+)/,
      (hit, said) => {
        const rest = after(hit, 4, /: Error: /);
        return DART(hit, { ...said, help: valueIn(rest, /^(Try .+)/), block: [hit.line, ...rest] });
      },
    ),
    messageRule(
      '.dart:',
      /^ *(?<severity>error|warning|info|hint|lint) • (?<message>.+) (?:•|at) (?<path>\S+):(?<line>\d+):(?<column>\d+) • (?<code>\w+)$/,
      analyzerIssue,
    ),
    messageRule(
      '.dart:',
      /^ *(?<severity>error|warning|info) [•-] (?<path>\S+):(?<line>\d+):(?<column>\d+) [•-] (?<message>.+) [•-] (?<code>\w+)$/,
      analyzerIssue,
    ),
    messageRule(
      ['\nChanged ', '\nFormatted '],
      /^(?:Changed|Formatted) (?<path>\S+\.dart)$/,
      (hit, said) => findFirst(hit.lines.slice(-6), /^Formatted \d+ files? \([1-9]/) && FORMAT(hit, said),
    ),
  ],
};
