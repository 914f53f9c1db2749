import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { badBuildFile, failedTransfer } from '../common/builds.js';
import { staleLock } from '../common/dependencies.js';
import { meaningOf, when, type Wordings } from '../common/wordings.js';
import { after, capture, findFirst, place, pointerIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const MEANINGS: Wordings = [
  when(/Error downloading \[([^\],]+).{1,600}Checksum was /, ([url]) => ({
    subtype: 'checksum_mismatch',
    cause: `The download of ${code(url, 200)} does not match its recorded checksum.`,
    fix: 'Find out why the archive changed. If the new content is trusted, update its `sha256` or `integrity`.',
  })),
  when(/^syntax error|^indentation error/, () => ({ subtype: 'syntax' })),
  when(/no such (?:package|target) '([^']+)'/, ([label]) => ({
    fix: `Correct the label ${code(label)}, or declare it in a BUILD file or \`MODULE.bazel\`.`,
  })),
  when(/target '([^']+)' is not visible/, ([label]) => ({
    fix: `Add the depending package to the \`visibility\` of ${code(label)}.`,
  })),
  when(/missing input file '([^']+)'/, ([file]) => ({
    fix: `Commit ${code(file)}, or take it out of the rule's sources.`,
  })),
  when(/^name '(\w+)' is not defined/, ([name]) => ({
    fix: `Add a \`load()\` of ${code(name)} to the top of the file, or correct the name.`,
  })),
  when(/missing value for mandatory attribute '(?<name>\w+)' in '(?<rule>\w+)' rule/, ([name, rule]) => ({
    fix: `Set ${code(name)} in this ${code(rule)} target.`,
  })),
  when(
    /^An error occurred during the fetch|Analysis of target|errors encountered|input file\(s\) do not exist/,
    () => ({ strength: 'symptom' }),
  ),
];

function readError(hit: Hit, path: string, line: string, column: string, opening: string): Finding {
  const raised = opening.endsWith('call last):') ? raisedAfter(hit) : undefined;
  const finding = explain(raised?.captures[0] ?? opening, place(path, line, column), hit);
  return { ...finding, evidence: [raised?.line, hit.line] };
}

/** The error that ends a Starlark traceback. */
function raisedAfter(hit: Hit) {
  return findFirst(after(hit, 40, /^(?:ERROR|INFO|WARNING): /), /^Error(?: in \w+)?: (.+)/);
}

function explain(message: string, at: Place, hit: Hit): Finding {
  const action = capture(/^(.{1,300}?) failed: \((?:Exit|Segm|Abort|Killed)/, message)?.[0];
  const url = capture(/Error downloading \[([^\],]+)/, message)?.[0];
  const fault = url && failedTransfer(message, hit, { url, what: baseName(url) });
  if (fault) return fault;
  if (!action) return badBuildFile('Bazel', message, at, meaningOf(message, MEANINGS));
  const target = capture(/\(from target ([^\s)]+)\)/, message)?.[0];
  return {
    subtype: 'compile',
    // The failed command's own output follows, and is the better account.
    strength: 'symptom',
    cause: `The Bazel action ${code(action)}, declared at ${code(`${baseName(at.path)}:${at.line ?? ''}`)}, failed.`,
    next: `Build ${target ? code(target) : 'it'} with \`--verbose_failures\`, which prints the action's command.`,
    reproduce: commandLine('bazel build --verbose_failures', target ?? '//...'),
  };
}

export const bazel: Reader = {
  name: 'bazel',
  title: 'Bazel',
  rules: [
    rule(
      /^ERROR: (?<path>\S*(?:BUILD|WORKSPACE|\.bazel|\.bzl)):(?<line>\d+):(?<column>\d+): (?<message>.+)/,
      readError,
    ),
    rule(['\nERROR: no such ', "\nERROR: Skipping '"], /(no such (?:package|target) '.+)/, (_, message) =>
      badBuildFile('Bazel', message, undefined, meaningOf(message, MEANINGS)),
    ),
    rule('\nERROR: Traceback (most recent call last):', (hit) => {
      const trace = after(hit, 40, /^(?:ERROR|INFO|WARNING): /);
      const error = raisedAfter(hit);
      const frame = pointerIn(trace.toReversed(), /File "(?<path>[^"]+)", line (?<line>\d+)/);
      const at = frame?.at;
      return (
        error &&
        badBuildFile('Bazel', error.captures[0], at, {
          evidence: [error.line, frame?.line],
          block: [hit.line, ...trace],
        })
      );
    }),
    rule(
      ['\nFAIL: //', '\nTIMEOUT: //', ' FAILED in ', ' TIMEOUT in '],
      /^(?:(?:FAIL|TIMEOUT): (?<live>\/\/\S+)|(?<summed>\/\/\S+) +(?:FAILED|TIMEOUT) in )/,
      ({ line, lines, captures }) => {
        const test = captures.join('');
        if (lines.some(({ body }) => body.includes(test) && body.includes('FLAKY'))) return undefined;
        const timedOut = line.body.includes('TIMEOUT');
        return {
          kind: 'test',
          test: { name: test },
          ending: timedOut ? 'test_timeout' : 'assertion',
          strength:
            timedOut || !lines.some(({ body }) => body.includes(`Test output for ${test}`)) ? 'verdict' : 'symptom',
          reproduce: commandLine('bazel test --test_output=errors', test),
        };
      },
    ),
    rule('MODULE.bazel.lock is no longer up-to-date', () => staleLock('bazel')),
  ],
};
