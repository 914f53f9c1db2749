// Follows names from the failed test or line to the declarations that the change edited.
import { highestFirst, unique } from '../../../base/lists.js';
import { titleOf, type Clues } from '../clues.js';
import { importsOf } from '../imports.js';
import { ownerOf, type Inquiry, type Lead, type Source } from '../inquiry.js';
import { declarationAt, type Declaration, type Row } from '../outline.js';
import { textOf } from '../parts.js';
import { isCode, isNamedAfter, languageOf, moduleOf, roleOf } from '../roles.js';
import { rarityOf, wordsOf } from '../words.js';

/** For a name on the failing line, elsewhere in its function, and in what sets the test up. */
const START = { line: 0.7, scope: 0.62, setup: 0.45 };
/** What is left of a weight after one more call, by how sure it is that the name means that declaration. */
const HOP = { step: 0.88, imported: 1, rareName: 0.85, plainName: 0.45 };
const FLOOR = 0.2;
const IMPORTED = { twin: 0.36, direct: 0.3, indirect: 0.15 };
const LIMITS = { spots: 4, changedFiles: 40, files: 150, depth: 4 };
/** These run when their class is used, without being named. */
const IMPLICIT = /^(?:__\w+__|constructor|initialize|new|init|fmt|toString|equals|String)$/;
const SETUP = /^(?:set_?up\w*|before\w*)$/i;

interface Visit {
  source: Source;
  declaration: Declaration;
  weight: number;
  path: readonly string[];
}

