// The JVM's messages reach a log inside Maven's, Gradle's or a test's report. They are looked up in tables.
import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import type { Wording } from '../common/wordings.js';
import { findText } from './tags.js';

/** Each row is also given the whole report that the matched line is part of. */
export type Known = Wording<Finding | undefined, readonly LogLine[]>;

/** The first entry of the table that explains a line of the passage. That line is the headline. */
export function lookUp(table: readonly Known[], passage: readonly LogLine[]): Finding | undefined {
  for (const known of table) {
    const found = findText(passage, known.pattern);
    const finding = found && known.explain(found.captures, passage);
    if (finding) return { ...finding, evidence: [found.line, ...(finding.evidence ?? [])] };
  }
  return undefined;
}
