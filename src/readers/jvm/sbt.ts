import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, before, capture, findFirst, indentOf, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { compileFix } from '../common/compile-fix.js';
import { failedTest } from '../common/findings.js';
import { linesLike } from '../common/passages.js';
import { transferFault } from '../common/transfer.js';
import { notFound } from './artifacts.js';
import { findText, textAfter, textOf, untag, untagged } from './tags.js';
import { failedAssertion, testFailure, testName } from './test-failure.js';

function compileError(hit: Hit, message: string, detail: readonly LogLine[]): Stated {
  const [path, line, column] = hit.captures;
  const file = code(baseName(path));
  const name = capture(/^[Nn]ot found: (?:\w+ )?(\S+)|^\w+ (\S+) is not a member of/, message)?.join('');
  return {
    subtype: path.endsWith('.sbt') ? 'build_config' : 'compile',
    strength: 'verdict',
    cause: `${file} does not compile: ${sentence(message)}`,
    fix: name
      ? `Import or declare ${code(name)}, or update the reference if it was renamed or removed.`
      : compileFix(message, place(path, line)),
    evidence: [hit.line, ...detail.filter((each) => !/^\|? *\^+$/.test(textOf(each))).slice(0, 4)],
    block: [hit.line, ...detail],
    places: [place(path, line, column)],
  };
}

const NEXT_MESSAGE = /\.(?:scala|sbt):\d|errors? found|^\(.*\) Compilation failed|^$/;

