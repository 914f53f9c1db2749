// The JVM's messages reach a log inside Maven's, Gradle's or a test's report. They are looked up in tables.
import { sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation, Stated } from '../../model/finding.js';
import type { Captures } from '../reader.js';
import { findText } from './tags.js';

export interface Known {
  pattern: RegExp;
  /** `passage` is the whole report that the matched line is part of. */
  explain(captures: Captures, passage: readonly LogLine[]): Explanation | undefined;
}

export function badArgument(tool: string, message: string): Stated {
  return {
    subtype: 'invalid_input',
    strength: 'verdict',
    cause: `${tool} rejected its command line: ${sentence(message)}`,
    fix: `Correct that option in the step, or run a version of ${tool} that has it.`,
  };
}

/** The first entry of the table that explains a line of the passage. That line is the headline. */
export function lookUp(table: readonly Known[], passage: readonly LogLine[]): Explanation | undefined {
  for (const known of table) {
    const found = findText(passage, known.pattern);
    const explanation = found && known.explain(found.captures, passage);
    if (explanation) return { ...explanation, evidence: [found.line, ...(explanation.evidence ?? [])] };
  }
  return undefined;
}
