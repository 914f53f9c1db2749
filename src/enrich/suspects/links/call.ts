import { unique } from '../../../base/lists.js';
import type { Clues } from '../clues.js';
import { declarationAround, type Inquiry, type Lead } from '../inquiry.js';
import type { Declaration } from '../declarations.js';
import type { Part } from '../parts.js';
import { explore, reach, type Neighbourhood } from '../reach.js';
import { isCode, isNamedAfter } from '../roles.js';

const IMPORTED = { twin: 0.36, direct: 0.3, indirect: 0.1 };
const MAX_SPOTS = 4;
const GENERATED = /^\W+(?:Code generated|Generated (?:by|from)|(?:auto-?|@)generated)|DO NOT EDIT/i;
const HEADER_ROWS = 25;

/** The parts that the failed test or line uses, or at least imports. */
export async function byCall({ ran, failure, spots: all }: Clues, inquiry: Inquiry): Promise<Lead[]> {
  const inCode = all.filter(({ path }) => isCode(path));
  // The innermost frames, and the test at the other end.
  const spots = ran ? unique([...inCode.slice(0, MAX_SPOTS - 1), ...inCode.slice(-1)]) : inCode.slice(0, 1);
  if (spots.length === 0 || ['lint', 'format', 'syntax'].includes(failure.subtype)) return [];
  const starts = unique(spots.map(({ path }) => path));
  const around = await explore(starts, inquiry, ran);
  const ways = reach(spots, around, ran);
  const isTest = ran && failure.test !== undefined;

  return [...around.sources.values()].flatMap((source) => {
    const parts = source.rows.slice(0, HEADER_ROWS).some(({ text }) => GENERATED.test(text))
      ? []
      : inquiry.partsIn(source.path);
    const fresh = new Set(
      parts.flatMap(({ removed, added }) => (removed.length > 0 ? [] : added.map(({ line }) => line))),
    );
    // Nothing can run a new declaration, or the methods of a new class, unless something names it.
    const isUnused = (each: Declaration | undefined): boolean =>
      each !== undefined && ((fresh.has(each.line) && !ways.has(each)) || isUnused(each.parent));
    const depth = around.depths.get(source.path) ?? 0;
    const tie = starts.some((start) => isTwin(start, source.path, around))
      ? 'twin'
      : depth > 1
        ? 'indirect'
        : depth === 1 && 'direct';
    // Where the calls into a file could be followed, a free function that none leads to did not run.
    const isFollowed = source.declarations.some((each) => each.callable && ways.has(each));
    const isPassedBy = (each: Declaration | undefined) =>
      isFollowed && each?.callable && !each.parent && !ways.has(each);

    return parts.flatMap((part): Lead[] => {
      const owner = declarationAround(part, source);
      const way = owner && ways.get(owner);
      if (isUnused(owner) || isPassedBy(owner)) return [];
      if (way && (ran || editsHead(part, owner))) {
        return [
          {
            part,
            link: { kind: 'call', name: owner.name, through: way.through, by: isTest ? 'test' : 'line' },
            weight: way.weight,
          },
        ];
      }
      return isTest && tie ? [{ part, link: { kind: 'import' }, weight: IMPORTED[tie] }] : [];
    });
  });
}

/** A test is named after the file that it imports, and not after that file's namesakes in other packages. */
function isTwin(test: string, path: string, { imports }: Neighbourhood): boolean {
  const imported = (imports.get(test) ?? []).filter((each) => isNamedAfter(test, each));
  return imported.length > 0 ? imported.includes(path) : isNamedAfter(test, path);
}

/** To a compiler, a function's body is nothing to its callers. */
function editsHead({ line }: Part, { callable, rows, line: head }: Declaration): boolean {
  const opening = rows.find((row) => row.line >= head && /[{:=>]$/.test(row.text.trimEnd()));
  return !callable || line <= (opening?.line ?? head);
}
