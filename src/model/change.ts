/** A line that a change added, removed or left beside those. */
export interface DiffLine {
  kind: 'added' | 'removed' | 'context';
  text: string;
  /** Its number in the head. For a removed line, the line at which it stood. */
  line: number;
}

export interface ChangedFile {
  path: string;
  /** Where it was before it moved. */
  from?: string | undefined;
  status: 'added' | 'removed' | 'modified';
  /** Its unified-diff hunks, from the first `@@`. Absent where they were left out: a binary file, or a huge change. */
  patch?: string | undefined;
}

/** The change under test. All of it is hostile text. */
export interface Change {
  files: readonly ChangedFile[];
  /** False when the list of files was cut short. */
  complete: boolean;
}
