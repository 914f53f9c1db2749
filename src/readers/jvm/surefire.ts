import { shellWord } from '../../base/shell.js';
import type { TestId } from '../../model/facts/test.js';
import type { LogLine } from '../../model/log.js';
import { testFailed, type FailedTest } from '../common/failures.js';
import { before, capture, place, valueIn } from '../lines.js';
import { harmless, retried, rule, totals, type Hit, type Reader } from '../reader.js';
import { findText, textAfter, textOf, untagged } from './tags.js';
import { asserted, bareMethod, methodFailed, simpleName, testId, type Method } from './test-failure.js';

type Position = Pick<Hit, 'lines' | 'index'>;

const MARKERS = ['<<< FAILURE!', '<<< ERROR!'];
const FLAKES = ['Flakes:\n', 'Flaked tests:\n'];
const FAILED = /^(?!Tests run:)(\S.{0,1500}?) (?:--)? ?Time elapsed: [\d.,]+ (?:s|sec) +<<< (?:FAILURE|ERROR)!/;
const END_OF_REPORT = /<<< (?:FAILURE|ERROR)!|^(?:Running [\w.$]+$|Tests run: |Results ?:)/;
const SUMMARY = /^(?:Failures|Errors|Failed tests|Tests in error):(?:$| {2})/;
const END_OF_SUMMARY = /^(?:Tests run: |(?:Errors|Tests in error|Flakes|Flaked tests):$)/;
const ENTRIES = [
  // Before 2.13 the first entry stood on the heading's line.
  /^(?:Failed tests: +)?(?<method>[\w$]+)(?:\[.{0,200}\])?\((?<className>[\w.$]+)\)(?:: (?<message>.*))?$/,
  /^(?:Run 1: )?(?<className>[A-Z][\w$]*)(?:>[\w$]+)?\.(?<method>[\w$]+)(?::(?<number>\d+))?(?:->\S+)?(?: (?:» )?(?<type>(?<=» )\w+|NullPointer))?(?: (?<message>.*))?$/,
];

/** Surefire has named tests as `method(com.example.Class)`, `com.example.Class.method`, and `method` alone. */
function identify(name: string, position: Position): Method {
  const old = capture(/^(?<method>.+)\((?<className>(?:[a-z_]\w*\.)+[A-Z][\w$]*|\w+(?:Tests?|IT))\)$/, name);
  // The list of flakes names the class twice.
  const method = old?.[0].replace(`${old[1]}.`, '');
  if (old && method && !method.includes('.')) return { className: old[1], method };
  const qualified = capture(/^(?<className>(?:[a-z_]\w*\.)*[A-Z][\w$]*)(?:\.(?<method>.+))?$/, name);
  if (qualified) return { className: qualified[0], method: qualified[1] };
  if (old) return { className: old[1], method: old[0] };
  return { className: valueIn(before(position, 2000), /<<< FAILURE! --? in ([\w.$]+)$/) ?? '', method: name };
}

/** Every failure's name and lines, among the lines before `end`. */
function reportsBefore({ lines, index: end }: Position): { test: string; lines: LogLine[] }[] {
  return lines.slice(0, end).flatMap((line, index) => {
    const name = line.body.includes('<<< ') ? capture(FAILED, textOf(line))?.[0] : undefined;
    if (name === undefined) return [];
    const test = testId(identify(name, { lines, index })).name;
    return { test, lines: [line, ...textAfter({ lines, index }, 300, END_OF_REPORT)] };
  });
}

function flakeSection(heading: Hit): LogLine[] {
  return textAfter(heading, 300, /^Tests run: /);
}

/** Each name is followed by its runs, and those by the lines of their messages. */
function flakes(heading: Hit): TestId[] {
  const texts = flakeSection(heading).map(textOf);
  return texts
    .filter((text, at) => text !== '' && texts[at + 1]?.startsWith('Run 1: '))
    .map((name) => testId(identify(name, heading)));
}

function rerun({ step, lines }: Hit, { className, method }: Method): string {
  const maven = step.script.some((text) => text.includes('mvnw')) ? './mvnw' : 'mvn';
  const property = /IT(?:Case)?$/.test(className) ? 'verify -Dit.test' : 'test -Dtest';
  const selector = [simpleName(className), bareMethod(method)].filter(Boolean).join('#');
  // In a build of several modules, those before the test's own have no such test.
  const closing = lines.slice(-200);
  const module = findText(closing, /^mvn .{0,20}-rf (:\S+)$/)?.captures[0];
  const scope = module ? ` -pl ${shellWord(module)} -am -Dsurefire.failIfNoSpecifiedTests=false` : '';
  return `${maven} ${property}=${shellWord(selector)}${scope}`;
}

function readFailure(hit: Hit): FailedTest {
  const test = identify(hit.captures[0], hit);
  const finding = methodFailed(hit, test, textAfter(hit, 300, END_OF_REPORT));
  const listed = `  ${finding.test.name}`;
  const summary = hit.lines.findLast(({ body }) => body.includes(`${listed}:`) || body.includes(`${listed} `));
  return { ...finding, evidence: [...(finding.evidence ?? []), summary], reproduce: rerun(hit, test) };
}

/** The closing list of failures, which is all that a quiet or shortened log has. */
function readSummary(hit: Hit): FailedTest[] {
  if (reportsBefore(hit).length > 0) return [];
  const entries = textAfter(hit, 300, END_OF_SUMMARY);
  return [hit.line, ...entries].flatMap((line) => {
    const entry = ENTRIES.map((pattern) => pattern.exec(textOf(line))?.groups).find(Boolean);
    if (!entry) return [];
    const { className = '', method = '', number, type, message = '' } = entry;
    const threw = type !== undefined || hit.line.body.includes('in error');
    return testFailed({ ...hit, line }, testId({ className, method }), {
      ...(threw ? { ending: 'test_error', thrown: { type, message, frames: [] } } : asserted(message)),
      report: entries,
      places: [place(`${simpleName(className)}.java`, number)],
      reproduce: rerun(hit, { className, method }),
    });
  });
}

export const surefire: Reader = {
  name: 'surefire',
  title: 'Maven Surefire and Failsafe',
  rules: [
    rule(MARKERS, untagged(FAILED), readFailure),
    rule(['Failures:\n', 'Errors:\n', 'Failed tests:', 'Tests in error:'], untagged(SUMMARY), readSummary),
    totals(
      'Tests run: ',
      untagged(/^Tests run: \d+, Failures: (?<failures>\d+), Errors: (?<errors>\d+), Skipped: \d+(?:, Flakes: \d+)?$/),
    ),
    // Tests that failed, and then passed when Surefire ran them again.
    harmless(FLAKES, (hit) => {
      const names = new Set(flakes(hit).map(({ name }) => name));
      return [...flakeSection(hit), ...reportsBefore(hit).flatMap(({ test, lines }) => (names.has(test) ? lines : []))];
    }),
    retried(FLAKES, flakes),
    // With `testFailureIgnore` this stands on a line of its own, and something else fails the build later.
    harmless(' for the individual test results.', (hit) => {
      const goal = findText(hit.lines.slice(hit.index), /^Failed to execute goal (\S+)/)?.captures[0];
      return goal === undefined || /surefire|failsafe/.test(goal)
        ? []
        : reportsBefore(hit).flatMap(({ lines }) => lines);
    }),
  ],
};
