// Tables of a tool's messages, each with what it means.
import type { Stated } from '../../model/finding.js';
import { capture } from '../lines.js';
import type { Captures } from '../reader.js';

/** `context` is what the table's user knows besides the message. */
export interface Wording<Meant, Context = undefined> {
  pattern: RegExp;
  explain(captures: Captures, context: Context): Meant;
}

export type Wordings<Meant = Partial<Stated>, Context = undefined> = readonly Wording<Meant, Context>[];

/** A row of such a table. */
export function when<Meant, Context>(
  pattern: RegExp,
  explain: NoInfer<Wording<Meant, Context>['explain']>,
): Wording<Meant, Context> {
  return { pattern, explain };
}

/** What the first row that matches makes of the message. */
export function meaningOf<Meant>(message: string, table: Wordings<Meant>): Meant | undefined {
  for (const row of table) {
    const captures = capture(row.pattern, message);
    if (captures) return row.explain(captures, undefined);
  }
  return undefined;
}
