// The source and the diff around the places that a cause names.
import { groupBy } from '../../base/lists.js';
import { linesOf, type SourceFile } from '../../enrich/fix/edit.js';
import { openScene, type Scene } from '../../enrich/fix/scene.js';
import type { LoggedCause } from '../../model/cause.js';
import { hunksOf, marked, type Change, type DiffLine } from '../../model/change.js';
import { placementOf } from '../../model/placement.js';
import type { Project } from '../../model/project.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Location } from '../../schema/analysis.js';
import { isPrivateFile } from '../../model/private-files.js';
import { rowsOf, section, type Row } from './section.js';

const MAX_FILES = 3;
const SOURCE_CHARS = 3000;
const DIFF_CHARS = 2000;
const MAX_REACH = 20;
/** A private key's header can lie this far above the lines that are shown. */
const REDACTION_REACH = 200;
const LINES_BEFORE = 6;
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
  const places = [...(cause.suspects?.slice(0, 1) ?? []), ...placementOf(cause).locations]
    .filter(({ file }, index, all) => !isPrivateFile(file) && all.findIndex((each) => each.file === file) === index)
    .slice(0, MAX_FILES);
  const files = (await Promise.all(places.map(({ file }) => readSource(project, file)))).flat();
  const sources = files.map((file) => {
    const line = places.find((place) => place.file === file.path)?.line ?? 1;
    return sourceSection(file, line, SOURCE_CHARS / files.length, redactor);
  });
  return {
    files,
    text: [...sources, ...(project.change ? diffSections(project.change, places, cause, redactor) : [])].join(''),
  };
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

/** The suspects' hunks. With none, the changed files that the cause or its log names, or else any change may be to blame. */
function diffSections(
  { files }: Change,
  places: readonly Pick<Location, 'file' | 'line'>[],
  { source, suspects = [] }: LoggedCause,
  redactor: Redactor,
): string[] {
  const patches = new Map(files.flatMap(({ path, patch }) => (patch && !isPrivateFile(path) ? [[path, patch]] : [])));
  const output = source.step.lines.map(({ text }) => text).join('\n');
  const changed = [...patches.keys()].map((file): Pick<Location, 'file' | 'line'> => ({ file }));
  const choices = [
    () => suspects,
    () => [...places, ...changed.filter(({ file }) => output.includes(file))],
    () => changed,
  ];
  const chosen = choices.reduce<typeof changed>(
    (found, next) => (found.length > 0 ? found : next().filter(({ file }) => patches.has(file))),
    [],
  );
  const shown = groupBy(chosen, ({ file }) => file).slice(0, MAX_FILES);
  return shown.map((spots) => {
    const [{ file }] = spots;
    const rows = hunkRows(
      patches.get(file) ?? '',
      spots.map(({ line }) => line ?? 0),
      redactor,
    );
    return section('Change under test', [{ text: file }, ...rows], DIFF_CHARS / shown.length, redactor);
  });
}

/** A file's hunks, those nearest to some lines first. A long hunk starts shortly before its line. */
function hunkRows(patch: string, lines: readonly number[], redactor: Redactor): Row[] {
  const gapTo = ({ line }: DiffLine) => Math.min(...lines.map((each) => Math.abs(each - line)));
  const hunks = hunksOf({ patch: redactor.text(patch) }).map(({ lines: all }) => {
    const gaps = all.map(gapTo);
    const gap = gaps.reduce((least, each) => Math.min(least, each), Infinity);
    return { gap, shown: all.slice(Math.max(gaps.indexOf(gap) - LINES_BEFORE, 0)).slice(0, MAX_DIFF_LINES) };
  });
  const rows = hunks
    .toSorted((a, b) => a.gap - b.gap)
    .flatMap(({ shown }) => [`@@ +${shown[0]?.line ?? 0} @@`, ...shown.map(marked)]);
  return rowsOf(rows.slice(0, MAX_DIFF_LINES));
}
