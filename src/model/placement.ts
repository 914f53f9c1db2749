import { clip } from '../base/clip.js';
import { unique } from '../base/lists.js';
import { MAX_EVIDENCE_CHARS, type Location } from '../schema/analysis.js';
import type { Candidate } from './candidate.js';
import type { Cause } from './cause.js';
import type { Placement } from './fix.js';
import { relativePath } from './paths.js';
import { leavesUsesBehind } from './suspect.js';

export const MAX_LOCATIONS = 10;

/** Where a cause lies: as the repository bore it out, or else as far as the log alone tells. */
export function placementOf({ placement, failures, source }: Cause): Placement {
  if (placement) return placement;
  const ofFailures = new Map(failures.flatMap((failure) => locate(failure).map((at) => [failure, at] as const)));
  const found = ofFailures.size > 0 ? [...ofFailures.values()] : locate(failures[0], source?.instruction);
  const locations = distinctLocations(found).slice(0, MAX_LOCATIONS);
  return { locations, atFault: locations, ofFailures, folder: '' };
}

/** The files to change, likeliest first. */
export function affectedFilesOf(cause: Cause): string[] {
  const steps = (cause.fix?.steps ?? []).filter(({ action }) => action !== 'verify');
  const { atFault } = placementOf(cause);
  const suspects = cause.suspects?.slice(0, 1) ?? [];
  const isUserFirst = suspects.some((suspect) => leavesUsesBehind(suspect));
  return unique(
    [...steps, ...(isUserFirst ? [...atFault, ...suspects] : [...suspects, ...atFault])].map(({ file }) => file),
  );
}

/** One for each line. A file with no line counts only where nothing else in it is named before. */
export function distinctLocations<At extends Location>(locations: readonly At[]): At[] {
  return locations.filter(
    ({ file, line }, at) => at === locations.findIndex((each) => each.file === file && (!line || each.line === line)),
  );
}

/** What the annotation at one of a failure's places says. */
export function remarkAt({ evidence }: Candidate, message = evidence[0].body): string {
  return clip(message.trim(), MAX_EVIDENCE_CHARS);
}

/** The first of the places that is in the project's own files. */
function locate(failure: Candidate, places = failure.places): Location[] {
  for (const { path, line, column, message } of places) {
    const file = relativePath(path, failure.seen.facts);
    if (file !== undefined) return [{ file, line, column, message: remarkAt(failure, message) }];
  }
  return [];
}
