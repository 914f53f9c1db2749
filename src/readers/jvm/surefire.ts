import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { findText, textAfter, textOf, untagged } from './tags.js';
import { bareMethod, failedAssertion, simpleName, testFailure, testName } from './test-failure.js';

type Position = Pick<Hit, 'lines' | 'index'>;

const MARKERS = ['<<< FAILURE!', '<<< ERROR!'];
const FAILED = /^(?!Tests run:)(\S.{0,1500}?) (?:--)? ?Time elapsed: [\d.,]+ (?:s|sec) +<<< (?:FAILURE|ERROR)!/;
const END_OF_REPORT = /<<< (?:FAILURE|ERROR)!|^(?:Running [\w.$]+$|Tests run: |Results ?:)/;
const SUMMARY = /^(?:Failures|Errors|Failed tests|Tests in error):(?:$| {2})/;
const END_OF_SUMMARY = /^(?:Tests run: |(?:Errors|Tests in error|Flakes|Flaked tests):$)/;

/** Surefire has named tests as `method(com.example.Class)`, `com.example.Class.method`, and `method` alone. */
function identify(name: string, position: Position): { className: string; method: string } {
  const old = capture(/^(.+)\(((?:[a-z_]\w*\.)+[A-Z][\w$]*|\w+(?:Tests?|IT))\)$/, name);
  const suite = findFirst(before(position, 2000), /<<< FAILURE! --? in ([\w.$]+)$/)?.captures[0] ?? '';
  if (old && !old[0].includes('.')) return { className: old[1], method: old[0] };
  const qualified = capture(/^((?:[a-z_]\w*\.)*[A-Z][\w$]*)(?:\.(.+))?$/, name);
  if (qualified) return { className: qualified[0], method: qualified[1] };
  return old ? { className: old[1], method: old[0] } : { className: suite, method: name };
}

/** Every failure's name and lines, among the lines before `end`. */
function reportsBefore({ lines, index: end }: Position): { test: string; lines: LogLine[] }[] {
  return lines.slice(0, end).flatMap((line, index) => {
    const name = line.body.includes('<<< ') ? capture(FAILED, textOf(line))?.[0] : undefined;
    if (name === undefined) return [];
    const { className, method } = identify(name, { lines, index });
    return { test: testName(className, method), lines: [line, ...textAfter({ lines, index }, 300, END_OF_REPORT)] };
  });
}

function readFailure(hit: Hit): Stated {
  const { className, method } = identify(hit.captures[0], hit);
  const property = /IT(?:Case)?$/.test(className) ? 'verify -Dit.test' : 'test -Dtest';
  const selector = [simpleName(className), bareMethod(method)].filter(Boolean).join('#');
  const finding = testFailure({
    line: hit.line,
    className,
    method,
    report: textAfter(hit, 300, END_OF_REPORT),
    reproduce: `mvn ${property}=${shellWord(selector)}`,
  });
  const inSummary = `  ${testName(className, method)}`;
  const summary = hit.lines.findLast(({ body }) => body.includes(`${inSummary}:`) || body.includes(`${inSummary} `));
  return { ...finding, evidence: [...(finding.evidence ?? []), summary] };
}

/** The closing list of failures, which is all that a quiet or shortened log has. */
function readSummary(hit: Hit): Stated | undefined {
  if (hit.lines.some(({ body }) => MARKERS.some((marker) => body.includes(marker)) && !body.includes('Tests run:')))
    return undefined;
  const entries = textAfter(hit, 60, END_OF_SUMMARY);
  // Before 2.13 an entry read `method(com.example.Class): message`, and the first stood on the heading's line.
  const old = findText(
    [hit.line, ...entries],
    /^(?:Failed tests: +)?([\w$]+)(?:\[.{0,200}\])?\(([\w.$]+)\)(?:: (.*))?$/,
  );
  const first =
    old ?? findText(entries, /^(?:Run \d+: )?([A-Z][\w$]*)(?:>[\w$]+)?\.([\w$]+)(?::(\d+))?(?:->\S+)?(?: (.*))?$/);
  if (!first) return undefined;
  const [className, method, number, message] = old
    ? [simpleName(old.captures[1]), old.captures[0], '', old.captures[2]]
    : first.captures;
  const test = testName(className, method);
  const thrown = (message.startsWith('»') || (old && hit.line.body.includes('in error'))) && {
    subtype: 'test_error' as const,
    cause: `${code(test)} threw ${sentence(message.replace('»', '') || 'an exception')}`,
    fix: `Run ${code(test)} to see the full stack trace, and fix what throws.`,
  };
  return {
    ...(thrown || failedAssertion(test, message)),
    strength: 'verdict',
    test,
    evidence: [first.line, ...entries.slice(0, 5)],
    block: [hit.line, ...entries],
    places: [place(`${className}.java`, number)],
    reproduce: `mvn test -Dtest=${shellWord(`${className}#${method}`)}`,
  };
}

export const surefire: Reader = {
  name: 'surefire',
  title: 'Maven Surefire and Failsafe',
  rules: [
    { cue: MARKERS, pattern: untagged(FAILED), read: readFailure },
    {
      cue: ['Failures:\n', 'Errors:\n', 'Failed tests:', 'Tests in error:'],
      pattern: untagged(SUMMARY),
      read: readSummary,
    },
    {
      // Tests that failed, and then passed when Surefire ran them again.
      cue: ['Flakes:\n', 'Flaked tests:\n'],
      harmless(hit) {
        const section = textAfter(hit, 300, /^Tests run: /);
        const flaky = section.map(textOf).filter((text) => text !== '' && !text.startsWith('Run '));
        const names = new Set(
          flaky.map((name) => identify(name, hit)).map(({ className, method }) => testName(className, method)),
        );
        return [...section, ...reportsBefore(hit).flatMap(({ test, lines }) => (names.has(test) ? lines : []))];
      },
    },
    {
      // With `testFailureIgnore` this stands on a line of its own, and something else fails the build later.
      cue: 'There are test failures.',
      pattern: untagged(/^There are test failures\.$/),
      harmless(hit) {
        const goal = findText(hit.lines.slice(hit.index), /^Failed to execute goal (\S+)/)?.captures[0];
        return goal === undefined || /surefire|failsafe/.test(goal)
          ? []
          : reportsBefore(hit).flatMap(({ lines }) => lines);
      },
    },
  ],
};
