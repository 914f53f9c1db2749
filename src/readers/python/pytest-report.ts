// The layout of pytest's report: banners, one section for each failure, and the short summary.
import type { LogLine } from '../../model/log.js';
import { capture } from '../lines.js';

export interface Section {
  title: string;
  /** From the title line on, with the captured output. */
  lines: LogLine[];
}

export interface SummaryEntry {
  id: string;
  message: string;
  line: LogLine;
}

export interface PytestReport {
  /** By the index of the title line. */
  sections: Map<number, Section>;
  summary: SummaryEntry[];
}

export const BANNER = /^=+ (\S.*) =+$/;
const TITLE = /^_+ ([^_ ].*|_\w.*) _+$/;
const SUMMARY = /^(?:FAILED|ERROR) ([^\s:]+\.\w+(?:::.+| - .+)?)$/;

// Each failure is its own hit, and they all need the same index of the step.
const reports = new WeakMap<readonly LogLine[], PytestReport>();

export function reportOf(lines: readonly LogLine[]): PytestReport {
  const report = reports.get(lines) ?? parseReport(lines);
  reports.set(lines, report);
  return report;
}

/** The title of a test's section: `tests/a.py::TestA::test_b` has `TestA.test_b`. */
export function titleOf(id: string): string {
  return id.includes('::') ? id.slice(id.indexOf('::') + 2).replaceAll('::', '.') : id;
}

/** A section's title without the words that say when it failed. */
export function subjectOf({ title }: Section): string {
  return title.replace(/^(?:ERROR (?:collecting|at (?:setup|teardown) of)|\[doctest\]) /, '');
}

function parseReport(lines: readonly LogLine[]): PytestReport {
  const report: PytestReport = { sections: new Map(), summary: [] };
  let part = '';
  let section: Section | undefined;
  for (const [index, line] of lines.entries()) {
    const banner = capture(BANNER, line.body)?.[0];
    const title = capture(TITLE, line.body)?.[0];
    if (banner !== undefined || /^(?:-+ |_+ )(?:coverage: |generated xml)|^!{3}/.test(line.body)) {
      part = banner ?? part;
      section = undefined;
    } else if (title !== undefined && /^(?:FAILURES|ERRORS)$/.test(part)) {
      section = { title, lines: [] };
      report.sections.set(index, section);
    } else if (part.startsWith('short test summary')) {
      const entry = capture(SUMMARY, line.body)?.[0];
      if (entry) report.summary.push({ ...splitEntry(entry), line });
    }
    section?.lines.push(line);
  }
  return report;
}

/** A parameter in brackets may itself hold ` - `. */
function splitEntry(entry: string): Omit<SummaryEntry, 'line'> {
  const dash = entry.indexOf(' - ');
  const inBrackets = dash > 0 && entry.slice(0, dash).includes('[') && entry[dash - 1] !== ']';
  const end = inBrackets ? entry.indexOf('] - ') + 1 : dash;
  return end > 0 ? { id: entry.slice(0, end), message: entry.slice(end + 3) } : { id: entry, message: '' };
}
