import { baseName } from '../../../model/paths.js';
import type { Clues } from '../clues.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { moduleOf, stemOf } from '../roles.js';

const WEIGHTS = { placed: 0.7, named: 0.45, inPassage: 0.25, moved: 0.9 };
const MISSING = /not (?:be )?(?:found|find|resolve|load|open|exist|provide)|no (?:such|module|required)|cannot|can't|unable|unresolved|failed to|missing|ENOENT/i;

/** The parts of a file that the failure names without a line, or misses since it moved. */
export function byFile(clues: Clues, { parts, partsIn }: Inquiry): Lead[] {
  const [said, shown] = [clues.message, clues.passage].map((text) => new Set(text.split(/[^\w.@+-]+/).map(trimmed)));
  const missed = MISSING.test(clues.message) ? new Set(clues.message.split(/[^\w-]+/)) : undefined;
  return parts.flatMap((part): Lead[] => {
    const { path, from, status } = part.file;
    const former = status === 'removed' ? path : from;
    if (former !== undefined && partsIn(path)[0] === part && missed?.has(nameLost(former, from && path))) {
      const whole = { ...part, removed: [], added: [], line: 0, end: 0, cosmetic: false };
      return [{ part: whole, link: { kind: 'moved', from: former, to: from && path }, weight: WEIGHTS.moved }];
    }
    const weight = weightOf(path, clues, said?.has(baseName(path)), shown?.has(baseName(path)));
    return weight > 0 ? [{ part, link: { kind: 'file' }, weight }] : [];
  });
}

function weightOf(path: string, { spots, ran, failure }: Clues, isSaid = false, isShown = false): number {
  const spot = spots.find((each) => each.path === path);
  // A parser gives up, and a formatter starts its hunk, some way from the line at fault.
  const isLoose = spot?.line === undefined || ['syntax', 'format'].includes(failure.subtype);
  if (spot) return !ran && isLoose ? WEIGHTS.placed : 0;
  // A file of the same name elsewhere is the one that the log means.
  if (spots.some((each) => baseName(each.path) === baseName(path)) || !baseName(path).includes('.')) return 0;
  return isSaid ? WEIGHTS.named : isShown && spots.length === 0 ? WEIGHTS.inPassage : 0;
}

/** What an import of a file's old place says. */
function nameLost(from: string, to: string | undefined): string {
  return to !== undefined && stemOf(from) !== stemOf(to) && from.endsWith('.go') ? '' : moduleOf(from).replace(/\..*/, '');
}

function trimmed(word: string): string {
  return word.replace(/\.$/, '');
}
