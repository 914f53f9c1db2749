import type { Diagnosis } from '../../model/cause.js';
import type { Candidate } from '../../model/candidate.js';
import type { Place } from '../../model/place.js';
import { relativePath } from '../../model/paths.js';
import { clip } from '../../base/clip.js';
import { MAX_EVIDENCE_CHARS, type Location } from '../../schema/analysis.js';
import type { JobAnnotation } from './context.js';

/** The path of GitHub's own annotations, whose line is one of the log. */
const NO_FILE = '.github';

/** A location, and what decides how it is reported. */
export interface SourceLocation extends Location {
  /** The job has an annotation of its own here. */
  annotated: boolean;
  /** The reader asked for a remedy, so the fix may well lie in another file. */
  remedied?: boolean;
}

/** `::error file=…,line=…::text` reaches the log as its text alone. This finds the file and line again. */
export function annotatedPlaces({ evidence }: Candidate, annotations: readonly JobAnnotation[]): Place[] {
  const failures = annotations.filter(({ path, level }) => level === 'failure' && path !== NO_FILE);
  const matchesOf = (text: string) => failures.filter(({ message }) => firstLine(message) === text.trim());
  // Several places can share one text, which the log cannot tell apart: each is a place of the cause.
  const matches = evidence.map(({ text }) => matchesOf(text)).find(({ length }) => length > 0) ?? [];
  return matches.map(({ path, line, message }) => ({ path, line: line || undefined, message: firstLine(message) }));
}

/** The locations when there is no repository to check them in: the log's, or else the annotations'. */
export function annotatedLocations(
  { analysis, source }: Diagnosis,
  annotations: readonly JobAnnotation[],
): SourceLocation[] {
  const logged = analysis.metadata?.locations ?? [];
  const recovered = (source?.instances ?? []).flatMap((instance) =>
    annotatedPlaces(instance, annotations).flatMap(({ path, line, message = '' }) => {
      const file = relativePath(path, source?.log.facts ?? { workspaces: [] });
      return file === undefined ? [] : { file, line, message: clip(message, MAX_EVIDENCE_CHARS) };
    }),
  );
  const locations = logged.some(({ line }) => line) || recovered.length === 0 ? logged : recovered;
  return locations.map((location) => ({
    ...location,
    annotated: isAnnotated(annotations, location.file, location.line),
  }));
}

export function isAnnotated(annotations: readonly JobAnnotation[], file: string, line: Location['line']): boolean {
  return annotations.some((annotation) => annotation.path === file && annotation.line === line);
}

function firstLine(message: string): string {
  return message.trim().split('\n', 1).join('').trim();
}
