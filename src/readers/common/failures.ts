// What the readers of test runners and stacks share.
import type { ExceptionFact, Frame, Thrown } from '../../model/facts/exception.js';
import type { Comparison, FailureText, TestFact, TestId } from '../../model/facts/test.js';
import type { Finding, Sighting, Stated, Surroundings } from '../../model/finding.js';
import { projectFrames } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import type { Words } from '../../model/words.js';
import { capture, place } from '../lines.js';
import type { Wordings } from './wordings.js';

/** A failure's text as facts, with the lines and places that show them. */
export type Account = FailureText & Pick<Sighting, 'evidence' | 'places'>;

export type FailedTest = Finding<TestFact>;
export type Uncaught = Finding<ExceptionFact>;

/** `report` is what the runner printed about the test after the hit's line. */
type Details<Told> = Partial<Told> & { report?: readonly LogLine[] };

export function testFailed(hit: Surroundings, id: string | TestId, details: Details<FailedTest> = {}): FailedTest {
  const { report, ...told } = details;
  const test = typeof id === 'string' ? { name: id } : id;
  return { kind: 'test', test, ...told, ...passageOf(hit, told, report) };
}

export function uncaught(hit: Surroundings, thrown: Thrown, details: Details<Uncaught> = {}): Uncaught {
  const { report, ...told } = details;
  return { kind: 'exception', thrown, ...told, ...passageOf(hit, { thrown, ...told }, report) };
}

/** The hit's line follows the headline, or stands in for it. The project's innermost frame is quoted last. */
function passageOf(
  { line, facts }: Surroundings,
  told: Partial<Sighting> & Pick<FailureText, 'thrown'>,
  report: readonly LogLine[] = [],
): Pick<Sighting, 'evidence' | 'block'> {
  const { thrown, evidence: [headline, ...support] = [], block = [line, ...report] } = told;
  const [own] = thrown ? projectFrames(thrown, facts) : [];
  const isOwn = ({ body }: LogLine) => own && body.includes(baseName(own.path)) && body.includes(String(own.line));
  return { evidence: [headline, line, ...support, block.find(isOwn)], block };
}

export function compared(expected: string | undefined, actual: string | undefined): Comparison | undefined {
  return expected === undefined || actual === undefined ? undefined : { expected, actual };
}

/** The first match of patterns whose groups are `expected` and `actual`. */
export function comparisonIn(text: string, ...patterns: RegExp[]): Comparison | undefined {
  const values = patterns.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  return compared(values?.expected, values?.actual);
}

/** The two sides of a diff in which `-` marks what was expected. */
export function diffIn(lines: readonly LogLine[]): Comparison | undefined {
  const rows = lines.map(({ body }) => body).filter((row) => /^(?!--- |\+\+\+ )[-+ ]/.test(row));
  const without = (sign: string) => rows.flatMap((row) => (row.startsWith(sign) ? [] : row.slice(1))).join('\n');
  const [expected, actual] = [without('+'), without('-')];
  return expected === actual ? undefined : { expected, actual, diff: rows.join('\n') };
}

/** A frame for each line that matches a pattern, whose groups are `path`, `line`, `column` and `name`. */
export function framesIn(lines: readonly LogLine[], ...patterns: RegExp[]): Frame[] {
  return lines.flatMap(({ body }) => {
    const found = patterns.map((pattern) => pattern.exec(body)?.groups).find(Boolean);
    return found ? { ...place(found.path ?? '', found.line, found.column), name: found.name } : [];
  });
}

/** Exceptions, outermost first, as one whose `cause` leads to the others. */
export function chained(exceptions: readonly Thrown[]): Thrown | undefined {
  return exceptions.reduceRight<Thrown | undefined>((cause, each) => ({ ...each, cause }), undefined);
}

/** A failure that comes of how a test uses its runner, going by a table of the runner's messages. */
export function misuseIn(message: string, table: Wordings<Words & Partial<Stated>>): Stated | undefined {
  for (const row of table) {
    const captures = capture(row.pattern, message);
    if (captures)
      return { subtype: 'test_error', subjects: captures.filter(Boolean), ...row.explain(captures, undefined) };
  }
  return undefined;
}
