import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst, findLast, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { symptom } from '../common/findings.js';
import { shellWord, commandLine } from '../../base/shell.js';
import { valueIn } from '../common/passages.js';
import { brokenLink } from '../common/violation.js';
import { failedExample } from './examples.js';
import { failedTest, type Phase } from './failed-test.js';
import { uncollected } from './pytest-collection.js';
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
    { cue: ['\n___', '\n__ ', '\n_ t', '\n_ T', '\n_ E', '\n_ [', '\n_ /'], pattern: /^_+ [^_ ]/, read: readFailure },
    { cue: ['\nFAILED ', '\nERROR '], pattern: /^\w+ [^\s:]+\.\w+(?:::| - |$)/, read: readSummary },
    {
      // With `-v`. It is all there is when the report is turned off, or the run never got that far.
      cue: [' FAILED ', ' FAILED\n'],
      pattern: /^(\S+\.py::.{1,300}?) FAILED(?: +\[ *\d+%\])?$|^\[gw\d+\] .{0,8}FAILED (\S+\.py::.+)/,
      read({ captures }) {
        const test = captures.join('');
        const finding = symptom('assertion', `The test ${code(test)} failed.`, commandLine('pytest', test));
        return { ...finding, test, places: [place(test.split('::', 1).join(''))] };
      },
    },
    {
      cue: ['= warnings summary', '= PASSES =', '= XFAILURES =', '= rerun test summary info =', ' durations ='],
      harmless: harmlessPart,
    },
    { cue: ['\nXFAIL ', '\nSKIPPED [', ' RERUN'], harmless: ({ line }) => [line] },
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

function readFailure(hit: Hit): Stated | undefined {
  const { sections, summary } = reportOf(hit.lines);
  const section = sections.get(hit.index);
  if (!section) return undefined;
  const captured = section.lines.findIndex(({ body }) => /^-+ Captured /.test(body));
  const lines = section.lines.slice(1, captured < 0 ? undefined : captured);

  const subject = subjectOf(section);
  const namesakes = summary.filter(({ id }) => titleOf(id) === subject);
  const entry = namesakes.find(({ id }) => mentionsFile(lines, id)) ?? namesakes[0];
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
    reproduce: entry ? `pytest ${shellWord(test)}` : undefined,
  };
}

function mentionsFile(lines: readonly LogLine[], id: string): boolean {
  const [file = id] = id.split('::');
  return lines.some(({ body }) => body.includes(file));
}

function explain(test: string, section: Section, lines: LogLine[], { facts }: Hit): Stated | undefined {
  if (section.title.startsWith('[doctest]')) {
    const [path = '', line] = findLast(lines, /^(\S+):(\d+): (?:DocTestFailure|UnexpectedException)$/)?.captures ?? [];
    return failedExample(test, place(path, line), lines);
  }
  const raised = readSection(lines);
  if (!raised) return withoutException(test, phaseOf(section.title), lines);

  const evidence = [raised.line, ...raised.details.slice(0, 3), raised.origin?.line];
  const finding = { ...failedTest(test, phaseOf(section.title), raised, facts), evidence };
  const fixture = capture(/^fixture '(\w+)' not found/, raised.message)?.[0];
  if (fixture) {
    return {
      ...finding,
      subtype: 'test_error',
      cause: `${code(test)} asks for the fixture ${code(fixture)}, which nothing defines.`,
      fix: `Define ${code(fixture)} in a \`conftest.py\`, correct its name, or install the pytest plugin that provides it.`,
    };
  }
  // `unittest.mock` and `pytest.raises(match=…)` give the two sides on lines of their own.
  const expected = valueIn(raised.details, /^E +(?:Expected(?: regex)?|Regex): (.+)/);
  const actual = valueIn(raised.details, /^E +(?:Actual(?: message)?|Input): (.+)/);
  if (expected && actual && finding.subtype === 'assertion')
    return {
      ...finding,
      expected,
      actual,
      cause: `${finding.cause} It expected ${code(expected)} but got ${code(actual)}.`,
    };
  if (!/^assert .{0,300}== snapshot|\[- snapshot\]/.test(raised.message)) return finding;
  return {
    ...finding,
    subtype: 'snapshot',
    cause: `The output of ${code(test)} no longer matches its stored snapshot.`,
    fix: 'If the new output is right, update the snapshot and commit it; otherwise fix the code that changed it.',
    command: 'pytest --snapshot-update',
  };
}

function phaseOf(title: string): Phase {
  if (title.startsWith('ERROR collecting')) return 'load';
  return title.startsWith('ERROR at') ? 'setup' : 'call';
}

/** Plugins, and pytest itself, also fail a test with plain words. */
function withoutException(test: string, phase: Phase, lines: readonly LogLine[]): Stated | undefined {
  const said = nonBlank(lines).filter(({ body }) => !/^\[gw\d+\] /.test(body));
  const [first] = said;
  if (!first) return undefined;
  const common = { strength: 'verdict', test, evidence: said.slice(0, 4) } as const;
  if (phase === 'load') return { ...common, ...uncollected(test, common.evidence.map(({ body }) => body).join(' ')) };
  const crashed = findFirst(said, /^[Ww]orker '\w+' crashed while running '(.+)'$/)?.captures[0];
  if (crashed) {
    return {
      ...common,
      subtype: 'crash',
      test: crashed,
      cause: `The pytest-xdist worker that ran ${code(crashed)} died.`,
      fix: `Run ${code(crashed)} with \`-n0\` to see the crash; look for a native fault or a memory limit.`,
    };
  }
  if (first.body.startsWith('async def functions are not natively supported')) {
    return {
      ...common,
      subtype: 'module_not_found',
      cause: `${code(test)} is \`async\`, and no pytest plugin ran it.`,
      fix: 'Install `pytest-asyncio`, and mark the test with `@pytest.mark.asyncio` or set `asyncio_mode = "auto"`.',
    };
  }
  const url = capture(/^(https?:\S+): /, first.body)?.[0];
  if (url) {
    return {
      ...common,
      ...brokenLink(url, first.body.slice(url.length + 2), place(test.split(/::|: /, 1).join(''))),
    };
  }
  return {
    ...common,
    subtype: 'test_error',
    cause: `${code(test)} failed: ${sentence(first.body)}`,
    fix: first.body.startsWith('[XPASS(strict)]')
      ? `${code(test)} now passes, so remove its \`xfail\` mark.`
      : `Run ${code(test)} alone, and correct what it reports.`,
  };
}

/** With `--tb=no` or `--tb=line`, the short summary is all there is. */
function readSummary({ lines, line, facts }: Hit): Stated | undefined {
  const { sections, summary } = reportOf(lines);
  const entry = summary.find((candidate) => candidate.line === line);
  if (!entry || sections.size > 0) return undefined;
  const { id, message } = entry;

  const exception = parseMessage(message) ?? { type: 'Failed', message };
  const oneLine = message
    ? lines.find(({ body }) => body.includes(`: ${message.replace(/\.\.\.$/, '')}`) && !BANNER.test(body))
    : undefined;
  const [path = id.split('::')[0] ?? id, number] = capture(/^(\S+\.py):(\d+): /, oneLine?.body) ?? [];
  const raised = { ...exception, line, frames: [place(path, number)], source: [] };
  const phase = id.includes('::') ? 'call' : 'load';
  const wasRefused = phase === 'load' && line.body.startsWith('ERROR') && exception.type === 'Failed';
  const finding = wasRefused ? uncollected(id, exception.message) : failedTest(id, phase, raised, facts);
  return { ...finding, places: raised.frames, reproduce: `pytest ${shellWord(id)}` };
}