export const scalac: Reader = {
  name: 'scalac',
  title: 'Scala 2 and 3 compilers',
  rules: [
    {
      cue: ['.scala:', '.sbt:'],
      pattern: untagged(/^(?:\[Error\] )?([^\s(]{1,400}\.(?:scala|sbt)):(\d+)(?::(\d+))?: (?!warning)(?:error: )?(.+)/),
      read(hit) {
        if (!/\[(?:error|ERROR|Error)\] |: error: /.test(hit.line.body)) return undefined;
        const detail = textAfter(hit, 8, NEXT_MESSAGE);
        const types = detail.map(textOf).filter((text) => /^(?:found +|required):/.test(text));
        return compileError(hit, [hit.captures[3], ...types].join(' '), detail);
      },
    },
    {
      cue: 'No warnings can be incurred under ',
      read(hit) {
        const warning = findFirst(before(hit, 300).reverse(), /^\[warn\] (\S{1,400}\.scala):(\d+)(?::(\d+))?: (.+)/);
        return warning && compileError({ ...hit, ...warning }, warning.captures[3], [hit.line]);
      },
    },
    {
      cue: 'Error: ',
      pattern: untagged(/^-- (?:\[E\d+\] )?(?:[A-Z][a-z]+ ){0,4}Error: (\S+\.scala):(\d+):(\d+)/),
      read(hit) {
        const detail = textAfter(hit, 12, NEXT_MESSAGE);
        const message = detail.flatMap((line) => capture(/^\| *([^\s^].*)/, textOf(line))?.[0] ?? []);
        return compileError(hit, message.slice(0, 2).join(' '), detail);
      },
    },
  ],
};

export const scalatest: Reader = {
  name: 'scalatest',
  title: 'ScalaTest, MUnit, specs2 and ScalaCheck',
  rules: [
    {
      cue: ['*** FAILED ***', '*** ABORTED ***'],
      pattern: untagged(/^(?:- )?(.+) \*\*\* (?:FAILED|ABORTED) \*\*\*/),
      read(hit) {
        const [test] = hit.captures;
        const report = textAfter(hit, 60, /^(?:- |Run completed|[A-Z]\w+:$)/).filter(
          ({ body }) => indentOf(untag(body)) > 0,
        );
        const [first] = report;
        if (first && /^(?:[a-z]\w*\.)+[A-Z]\w*(?::|$)/.test(textOf(first))) {
          return { ...testFailure({ line: hit.line, className: '', method: test, report }), test };
        }
        const where = findText(report, /\((\w+\.scala):(\d+)\)$/);
        return {
          ...failedAssertion(test, first ? textOf(first).replace(/ \(\w+\.scala:\d+\)$/, '') : ''),
          strength: 'verdict',
          test,
          evidence: [first, hit.line, where?.line],
          block: [hit.line, ...report],
          places: [where && place(where.captures[0], where.captures[1])],
          reproduce: `sbt ${shellWord(`testOnly * -- -z "${test.replaceAll('"', '')}"`)}`,
        };
      },
    },
    {
      cue: ['[error]  ', '[error] x ', '[error] ! '],
      pattern: /^\[error\] +([x!]) (\S.*)/,
      read(hit) {
        const [mark, test] = hit.captures;
        const said = findText(after(hit, 3), /^(.+) \((\w+\.(?:scala|java)):(\d+)\)$/);
        if (!said) return undefined;
        const [message, path, line] = said.captures;
        return failedTest(test, message, {
          subtype: mark === 'x' ? 'assertion' : 'test_error',
          evidence: [said.line, hit.line],
          places: [place(path, line)],
          tool: 'specs2',
        });
      },
    },
    {
      cue: [': Falsified after ', ': Exception raised on property evaluation'],
      pattern: /! (\S.{0,300}?): ((?:Falsified|Exception raised) .+)/,
      read(hit) {
        const [test, message] = hit.captures;
        const inputs = textAfter(hit, 4, /^(?!> )/);
        return failedTest(test, [message, ...inputs.map(textOf)].join(' '), {
          subtype: message.startsWith('Falsified') ? 'assertion' : 'test_error',
          evidence: [hit.line, ...inputs],
          tool: 'scalacheck',
        });
      },
    },
    {
      cue: '==> X ',
      pattern: /==> X (.{1,300}?) {1,2}[\d.]+s (\S+): (?:(\S+\.scala):(\d+)\b)?(.*)/,
      read(hit) {
        const [test, type, path, line, message] = hit.captures;
        const finding = {
          ...failedAssertion(test, message.trim()),
          strength: 'verdict',
          tool: 'munit',
          test,
          places: [path ? place(path, line) : undefined],
          block: [hit.line, ...after(hit, 12, /==> X |^ {2}\+ /)],
        } as const;
        return /Fail|Assert/.test(type)
          ? finding
          : { ...finding, subtype: 'test_error', cause: `${code(test)} threw ${code(type)}: ${sentence(message)}` };
      },
    },
  ],
};

export const sbt: Reader = {
  name: 'sbt',
  title: 'sbt',
  rules: [
    {
      cue: ['ResolveException: Error downloading ', 'ResolveException: unresolved dependency: '],
      pattern:
        /(?:Error downloading|unresolved dependency:) ([\w.-]+)[:#]([\w.-]+)(?:;\S{1,100}=[\d.]+)?[:;]([\w.+-]+)/,
      read(hit) {
        const artifact = hit.captures.slice(0, 3).join(':');
        const detail = textAfter(hit, 8, /^at /);
        const fault = findText(detail, /^(?:download error|unauthorized|forbidden)/);
        const explanation = (fault && transferFault(fault.line.body, code(artifact))) ?? notFound(artifact);
        return { ...explanation, strength: 'verdict', evidence: [hit.line, fault?.line], block: [hit.line, ...detail] };
      },
    },
    {
      cue: '[error] Test ',
      pattern: /\[error\] Test ([\w.$]+)\.([^\s.]+) failed: (.+), took /,
      read(hit) {
        const [className, method, message] = hit.captures;
        const report = textAfter(hit, 60, /^(?!at |\.\.\.|Caused by)/);
        const finding = testFailure({ line: hit.line, className, method, report });
        const test = testName(className, method);
        return /^[\w.]+Exception\b/.test(message)
          ? { ...finding, subtype: 'test_error', cause: `${code(test)} threw ${sentence(message)}` }
          : { ...finding, ...failedAssertion(test, message) };
      },
    },
    {
      // The closing list names each failed class, whatever the framework printed of it.
      cue: ['[error] Failed tests:', '[error] Error during tests:'],
      read(hit) {
        const suite = findText(after(hit, 1), /^([\w.$]+)$/);
        return (
          suite &&
          failedTest(suite.captures[0], undefined, {
            subtype: hit.line.body.includes('Error') ? 'test_error' : 'assertion',
            strength: 'symptom',
            evidence: [
              suite.line,
              hit.line,
              ...linesLike([...before(hit, 1), ...after(hit, 50)], /: Total \d|Tests unsuccessful/),
            ],
            reproduce: `sbt ${shellWord(`testOnly ${suite.captures[0]}`)}`,
          })
        );
      },
    },
    {
      cue: 'found version conflict(s) in library dependencies',
      read(hit) {
        const conflict = findText(after(hit, 4), /^\* ([\w.-]+:[\w.-]+):(\S+) .{0,60}is selected over (.+)/);
        if (!conflict) return undefined;
        const [name, chosen, others] = conflict.captures;
        return {
          subtype: 'resolution_conflict',
          strength: 'verdict',
          cause: `sbt chose ${code(`${name}:${chosen}`)}, which may not be binary compatible with ${code(others)} that other dependencies need.`,
          fix: `Upgrade the dependencies that use the older ${code(name)}, so that all agree on one major version.`,
          evidence: [conflict.line, hit.line],
        };
      },
    },
    {
      cue: 'filter with: ProblemFilters.exclude',
      read(hit) {
        const problem = findText(before(hit, 1), /^\* (.+)/);
        return (
          problem && {
            subtype: 'policy_check',
            strength: 'verdict',
            tool: 'mima',
            cause: `MiMa found a break of binary compatibility: ${sentence(problem.captures[0])}`,
            fix: 'Restore the old signature. If it is internal or the break is intended, record it with the filter that MiMa prints.',
            evidence: [problem.line, hit.line],
            reproduce: 'sbt mimaReportBinaryIssues',
          }
        );
      },
    },
    {
      cue: ['[error] Not a valid command: ', '[error] Not a valid key: '],
      pattern: /Not a valid \w+: (\S+)/,
      read: ({ captures: [name] }) => ({
        subtype: 'script_not_found',
        strength: 'verdict',
        cause: `The sbt build has no command or task ${code(name)}.`,
        fix: `Correct ${code(name)} in the step, or add the plugin that defines it to \`project/plugins.sbt\`.`,
      }),
    },
  ],
};
