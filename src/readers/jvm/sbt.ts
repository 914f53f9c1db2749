import { code, sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import { failedTransfer, noTask } from '../common/builds.js';
import { conflict } from '../common/dependencies.js';
import { testFailed } from '../common/failures.js';
import { after, before, linesLike } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { notFound } from './artifacts.js';
import { findText, textAfter } from './tags.js';
import { jvmFailure, testId } from './test-failure.js';

export const sbt: Reader = {
  name: 'sbt',
  title: 'sbt',
  rules: [
    rule(
      ['ResolveException: Error downloading ', 'ResolveException: unresolved dependency: '],
      /(?:Error downloading|unresolved dependency:) (?<group>[\w.-]+)[:#](?<artifact>[\w.-]+)(?:;\S{1,100}=[\d.]+)?[:;](?<version>[\w.+-]+)/,
      (hit) => {
        const artifact = hit.captures.slice(0, 3).join(':');
        const detail = textAfter(hit, 8, /^at /);
        const fault = findText(detail, /^(?:download error|unauthorized|forbidden)/);
        const explanation = (fault && failedTransfer(fault.line.body, hit, { what: artifact })) ?? notFound(artifact);
        return { ...explanation, evidence: [hit.line, fault?.line], block: [hit.line, ...detail] };
      },
    ),
    rule(
      /\[error\] Test (?<className>[\w.$]+)\.(?<method>[^\s.]+) failed: (?<message>.+), took /,
      (hit, className, method, message) => {
        const report = textAfter(hit, 60, /^(?!at |\.\.\.|Caused by)/);
        // The exception shares its line with the test's name.
        const body = /^[\w.]+(?:Exception|Error)\b/.test(message) ? message : `java.lang.AssertionError: ${message}`;
        return testFailed(hit, testId({ className, method }), {
          ...jvmFailure([{ ...hit.line, body }, ...report], className),
          evidence: [hit.line],
          report,
          reproduce: commandLine('sbt', `testOnly ${className}`),
        });
      },
    ),
    // The closing list names each failed class, whatever the framework printed of it.
    rule(['[error] Failed tests:', '[error] Error during tests:'], (hit) => {
      const suite = findText(after(hit, 1), /^([\w.$]+)$/);
      return (
        suite &&
        testFailed(hit, suite.captures[0], {
          ending: hit.line.body.includes('Error') ? 'test_error' : 'assertion',
          strength: 'symptom',
          evidence: [suite.line, ...linesLike([...before(hit, 1), ...after(hit, 50)], /: Total \d|Tests unsuccessful/)],
          reproduce: commandLine('sbt', `testOnly ${suite.captures[0]}`),
        })
      );
    }),
    rule('found version conflict(s) in library dependencies', (hit) => {
      const evicted = findText(
        after(hit, 4),
        /^\* (?<name>[\w.-]+:[\w.-]+):(?<chosen>\S+) .{0,60}is selected over (?<others>.+)/,
      );
      if (!evicted) return undefined;
      const [name, chosen, others] = evicted.captures;
      const detail = `it chose ${chosen}, which may not be binary compatible with ${others}`;
      return conflict('sbt', [name], { detail, evidence: [evicted.line, hit.line] });
    }),
    rule('filter with: ProblemFilters.exclude', (hit) => {
      const problem = findText(before(hit, 1), /^\* (.+)/);
      return (
        problem && {
          subtype: 'policy_check',
          tool: 'mima',
          cause: `MiMa found a break of binary compatibility: ${sentence(problem.captures[0])}`,
          fix: 'Restore the old signature. If it is internal or the break is intended, record it with the filter that MiMa prints.',
          evidence: [problem.line, hit.line],
          reproduce: 'sbt mimaReportBinaryIssues',
        }
      );
    }),
    rule(['[error] Not a valid command: ', '[error] Not a valid key: '], /Not a valid \w+: (\S+)/, (_, name) => ({
      ...noTask('The sbt build', 'command or task', name),
      fix: `Correct ${code(name)} in the step, or add the plugin that defines it to \`project/plugins.sbt\`.`,
    })),
  ],
};
