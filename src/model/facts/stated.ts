import type { Severity, Subtype } from '../../schema/taxonomy.js';
import type { Remedy } from '../remedy.js';
import type { Words } from '../words.js';
import type { Comparison } from './test.js';

/** The long tail: a failure that only one rule knows, and so words itself. No later stage reads those words. */
export interface StatedFact extends Words {
  kind?: 'stated';
  /** Decides the failure type too. Pick it by the root cause, not by the tool. */
  subtype: Subtype;
  /** The names that it is about, such as a command, a variable or a file. They tell it from others of its kind. */
  subjects?: readonly string[] | undefined;
  /** What to look up or edit in the repository. */
  remedy?: Remedy | undefined;
  /** Only when a plain re-run will probably pass. */
  transient?: boolean | undefined;
  /** Only where the subtype's usual severity would be wrong. */
  severity?: Severity | undefined;
  /** A link from the project's own rule. */
  runbook?: string | undefined;
  /** The project's rule gave no subtype, so `subtype` only stands for its type and is not reported. */
  typeOnly?: boolean | undefined;
  /** A gate's limit, and what it measured. */
  comparison?: Comparison | undefined;
}
