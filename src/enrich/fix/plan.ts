import { code } from '../../base/prose.js';
import type { Fix, PlannedStep, ReleasedPatch } from '../../model/fix.js';
import type { Remedy } from '../../model/remedy.js';
import { SURE } from '../../schema/taxonomy.js';
import { applyEdits, lineAt, type Edit, type SourceFile } from './edit.js';
import { toPatch, type FileChange } from './patch.js';
import { parseYaml } from './yaml.js';

/** A larger patch is no longer a fix that someone reads in a report. */
const MAX_PATCH_CHARS = 30_000;

export type RemedyOf<Kind extends Remedy['kind']> = Extract<Remedy, { kind: Kind }>;

/** A step that names a file. */
export type FileStep = PlannedStep & { action: 'update' | 'add' };

/** What the repository adds to the log's answer. Whatever is left out stays as the log had it. */
export interface Plan extends Omit<Fix, 'basis' | 'patch'> {
  /** By default, a rule. */
  basis?: 'change';
  /** Where to make the fix. They become the first locations too. */
  steps: FileStep[];
  patch?: Patch | undefined;
}

export interface Patch {
  changes: FileChange[];
  /**
   * Where the new text comes from, which decides how far it is trusted.
   * - `repository`: only the repository's own content, and nothing else is left to do. It may be applied unattended.
   * - `rule`: a rule's own words around a name or version that it has validated. Always reviewed.
   * - `log`: text that the log printed. Always reviewed, and never written into a workflow.
   */
  origin: 'repository' | 'rule' | 'log';
}

export function stepAt(
  file: SourceFile,
  offset: number,
  change?: string,
  action: FileStep['action'] = 'update',
): FileStep {
  return { action, file: file.path, line: lineAt(file.text, offset).number, change };
}

export function onLine(file: SourceFile, offset: number): string {
  return `on line ${lineAt(file.text, offset).number} of ${code(file.path)}`;
}

export function edited({ path, text }: SourceFile, edits: readonly Edit[]): FileChange {
  return { file: path, before: text, after: applyEdits(text, edits) };
}

export interface FileEdit {
  file: SourceFile;
  edit: Edit;
}

/** One edit for each place, which several findings or aliases may lead to. */
export function distinct<T extends FileEdit>(edits: readonly T[]): T[] {
  return [...new Map(edits.map((each) => [`${each.edit.start} ${each.file.path}`, each])).values()];
}

export function patchOfAll(edits: readonly FileEdit[], origin: Patch['origin']): Patch {
  const files = new Map(edits.map(({ file }) => [file.path, file]));
  const editsOf = (path: string) => edits.filter(({ file }) => file.path === path).map(({ edit }) => edit);
  return { changes: [...files].map(([path, file]) => edited(file, editsOf(path))), origin };
}

/** The patch of one edit, where one could be written. */
export function patchOf(file: SourceFile, edit: Edit | undefined, origin: Patch['origin']): Patch | undefined {
  return edit && patchOfAll([{ file, edit }], origin);
}

/** Every patch passes through here: the one place that decides whether it is shown, and whether it needs review. */
export function releasePatch({ changes, origin }: Patch, confidence: number): ReleasedPatch | undefined {
  const steersCi = changes.some(({ file }) => isCiDefinition(file));
  if (changes.length === 0 || !changes.every(isSound) || (steersCi && origin === 'log')) return undefined;
  const patch = toPatch(changes);
  if (patch.length > MAX_PATCH_CHARS) return undefined;
  return { diff: patch, needsReview: origin !== 'repository' || steersCi || confidence < SURE };
}

function isCiDefinition(path: string): boolean {
  return /(?:^|\/)(?:\.github\/workflows\/|\.github\/actions\/|action\.ya?ml$)/i.test(path);
}

function isSound({ file, before, after, executable = false }: FileChange): boolean {
  if (before === after) return executable;
  // A file that is not UTF-8 was altered by decoding, so a patch of it would not apply.
  if (before.includes('\uFFFD') || after.includes('\0')) return false;
  return !isCiDefinition(file) || !/\.ya?ml$/.test(file) || parseYaml(after) !== undefined;
}
