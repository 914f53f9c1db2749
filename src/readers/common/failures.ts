// What the readers of test runners and stacks share.
import type { ExceptionFact, Frame, Thrown } from '../../model/facts/exception.js';
import type { Comparison, Failure, TestFact, TestId } from '../../model/facts/test.js';
import type { Finding, Sighting, Surroundings } from '../../model/finding.js';
import { projectFrames } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import { place } from '../lines.js';
import type { Rule } from '../reader.js';

/** A failure's text as facts, with the lines and places that show them. */
export type Account = Failure & Pick<Sighting, 'evidence' | 'places'>;

export type FailedTest = Finding<TestFact>;
export type Uncaught = Finding<ExceptionFact>;

export function testFailed(hit: Surroundings, id: string | TestId, details: Partial<FailedTest> = {}): FailedTest {
  const test = typeof id === 'string' ? { name: id } : id;
  return { kind: 'test', test, strength: 'verdict', ...details, evidence: withOwnFrame(hit, details) };
}

export function uncaught(hit: Surroundings, thrown: Thrown, details: Partial<Uncaught> = {}): Uncaught {
  const evidence = withOwnFrame(hit, { thrown, ...details });
  return { kind: 'exception', thrown, strength: 'verdict', ...details, evidence };
}

/** The evidence, and after it the line of the innermost frame in the project's code. */
function withOwnFrame(
  { line, facts }: Surroundings,
  { thrown, evidence = [line], block = [] }: Partial<Sighting> & Pick<Failure, 'thrown'>,
): Sighting['evidence'] {
  const [own] = thrown ? projectFrames(thrown, facts) : [];
  if (!own?.line) return evidence;
  const [file, number] = [baseName(own.path), String(own.line)];
  return [...evidence, block.find(({ body }) => body.includes(file) && body.includes(number, body.indexOf(file)))];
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

/** A runner's own count of its failed tests: the sum of the pattern's groups. */
export function totals(cue: Rule['cue'], pattern: NonNullable<Rule['pattern']>): Rule {
  return { cue, pattern, tally: ({ captures }) => captures.reduce((sum, count) => sum + Number(count), 0) };
}
