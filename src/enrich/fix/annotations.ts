import type { Candidate } from '../../model/candidate.js';
import type { Cause } from '../../model/cause.js';
import { relativePath } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { placementOf, remarkAt } from '../../model/placement.js';
import type { JobAnnotation } from '../../model/run.js';
import type { Location } from '../../schema/analysis.js';

/** The path of GitHub's own annotations, whose line is one of the log. */
const NO_FILE = '.github';

/** A location, and what decides how it is reported. */
export interface SourceLocation extends Location {
  /** The job has an annotation of its own here. */
  annotated: boolean;
  failure: Candidate;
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
export function annotatedLocations(cause: Cause, annotations: readonly JobAnnotation[]): SourceLocation[] {
  const logged = [...placementOf(cause).ofFailures].map(([failure, location]) => ({ ...location, failure }));
  const recovered = cause.failures.flatMap((failure) =>
    annotatedPlaces(failure, annotations).flatMap(({ path, line, message }) => {
      const file = relativePath(path, failure.seen.facts);
      return file === undefined ? [] : { file, line, message: remarkAt(failure, message), failure };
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