/** The parts that the failed test or line uses, or at least imports. */
export async function byCall(clues: Clues, inquiry: Inquiry): Promise<Lead[]> {
  const { ran, failure } = clues;
  const spots = clues.spots.filter(({ path }) => isCode(path)).slice(0, ran ? LIMITS.spots : 1);
  if (spots.length === 0 || ['lint', 'format', 'syntax'].includes(failure.subtype)) return [];
  const starts = unique(spots.map(({ path }) => path));
  const { sources, imports, depths } = await gather(starts, inquiry, ran ? LIMITS.depth : 1);
  const visits = follow({ ...clues, spots }, sources, imports);

  return sources.flatMap((source) =>
    inquiry.partsIn(source.path).flatMap((part): Lead[] => {
      const owner = ownerOf(part, source);
      const visit = owner && visits.get(owner);
      // To a compiler, only a declaration's head matters.
      if (visit && (ran || !owner.callable || part.line <= owner.line + Number(!/[{:]\s*$/.test(owner.rows[0]?.text ?? '')) * 8)) {
        const by = ran && failure.test ? 'test' : 'line';
        return [{ part, link: { kind: 'call', name: owner.name, through: visit.path, by }, weight: visit.weight }];
      }
      const depth = depths.get(source.path) ?? 0;
      const isTwin = starts.some((start) => isNamedAfter(start, source.path));
      // A new declaration that nothing was seen to use is harmless.
      const isUnused = owner !== undefined && part.removed.length === 0 && owner.line >= part.line;
      if (!ran || !failure.test || isUnused || (depth === 0 && !isTwin)) return [];
      return [{ part, link: { kind: 'import' }, weight: IMPORTED[isTwin ? 'twin' : depth > 1 ? 'indirect' : 'direct'] }];
    }),
  );
}

/** Reads the failing files, then the changed ones, likeliest first, then what the failing ones import, nearest first. */
async function gather(starts: readonly string[], { scene, source, parts }: Inquiry, maxDepth: number) {
  const loaded = new Map<string, Source>();
  for (const path of starts) loaded.set(path, await source(path));
  const said = new Set([...loaded.values()].flatMap(({ rows }) => textOf(rows).split(/[^\w-]+/)));
  const languages = new Set(starts.map(languageOf));
  const changed = unique(parts.flatMap(({ file, cosmetic }) => (cosmetic || file.status === 'removed' ? [] : file.path)));
  const likeliest = highestFirst(
    changed.filter((path) => languages.has(languageOf(path))),
    (path) => [starts.some((start) => isNamedAfter(start, path)), said.has(moduleOf(path)), roleOf(path) === 'source'].map(Number),
  );
  for (const path of likeliest.slice(0, LIMITS.changedFiles)) loaded.set(path, await source(path));

  const imports = new Map<string, ReadonlySet<string>>();
  const depths = new Map(starts.map((path) => [path, 0]));
  // The loop also visits what it adds.
  for (const [path, depth] of depths) {
    if (!loaded.has(path) && loaded.size >= LIMITS.files) continue;
    const file = await source(path);
    loaded.set(path, file);
    const imported = depth < maxDepth ? importsOf(file, scene.files) : [];
    imports.set(path, new Set(imported));
    for (const each of imported) if (!depths.has(each)) depths.set(each, depth + 1);
  }
  return { sources: [...loaded.values()], imports, depths };
}

/** The surest way to each declaration that the failing code may reach. */
function follow(
  { spots, failure, ran }: Clues,
  sources: readonly Source[],
  imports: ReadonlyMap<string, ReadonlySet<string>>,
): Map<Declaration, Visit> {
  const named = new Map<string, Pick<Visit, 'source' | 'declaration'>[]>();
  for (const source of sources) {
    for (const declaration of source.declarations) {
      const { name, parent } = declaration;
      const key = parent && IMPLICIT.test(name) ? parent.name : name;
      named.set(key, [...(named.get(key) ?? []), { source, declaration }]);
    }
  }
  const sees = ({ path }: Source, other: Source) => {
    const direct = [...(imports.get(path) ?? [])];
    // An index passes on what it imports.
    return path === other.path || direct.some((each) => each === other.path || imports.get(each)?.has(other.path));
  };

  const visits = new Map<Declaration, Visit>();
  const queue: Visit[] = [];
  const visitNames = (from: Source, rows: readonly Row[], start: number, path: readonly string[], own?: string) => {
    for (const name of new Set(wordsOf(textOf(rows)))) {
      const namesakes = name === own ? [] : (named.get(name) ?? []);
      for (const { source, declaration } of namesakes) {
        // A field's name, or a local's, is too often another's.
        const isVague = !declaration.callable && declaration.parent !== undefined && source !== from;
        const sure = sees(from, source) && !isVague ? HOP.imported : rarityOf(name) === 1 ? HOP.rareName : HOP.plainName;
        const weight = start * sure;
        const isOthersTest = source !== from && roleOf(source.path) === 'test' && !sees(from, source);
        if (weight < FLOOR || isOthersTest || weight <= (visits.get(declaration)?.weight ?? 0)) continue;
        const visit = { source, declaration, weight, path };
        visits.set(declaration, visit);
        queue.push(visit);
      }
    }
  };

  const title = failure.test && titleOf(failure.test.name);
  for (const { path, line } of spots) {
    const source = sources.find((each) => each.path === path);
    if (!source) continue;
    const scope = line ? declarationAt(source.declarations, line) : source.declarations.find(({ name }) => name === title);
    visitNames(source, source.rows.filter((row) => row.line === line), START.line, [], scope?.name);
    if (!ran) continue;
    const isTest = roleOf(path) === 'test';
    const body = source.rows.filter((row) => scope && row.line >= scope.line && row.line <= (isTest ? scope.end : (line ?? scope.end)));
    visitNames(source, body, START.scope, [], scope?.name);
    if (!isTest) continue;
    const setup = source.declarations.filter((each) => SETUP.test(each.name) || each === scope?.parent);
    visitNames(source, scope ? setup.flatMap(({ rows }) => rows) : source.rows, START.setup, []);
  }
  for (const visit of ran ? queue : []) {
    const { source, declaration, weight, path } = visit;
    if (visits.get(declaration) === visit) visitNames(source, declaration.rows, weight * HOP.step, [...path, declaration.name], declaration.name);
  }
  return visits;
}
