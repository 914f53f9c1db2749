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

export interface Hunk {
  /** The declaration above it, as git prints it after `@@`. */
  heading: string;
  lines: DiffLine[];
}

const HUNK_HEADER = /^@@ -\d+(?:,\d+)? \+(?<start>\d+)(?:,(?<count>\d+))? @@ ?/;
const KINDS: Partial<Record<string, DiffLine['kind']>> = { '+': 'added', '-': 'removed', ' ': 'context' };

const MARKS = { added: '+', removed: '-', context: ' ' };

/** A line as a diff has it. */
export function marked({ kind, text }: DiffLine): string {
  return MARKS[kind] + text;
}

export function hunksOf({ patch = '' }: Pick<ChangedFile, 'patch'>): Hunk[] {
  const hunks: Hunk[] = [];
  let line = 0;
  for (const row of patch.split(/\r?\n/)) {
    const header = row.startsWith('@@') ? HUNK_HEADER.exec(row) : null;
    const kind = KINDS[row.charAt(0)];
    if (header) {
      // A hunk that leaves no lines is numbered by the line before it.
      line = Number(header.groups?.start) + Number(header.groups?.count === '0');
      hunks.push({ heading: row.slice(header[0].length), lines: [] });
    } else if (kind) {
      hunks.at(-1)?.lines.push({ kind, text: row.slice(1), line });
      if (kind !== 'removed') line++;
    }
  }
  return hunks;
}
