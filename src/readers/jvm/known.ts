// The JVM's messages reach a log inside Maven's, Gradle's or a test's report. They are looked up in tables.
import type { Finding, Stated } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import type { Captures } from '../reader.js';
import { findText } from './tags.js';

/** Why a build or a program failed. */
export type Reason = Stated | Finding;

export interface Known<Meant extends Reason = Stated> {
  pattern: RegExp;
  /** `passage` is the whole report that the matched line is part of. */
  explain(captures: Captures, passage: readonly LogLine[]): Meant | undefined;
}

/** The first entry of the table that explains a line of the passage. That line is the headline. */
export function lookUp<Meant extends Reason>(
  table: readonly Known<Meant>[],
  passage: readonly LogLine[],
): Meant | undefined {
  for (const known of table) {
    const found = findText(passage, known.pattern);
    const explanation = found && known.explain(found.captures, passage);
    if (explanation) return { ...explanation, evidence: [found.line, ...(explanation.evidence ?? [])] };
  }
  return undefined;
}
