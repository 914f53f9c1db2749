import { formatPatch, structuredPatch, type StructuredPatchHunk } from 'diff';

/** A file before and after a fix. */
export interface FileChange {
  file: string;
  before: string;
  after: string;
  /** The file gains its execute bit. */
  executable?: boolean;
}

/** The changes as one diff in git's format, the only one that can carry a file's mode. */
export function toPatch(changes: readonly FileChange[]): string {
  return changes
    .map(({ file, before, after, executable = false }) => {
      const { hunks } = structuredPatch(file, file, before, after, undefined, undefined, { context: 3 });
      return filePatch(file, hunks, executable);
    })
    .join('');
}

export function filePatch(file: string, hunks: StructuredPatchHunk[], executable: boolean): string {
  return formatPatch({
    isGit: true,
    oldFileName: `a/${file}`,
    newFileName: `b/${file}`,
    oldHeader: undefined,
    newHeader: undefined,
    hunks,
    ...(executable && { oldMode: '100644', newMode: '100755' }),
  });
}
