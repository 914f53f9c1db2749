import { baseName } from '../../../model/paths.js';
import type { Clues } from '../clues.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { wholeOf, type Part } from '../parts.js';
import { moduleOf } from '../roles.js';

const WEIGHTS = { moved: 0.9, placed: 0.7, named: 0.45, inPassage: 0.25 };
/** What is left for a part that looks tidy, when a formatter names its file. */
const TIDY = 0.75;
/** An odd indent, a space at the end, a long line, or a comma or brace with no space beside it. */
const UNTIDY = /^(?: {2})* [^\s*]|[ \t]$|^.{101}|\w,\w|\)\{/;
const MISSING =
  /not (?:be )?(?:found|find|resolve|load|open|exist)|no (?:such|module|required)|(?:unable|failed) to (?:resolve|load|open)|can't (?:find|resolve|open)|unresolved import|ENOENT/i;

/** The parts of a file that the failure names without a line, or misses since it moved. */
export function byFile(clues: Clues, { parts, partsIn }: Inquiry): Lead[] {
  const { failure, message, passage, spots, ran } = clues;
  const [said, shown] = [namesIn(`${message} ${failure.subjects.join(' ')}`), namesIn(passage)];
  const missed = MISSING.test(message) ? pathWords(message) : undefined;

  const weightOf = (path: string): number => {
    const spot = spots.find((each) => each.path === path);
    // A parser gives up, and a formatter starts its hunk, some way from the line at fault.
    if (spot)
      return !ran && (spot.line === undefined || (spot === spots[0] && ['syntax', 'format'].includes(failure.subtype)))
        ? WEIGHTS.placed
        : 0;
    const name = baseName(path);
    // A file of the same name elsewhere is the one that the log means.
    if (!name.includes('.') || spots.some((each) => baseName(each.path) === name)) return 0;
    return said.has(name) ? WEIGHTS.named : shown.has(name) && spots.length === 0 ? WEIGHTS.inPassage : 0;
  };

  return parts.flatMap((part): Lead[] => {
    const { path, from, status } = part.file;
    const former = status === 'removed' ? path : from;
    const isMissed = former !== undefined && partsIn(path)[0] === part && missed?.has(moduleOf(former));
    // The error may name the file in its new place, as the one that imports what is missing.
    if (isMissed && (from === undefined || pathWords(message.replaceAll(path, '')).has(moduleOf(from)))) {
      return [
        { part: wholeOf(part.file), link: { kind: 'moved', from: former, to: from && path }, weight: WEIGHTS.moved },
      ];
    }
    const weight = weightOf(path);
    return weight > 0
      ? [{ part, link: { kind: 'file' }, weight: weight * (failure.subtype === 'format' ? untidiness(part) : 1) }]
      : [];
  });
}

function untidiness({ lines }: Part): number {
  return lines.some(({ kind, text }) => kind === 'added' && UNTIDY.test(text)) ? 1 : TIDY;
}

function namesIn(text: string): Set<string> {
  return new Set(text.split(/[^\w.@+-]+/).map((word) => word.replace(/\.$/, '')));
}

/** The words that are quoted, or are segments of a path or a module's name. */
function pathWords(text: string): Set<string> {
  return new Set(text.match(/(?<=[/\\.'"`:])[\w-]+|(?<=-- )\w+/g));
}
