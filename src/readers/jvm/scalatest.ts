import { indentOf } from '../../base/indent.js';
import { commandLine } from '../../base/shell.js';
import { compared, testFailed } from '../common/failures.js';
import { after, before, place, placesIn, unwrapped, valueIn } from '../lines.js';
import { rule, totals, type Reader } from '../reader.js';
import { readFrame } from './stack.js';
import { findText, textAfter, textOf, untag, untagged } from './tags.js';
import { asserted, jvmFailure } from './test-failure.js';

export const scalatest: Reader = {
  name: 'scalatest',
  title: 'ScalaTest, MUnit, specs2 and ScalaCheck',
  rules: [
    rule(
      ['*** FAILED ***', '*** ABORTED ***'],
      untagged(/^(?:- )?(.+) \*\*\* (?:FAILED|ABORTED) \*\*\*/),
      (hit, test) => {
        const report = textAfter(hit, 60, /^(?:- |Run completed|[A-Z]\w+:$)/).filter(
          ({ body }) => indentOf(untag(body)) > 0,
        );
        const [first] = report;
        const threw = first && /^(?:[a-z]\w*\.)+[A-Z]\w*(?::|$)/.test(textOf(first));
        const account = threw
          ? jvmFailure(report)
          : {
              ...asserted(first ? textOf(first).replace(/ \(\w+\.scala:\d+\)$/, '') : ''),
              evidence: [first],
              places: placesIn(report, /\((?<path>\w+\.scala):(?<line>\d+)\)$/).slice(0, 1),
            };
        const suite = findText(before(hit, 300), /^([A-Z]\w+):$/)?.captures[0];
        return testFailed(
          hit,
          { name: test, scope: suite },
          {
            ...account,
            report,
            reproduce: commandLine('sbt', `testOnly *${suite ?? ''} -- -z "${test.replaceAll('"', '')}"`),
          },
        );
      },
    ),
    totals(/Tests: succeeded \d+, failed (\d+)/),
    rule(['[error]  ', '[error] x ', '[error] ! '], /^\[error\] +(?<mark>[x!]) (?<test>\S.*)/, (hit, mark, test) => {
      const said = findText(after(hit, 3), /^(?<message>.+) \((?<path>\w+\.(?:scala|java)):(?<line>\d+)\)$/);
      if (!said) return undefined;
      const [message, path, line] = said.captures;
      return testFailed(hit, test, {
        message,
        ending: mark === 'x' ? 'assertion' : 'test_error',
        evidence: [said.line],
        places: [place(path, line)],
        tool: 'specs2',
      });
    }),
    rule(
      [': Falsified after ', ': Exception raised on property evaluation'],
      /! (?<test>\S.{0,300}?): (?<message>(?:Falsified|Exception raised) .+)/,
      (hit, test, message) => {
        const inputs = textAfter(hit, 4, /^(?!> )/);
        return testFailed(hit, test, {
          message: [message, ...inputs.map(textOf)].join(' '),
          ending: message.startsWith('Falsified') ? 'assertion' : 'test_error',
          evidence: [hit.line, ...inputs],
          tool: 'scalacheck',
        });
      },
    ),
    rule(
      /==> X (?<test>.{1,300}?) {1,2}[\d.]+s (?<type>\S+): (?:(?<path>\S+\.scala):(?<line>\d+)\b)?(?<message>.*)/,
      (hit, test, type, path, line, message) => {
        const report = after(hit, 30, /==> X |^ {2}\+ |^\[(?:error|info)\] (?:Failed|Passed)/);
        return testFailed(hit, test, {
          ending: /Fail|Assert/.test(type) ? 'assertion' : 'test_error',
          comparison: compared(valueIn(report, /^\+(.+)/), valueIn(report, /^-(.+)/)),
          thrown: {
            type,
            message:
              message.trim() ||
              unwrapped(
                report.filter(({ body }) => !/^\d+:|^=> /.test(body)),
                1,
              ),
            frames: report.flatMap((each) => readFrame(each) ?? []),
          },
          places: [path ? place(path, line) : undefined],
          report,
          tool: 'munit',
        });
      },
    ),
  ],
};
