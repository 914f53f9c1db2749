import { commandLine } from '../../base/shell.js';
import type { TestFact } from '../../model/facts/test.js';
import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { misuseIn, type FailedTest } from '../common/failures.js';
import { brokenLink } from '../common/gates.js';
import { after, capture, findLast, nonBlank, place, valueIn } from '../lines.js';
import { harmless, retried, rule, symptom, type Hit, type Reader } from '../reader.js';
import { failedExample } from './examples.js';
import { failedTest, inEnvironment, namedTest } from './failed-test.js';
import { PYTEST_MISUSES } from './pytest-misuse.js';
import { BANNER, reportOf, subjectOf, titleOf, type Section } from './pytest-report.js';
import { sessionRules } from './pytest-session.js';
import { parseMessage, readSection } from './pytest-stack.js';

const MAX_PART_LINES = 3000;
const TERSE = 20;
const END_OF_PART = /= \S.{0,300} =+$|-- Docs: |- coverage: /;

export const pytest: Reader = {
  name: 'pytest',
  title: 'pytest',
  rules: [
    // A long title is left with one underscore on each side.
    rule(['\n___', '\n__ ', '\n_ t', '\n_ T', '\n_ E', '\n_ [', '\n_ /'], /^_+ [^_ ]/, readFailure),
    rule(['\nFAILED ', '\nERROR '], /^\w+ [^\s:]+\.\w+(?:::| - |$)/, readSummary),
    // With `-v`. It is all there is when the report is turned off, or the run never got that far.
    symptom(
      [' FAILED ', ' FAILED\n'],
      /^(?<test>\S+\.py::.{1,300}?) FAILED(?: +\[ *\d+%\])?$|^\[gw\d+\] .{0,8}FAILED (?<parallelTest>\S+\.py::.+)/,
      (hit) => {
        const id = hit.captures.join('');
        return { ...namedTest(id, hit), places: [place(fileOf(id))], reproduce: rerun(hit, id) };
      },
    ),
    {
      cue: [' failed in ', ' failed, ', ' error in ', ' errors in '],
      pattern: /^(?:=+ )?\d+ [a-z]+(?:, \d+ [a-z]+)* in [\d.]+ ?s/,
      tally: ({ line }) =>
        [...line.body.matchAll(/\b(\d{1,9}) (?:failed|error)/g)].reduce((sum, [, count]) => sum + Number(count), 0),
    },
    harmless(
      ['= warnings summary', '= PASSES =', '= XFAILURES =', '= rerun test summary info =', ' durations ='],
      harmlessPart,
    ),
    harmless(['\nXFAIL ', '\nSKIPPED [', ' RERUN'], ({ line }) => [line]),
    retried(
      /^(?<test>\S+\.py::.{1,300}?) RERUN(?: +\[ *\d+%\])?$|^\[gw\d+\] .{0,8}RERUN (?<parallelTest>\S+\.py::.+)/,
      (hit) => {
        const id = hit.captures.join('').trim();
        const isPass = ({ body }: LogLine) =>
          body.startsWith(`${id} PASSED`) || body.trimEnd().endsWith(` PASSED ${id}`);
        return after(hit, 1000).some(isPass) ? [namedTest(id, hit).test] : [];
      },
    ),
    ...sessionRules,
  ],
};

/** Where the heading of the next part was lost, only the first paragraph is known to belong to this one. */
function harmlessPart(hit: Hit): LogLine[] {
  const part = after(hit, MAX_PART_LINES, END_OF_PART);
  return END_OF_PART.test(hit.lines[hit.index + part.length + 1]?.body ?? '') || part.length === MAX_PART_LINES
    ? part
    : after(hit, part.length, /^$/);
}

function readFailure(hit: Hit): Finding | undefined {
  const { sections, summary } = reportOf(hit.lines);
  const section = sections.get(hit.index);
  if (!section) return undefined;
  const captured = section.lines.findIndex(({ body }) => /^-+ Captured /.test(body));
  const lines = section.lines.slice(1, captured < 0 ? undefined : captured);

  const subject = subjectOf(section);
  const namesakes = summary.filter(({ id }) => titleOf(id) === subject);
  const entry = namesakes.find(({ id }) => lines.some(({ body }) => body.includes(fileOf(id)))) ?? namesakes[0];
  const test = entry?.id ?? subject;
  const finding = explain(test, section, lines, hit);
  if (!finding) return undefined;
  const evidence = finding.evidence ?? [];
  // `E  assert 5 == 6` says little alone. The summary has the same words beside the test's name.
  const said = evidence[0]?.body.replace(/^E +/, '') ?? '';
  const fuller = said.length <= TERSE && entry?.message === said ? entry.line : undefined;
  return {
    ...finding,
    evidence: [fuller, ...evidence, entry?.line ?? hit.line],
    block: section.lines,
    reproduce: entry ? rerun(hit, test) : rerunByTitle(hit, subject),
  };
}

