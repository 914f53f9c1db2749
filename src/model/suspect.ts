import type { DiffLine } from './change.js';

/** What ties a part of the change to a failure. */
export type Link =
  /** A tool reports this line, or one beside it. */
  | { kind: 'place'; exact: boolean }
  /** The stack passes through this line, or through its function. */
  | { kind: 'frame'; exact: boolean }
  /** This is the failed test itself. */
  | { kind: 'test'; isNew: boolean }
  /** The error names something whose declaration, or else whose use, the change touched. */
  | { kind: 'name'; name: string; fate: 'removed' | 'redeclared' | 'added' | 'dropped' | 'used' }
  | { kind: 'renamed'; from: string; to: string }
  /** The error names a file that is no longer there. Without `to`, it was deleted. */
  | { kind: 'moved'; from: string; to?: string | undefined }
  /** The part holds the value that the test expected or got, or text that the error quotes. */
  | { kind: 'value'; text: string; role: 'expected' | 'actual' | 'quoted'; side: 'added' | 'removed' }
  /** The failed test or line uses `name`, by way of the names in `through`. */
  | { kind: 'call'; name: string; through: readonly string[]; by: 'test' | 'line' }
  /** The failed test imports the file, or is named after it. */
  | { kind: 'import' }
  /** The part has a name that is in the test's code, or a word of its title. */
  | { kind: 'topic'; name: string; in: 'code' | 'title' }
  /** `named`: by the failure. `imported`: by the failing file. `alone`: the change holds nothing else. */
  | ({ kind: 'package'; tie: 'named' | 'imported' | 'alone' } & Bump)
  | { kind: 'setup'; of: 'step' | 'job' | 'script' | 'configuration' }
  /** The failure names the file, and no line. */
  | { kind: 'file' };

/** A dependency that was added, removed or moved to another version. */
export interface Bump {
  name: string;
  from?: string | undefined;
  to?: string | undefined;
}

/** A part of the change that probably caused a failure. Its text is redacted. */
export interface Suspect {
  file: string;
  /** Absent for a whole file. */
  line?: number | undefined;
  endLine?: number | undefined;
  link: Link;
  /** The link is proof enough that the change caused the failure. */
  strong: boolean;
  action: 'added' | 'removed' | 'changed';
  /** The words that differ, where they are few. */
  edit?: { from: string; to: string } | undefined;
  /** The declaration that holds it. */
  within?: Declared | undefined;
  /** The changed lines and a few around them. Empty for a file that holds secrets. */
  hunk: readonly DiffLine[];
}

export interface Declared {
  name: string;
  callable: boolean;
}

/** The first suspect, where its link is proof. */
export function culpritOf({ suspects }: { suspects?: readonly Suspect[] | undefined }): Suspect | undefined {
  return suspects?.[0]?.strong ? suspects[0] : undefined;
}

/** Whether the change is taken as meant, so that the code which it left behind has to follow. */
export function leavesUsesBehind({ link }: Suspect): boolean {
  if (link.kind === 'name') return link.fate === 'removed' || link.fate === 'redeclared';
  return link.kind === 'call' ? link.by === 'line' : ['renamed', 'moved', 'package'].includes(link.kind);
}
