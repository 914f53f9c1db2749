import { applyPatch, parsePatch, type StructuredPatch } from 'diff';
import { code } from '../../../base/prose.js';
import { linesOf } from '../edit.js';
import type { FileChange } from '../patch.js';
import type { FileStep, Plan } from '../plan.js';
import { resolvePath } from '../resolve-path.js';
import { directoriesOf, type Scene } from '../scene.js';

/** Rewrites the diffs that a formatter printed as a patch of the repository's own files. */
export async function fixFormatting(scene: Scene): Promise<Plan | undefined> {
  const changes = new Map<string, FileChange>();
  for (const failure of scene.failures) {
    if (failure.remedy?.kind !== 'diff') continue;
    const diffs = parseDiff(failure.remedy.lines);
    if (diffs.length === 0) return undefined;
    for (const diff of diffs) {
      const change = await toChange(scene, diff, directoriesOf(scene, failure));
      // With half of the files formatted, the check would still fail.
      if (!change) return undefined;
      changes.set(change.file, change);
    }
  }
  return { steps: [...changes.values()].map(toStep), patch: { changes: [...changes.values()], origin: 'log' } };
}

function parseDiff(lines: readonly string[]): StructuredPatch[] {
  try {
    return parsePatch(`${lines.join('\n')}\n`).filter(({ hunks }) => hunks.length > 0);
  } catch {
    // The log cut the diff short, or mixed other output into it.
    return [];
  }
}

async function toChange(
  scene: Scene,
  diff: StructuredPatch,
  directories: readonly string[],
): Promise<FileChange | undefined> {
  const name = (diff.newFileName ?? '').replace(/(?::after| \(\w+\))$/, '');
  const path =
    (await resolvePath(scene, { path: name }, directories)) ??
    (await resolvePath(scene, { path: name.replace(/^(?:b|new|fixed)\//, '') }, directories));
  const file = path === undefined ? undefined : await scene.read(path);
  if (!file) return undefined;
  // A log does not keep the spaces at the end of a line.
  const after = applyPatch(file.text, diff, {
    compareLine: (_number, line: string | undefined, _operation, logged) => line?.trimEnd() === logged.trimEnd(),
  });
  return after !== false && addsNoWords(file.text, after) ? { file: file.path, before: file.text, after } : undefined;
}

/** Formatting moves words about. A diff that brings new ones is something else, whoever printed it. */
function addsNoWords(before: string, after: string): boolean {
  const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const known = new Set(wordsOf(before));
  return wordsOf(after).every((word) => known.has(word));
}

function toStep({ file, before, after }: FileChange): FileStep {
  const formatted = linesOf(after);
  const lines = linesOf(before);
  const line = (lines.find(({ text }, index) => text !== formatted[index]?.text) ?? lines.at(-1))?.number;
  return { action: 'update', file, line, change: `Format ${code(file)} as the patch shows.` };
}