function explain(test: string, section: Section, lines: LogLine[], hit: Hit): Finding | undefined {
  if (section.title.startsWith('[doctest]')) {
    const found = findLast(lines, /^(?<path>\S+):(?<line>\d+): (?:DocTestFailure|UnexpectedException)$/);
    const [path = '', line] = found?.captures ?? [];
    return failedExample(namedTest(test, hit), place(path, line), lines);
  }
  const phase = phaseOf(section.title);
  const raised = readSection(lines);
  if (!raised) return withoutException({ ...namedTest(test, hit), phase }, lines);
  const finding = failedTest(test, phase, raised, hit);
  const command = finding.ending === 'snapshot' ? `${rerun(hit, test)} --snapshot-update` : undefined;
  // A title alone does not name the test's file, but the outermost frame does.
  const file = test.includes('.py') ? undefined : raised.frames.at(-1)?.path;
  const scope = [finding.test.scope, file].filter(Boolean).join('/') || undefined;
  return {
    ...finding,
    test: { name: test, scope },
    because: misuseIn(raised.message, PYTEST_MISUSES) ?? finding.because,
    command,
  };
}

function phaseOf(title: string): TestFact['phase'] {
  if (title.startsWith('ERROR collecting')) return 'load';
  return title.startsWith('ERROR at') ? 'setup' : undefined;
}

/** Plugins, and pytest itself, also fail a test with plain words. */
function withoutException(named: FailedTest, lines: readonly LogLine[]): FailedTest | undefined {
  const said = nonBlank(lines).filter(({ body }) => !/^\[gw\d+\] /.test(body));
  const evidence = said.slice(0, 4);
  const [first] = said;
  if (!first) return undefined;
  const crashed = valueIn(said, /^[Ww]orker '\w+' crashed while running '(.+)'$/);
  if (crashed) return { ...named, test: { ...named.test, name: crashed }, ending: 'crash', evidence };

  const message = named.phase ? evidence.map(({ body }) => body).join(' ') : first.body;
  const url = capture(/^(https?:\S+): /, message)?.[0];
  const at = place(named.test.name.split(/::|: /, 1).join(''));
  const because = url ? brokenLink(url, message.slice(url.length + 2), at) : misuseIn(message, PYTEST_MISUSES);
  return { ...named, ending: 'test_error', message, because, evidence, places: url ? [at] : [] };
}

/** With `--tb=no` or `--tb=line`, the short summary is all there is. */
function readSummary(hit: Hit): FailedTest | undefined {
  const { lines, line } = hit;
  const { sections, summary } = reportOf(lines);
  const entry = sections.size > 0 ? undefined : summary.find((candidate) => candidate.line === line);
  if (!entry) return undefined;
  const { id, message } = entry;

  const oneLine = message
    ? lines.find(({ body }) => body.includes(`: ${message.replace(/\.\.\.$/, '')}`) && !BANNER.test(body))
    : undefined;
  const [path = fileOf(id), number] = capture(/^(?<path>\S+\.py):(?<line>\d+): /, oneLine?.body) ?? [];
  const frames = [place(path, number)];
  const phase = id.includes('::') ? undefined : 'load';
  const exception = parseMessage(message);
  const finding: FailedTest = exception
    ? failedTest(id, phase, { ...exception, line, frames, details: [] }, hit)
    : { ...namedTest(id, hit), phase, message, because: misuseIn(message, PYTEST_MISUSES), places: frames };
  return { ...finding, reproduce: rerun(hit, id) };
}

function fileOf(id: string): string {
  return id.split('::', 1).join('');
}

function rerun(hit: Hit, id: string): string {
  return inEnvironment(hit, commandLine('pytest', id));
}

/** Without the short summary, a section's title is all that names a test: `TestA.test_b[1]`, or a file. */
function rerunByTitle(hit: Hit, title: string): string {
  const name = /^(?:\w+\.)*(test\w*)(?:\[|$)/.exec(title)?.[1];
  return name ? inEnvironment(hit, `pytest -k ${name}`) : rerun(hit, title.endsWith('.py') ? title : '');
}
