import { Parser } from 'htmlparser2';
import { MAX_DEPTH, pastLimit } from '../limits.js';
import type { Contents, ReportParser } from '../report.js';
import { JUnit } from './junit.js';
import { Trx } from './trx.js';

export type Attributes = Partial<Record<string, string>>;

export interface XmlFormat {
  open(tag: string, attributes: Attributes): void;
  text(text: string): void;
  close(tag: string): void;
  contents(): Contents;
}

/** The parser knows no DTD, so it expands only XML's own five entities and character references. */
export function xmlParser(): ReportParser {
  let format: XmlFormat | undefined;
  let depth = 0;
  let progress = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        if (++depth > MAX_DEPTH) throw pastLimit(`its elements nest more than ${MAX_DEPTH} deep`);
        progress++;
        (format ??= tag === 'TestRun' ? new Trx() : new JUnit()).open(tag, attributes);
      },
      ontext(text) {
        progress++;
        format?.text(text);
      },
      onclosetag(tag) {
        depth--;
        format?.close(tag);
      },
    },
    { xmlMode: true },
  );
  return {
    write: (text) => {
      parser.write(text);
    },
    get progress() {
      return progress;
    },
    get isDone() {
      return format !== undefined && depth === 0;
    },
    contents: () => (format ?? new JUnit()).contents(),
  };
}
