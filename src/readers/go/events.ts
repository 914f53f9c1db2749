// `go test -json` wraps each line of a test's output in an event. A hit's captures are the package and the test.
import type { LogLine } from '../../model/log.js';
import type { FailedTest } from '../common/failures.js';
import { capture } from '../lines.js';
import type { Hit } from '../reader.js';

const REACH = 3000;
const ESCAPES: Partial<Record<string, string>> = { n: '', t: '\t', u003c: '<', u003e: '>', u0026: '&' };

/** The events of the hit's test or, with the ending `/`, of its subtests. */
export function eventLines({ captures: [name, test] }: Hit, lines: readonly LogLine[], ending = '"'): LogLine[] {
  const key = `"Package":"${name}","Test":"${test}${ending}`;
  return lines.filter(({ body }) => body.includes(key));
}

/** Reads the test's events as the plain output that they stand for, and quotes the lines of the log. */
export function readEvents(hit: Hit, read: (decoded: Hit) => FailedTest | undefined): FailedTest | undefined {
  const nearby = hit.lines.slice(Math.max(0, hit.index - REACH), hit.index + REACH);
  // A parent only repeats its subtests' failures.
  if (eventLines(hit, nearby, '/').some(({ body }) => body.includes('"Action":"fail"'))) return undefined;
  const events = eventLines(hit, nearby);
  const lines = events.map((line) => ({ ...line, body: outputOf(line) }));
  const index = events.indexOf(hit.line);
  const finding = read({ ...hit, lines, index, line: lines[index] ?? hit.line });
  const evidence = finding?.evidence?.map((line) => events.find(({ number }) => number === line?.number));
  return finding && { ...finding, evidence, block: events };
}

function outputOf({ body }: LogLine): string {
  const [output = ''] = capture(/"Output":"((?:[^"\\]|\\.)*)"/, body) ?? [];
  return output.replace(/\\(u00\w\w|.)/g, (_, escape: string) => ESCAPES[escape] ?? escape);
}
