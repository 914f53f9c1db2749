// From a report's entries to the failures that a log's readers would give. Its text is redacted here.
import { posix } from 'node:path';
import { clip } from '../../base/clip.js';
import type { Candidate } from '../../model/candidate.js';
import type { Surroundings } from '../../model/finding.js';
import { occurrenceOf } from '../../model/identity.js';
import type { JobFacts, LogLine, Step } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { explained } from '../../rank/relate.js';
import { withRules } from '../../rank/ruled.js';
import { scan, toCandidate } from '../../rank/scan.js';
import { checker } from '../../readers/common/checker.js';
import { cleanLines } from '../log/clean.js';
import { MAX_FAILURES } from './limits.js';
import type { MergeOptions } from './merge.js';
import { pointersIn } from './pointers.js';
import type { TestCase, TestReport, Violation } from './report.js';
import { readEntry } from './runners/index.js';

const MAX_NAME_CHARS = 500;

export interface Reported {
  failed: Candidate[];
  /** The tests that passed on a retry. */
  recovered: Candidate[];
  unlisted: number;
  /** The text of the failures, numbered on from the step's. */
  lines: LogLine[];
}

export function failuresIn(
  reports: readonly TestReport[],
  step: Step,
  facts: JobFacts,
  options: MergeOptions,
): Reported {
  const reader = new EntryReader(step, facts, options);
  const [failed, recovered] = [new Map<string, Candidate>(), new Map<string, Candidate>()];
  let unlisted = 0;
  const add = (list: Map<string, Candidate>, report: string, read: () => Candidate) => {
    const failure = list.size < MAX_FAILURES ? apartFrom(list, read(), report) : undefined;
    if (!failure) unlisted += Number(list === failed);
    else if (!list.has(occurrenceOf(failure))) list.set(occurrenceOf(failure), failure);
  };
  for (const { writer, tests, violations, ...report } of reports) {
    for (const test of tests.filter((each) => !isOnlyParent(each, tests)))
      add(hasRecovered(test, writer) ? recovered : failed, report.name, () => reader.test(test, writer));
    for (const violation of violations) add(failed, report.name, () => reader.violation(violation));
    unlisted += report.unlisted;
  }
  return {
    failed: [...failed.values()],
    recovered: [...recovered].flatMap(([key, test]) => (failed.has(key) ? [] : test)),
    unlisted,
    lines: [...failed.values()].flatMap(({ seen }) => seen.lines),
  };
}

/** Each package's report names files from its own folder, so a namesake that fails at another line is another test. */
function apartFrom(known: ReadonlyMap<string, Candidate>, failure: Candidate, report: string): Candidate {
  const { test, places } = failure;
  const namesake = known.get(occurrenceOf(failure));
  if (!test || !namesake || namesake.places[0]?.line === places[0]?.line) return failure;
  return { ...failure, test: { ...test, scope: posix.join(posix.dirname(report), test.scope ?? '') } };
}

/** These runners let two tests share a name, and list a test once however often they try it. */
function hasRecovered({ recovered }: TestCase, writer: string): boolean {
  return recovered === 'stated' || (recovered === 'implied' && !/jest|vitest|mocha|rspec/i.test(writer));
}

/** A Go test fails with its subtests. */
function isOnlyParent({ name, owner, text }: TestCase, tests: readonly TestCase[]): boolean {
  const saysNothing = text.includes('--- FAIL') && !/\.go:\d|panic: /.test(text);
  return saysNothing && tests.some((other) => other.owner === owner && other.name.startsWith(`${name}/`));
}

class EntryReader {
  readonly #directory: string | undefined;
  #number: number;

  constructor(
    private readonly step: Step,
    private readonly facts: JobFacts,
    private readonly options: MergeOptions,
  ) {
    this.#directory = pointersIn(step, facts).directory;
    this.#number = (step.lines.at(-1)?.number ?? 0) + 1;
  }

  test(test: TestCase, writer: string): Candidate {
    const [name, owner, suite, type] = [
      this.#name(test.name),
      this.#name(test.owner),
      this.#name(test.suite),
      this.#name(test.type),
    ];
    const title = this.#line(name || owner || suite || 'test');
    const [message, text, output] = [this.#lines(test.message), this.#lines(test.text), this.#lines(test.output)];
    const seen = this.#around(title, [...message, ...text, ...output]);
    const entry = { name: title.body, owner, suite, type, writer, at: this.#place(test.at), errored: test.errored };
    const { finding, ...source } = readEntry({ ...entry, message, text, output }, seen);
    return this.#explained(toCandidate(finding, seen, source));
  }

  violation({ by, rule, message, at }: Violation): Candidate {
    const [tool, code] = [this.#name(by) || 'The analyser', this.#name(rule)];
    const said = this.#lines(message).filter(({ body }) => body !== '');
    const [first = this.#line(code || tool), ...rest] = said;
    const seen = this.#around(first, rest);
    const whole = said.map(({ body }) => body).join('\n');
    const finding = checker(tool, 'lint')(seen, { code, message: whole, at: this.#place(at), evidence: said });
    return this.#explained(toCandidate(finding, seen, { tool: by ? tool.toLowerCase() : 'sarif' }));
  }

  /** The log's readers and the project's rules know what lies behind many a message. */
  #explained(failure: Candidate): Candidate {
    const { lines } = failure.seen;
    const { candidates } = scan({ ...this.step, lines: [...lines] }, this.facts, this.options.projectRules);
    const clues = candidates.filter(({ ruled, test }) => !ruled && !test);
    const [known = failure] = explained([failure, ...clues]);
    const rules = candidates.filter(({ ruled }) => ruled).map((rule) => ({ ...rule, block: lines }));
    const ruled = withRules([{ ...known, block: lines }], rules).at(-1);
    return { ...(ruled ?? known), seen: failure.seen };
  }

  #around(line: LogLine, rest: readonly LogLine[]): Surroundings {
    return { line, lines: [line, ...rest], index: 0, step: this.step, facts: this.facts };
  }

  #lines(text: string): LogLine[] {
    // pytest spells out the escape of a colour code, which XML cannot hold.
    const raw = Buffer.from(text.replaceAll('#x1B', '\x1b')).toString('latin1');
    const lines = cleanLines([{ line: 1, raw }], { redactor: this.options.redactor, labelled: false });
    return lines.map((line) => this.#line(line.text));
  }

  #line(text: string): LogLine {
    return { number: this.#number++, text, body: text, directory: this.#directory };
  }

  #name(text: string): string {
    return clip(
      this.#lines(text)
        .map(({ body }) => body.trim())
        .join(' ')
        .trim(),
      MAX_NAME_CHARS,
    );
  }

  #place(at: Place | undefined): Place | undefined {
    return at && { ...at, path: this.#name(at.path) };
  }
}
