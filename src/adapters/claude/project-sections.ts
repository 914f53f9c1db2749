// The source and the diff around the places that a cause names.
import { unique } from '../../base/lists.js';
import { linesOf, type SourceFile } from '../../enrich/fix/edit.js';
import { openScene, type Scene } from '../../enrich/fix/scene.js';
import type { LoggedCause } from '../../model/cause.js';
import { placementOf } from '../../model/placement.js';
import type { Project } from '../../model/project.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Location } from '../../schema/analysis.js';
import { isPrivateFile } from './private-files.js';
import { rowsOf, section, type Row } from './section.js';

const MAX_FILES = 3;
const SOURCE_CHARS = 3000;
const DIFF_CHARS = 2000;
const MAX_REACH = 20;
/** A private key's header can lie this far above the lines that are shown. */
const REDACTION_REACH = 200;
const MAX_DIFF_LINES = 100;

export interface ProjectSections {
  text: string;
  /** The files that were shown in part. Only these may be edited. */
  files: SourceFile[];
}

/** Nothing when there is no repository, or it cannot be read. The stage before has already warned of that. */
export async function sceneOf(cause: LoggedCause, { repository }: Project): Promise<Scene | undefined> {
  const context = { workflowPath: cause.source.log.facts.workflowPath, warn: () => undefined };
  return repository && openScene(cause, repository, context).catch(() => undefined);
}

export async function projectSections(
  cause: LoggedCause,
  project: Project,
  redactor: Redactor,
): Promise<ProjectSections> {
  const places = placementOf(cause)
    .locations.filter(
      ({ file }, index, all) => !isPrivateFile(file) && all.findIndex((each) => each.file === file) === index,
    )
    .slice(0, MAX_FILES);
  const [files, changes] = await Promise.all([
    Promise.all(places.map(({ file }) => readSource(project, file))).then((read) => read.flat()),
    project.changes?.().catch(() => undefined),
  ]);
  const sources = files.map((file) => {
    const line = places.find((place) => place.file === file.path)?.line ?? 1;
    return sourceSection(file, line, SOURCE_CHARS / files.length, redactor);
  });
  return { files, text: [...sources, ...(changes ? diffSections(changes, places, cause, redactor) : [])].join('') };
}

async function readSource({ repository }: Project, path: string): Promise<SourceFile[]> {
  const text = await repository?.read(path).catch(() => undefined);
  return text && !text.includes('\0') ? [{ path, text }] : [];
}

/** As many lines on each side of `line` as fit. */
function sourceSection({ path, text }: SourceFile, line: number, maxChars: number, redactor: Redactor): string {
  const near = linesOf(text).slice(Math.max(0, line - REDACTION_REACH), line + MAX_REACH);
  const rows = redactor
    .lines(near.map((each) => each.text))
    .map((each, at) => ({ margin: near[at]?.number, text: each }));
  for (let reach = MAX_REACH; reach >= 0; reach--) {
    const shown = rows.filter(({ margin = 0 }) => Math.abs(margin - line) <= reach);
    const result = section('Source', [{ text: path }, ...shown], Infinity, redactor);
    if (result.length <= maxChars) return result;
  }
  return '';
}

/** The changed files that the cause or its log names come first. With none of those, any change may be to blame. */
function diffSections(
  changes: ReadonlyMap<string, string>,
  places: readonly Location[],
  { source }: LoggedCause,
  redactor: Redactor,
): string[] {
  const changed = [...changes.keys()].filter((path) => changes.get(path) && !isPrivateFile(path));
  const output = source.step.lines.map(({ text }) => text).join('\n');
  const named = unique([...places.map(({ file }) => file), ...changed.filter((path) => output.includes(path))]);
  const suspects = named.filter((path) => changed.includes(path));
  const paths = (suspects.length > 0 ? suspects : changed).slice(0, MAX_FILES);
  return paths.map((path) => {
    const rows = hunkRows(changes.get(path) ?? '', places.find(({ file }) => file === path)?.line ?? 0, redactor);
    return section('Change under test', [{ text: path }, ...rows], DIFF_CHARS / paths.length, redactor);
  });
}

/** A file's hunks, the one nearest to `line` first. */
function hunkRows(diff: string, line: number, redactor: Redactor): Row[] {
  const distance = (hunk: string) => Math.abs(Number(/^@@ -[\d,]+ \+(\d+)/.exec(hunk)?.[1] ?? 0) - line);
  const hunks = redactor.text(diff).split(/\n(?=@@ )/);
  const nearestFirst = hunks.toSorted((a, b) => distance(a) - distance(b)).join('\n');
  return rowsOf(nearestFirst.split(/\r?\n/, MAX_DIFF_LINES));
}
