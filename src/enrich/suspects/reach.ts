// Follows names from the failed test or line to the declarations that it may use.
import { groupBy, highestFirst, unique } from '../../base/lists.js';
import { once } from '../../base/once.js';
import { importLines, importsOf } from './imports.js';
import type { Inquiry, ParsedFile } from './inquiry.js';
import { declarationAt, isSetup, type Declaration, type Row } from './declarations.js';
import { joinLines } from './parts.js';
import { isNamedAfter, languageOf, moduleOf, roleOf } from './roles.js';
import type { Spot } from './spots.js';
import { rarityOf, wordsOf } from './words.js';

/** For a name on the failing line, elsewhere in its function, and in what sets the test up. */
const START = { line: 0.7, scope: 0.62, setup: 0.45 };
/** What is left of a weight after one more call. */
const STEP = { most: 0.97, each: 0.01, least: 0.8 };
/** How sure it is that a name means a declaration. */
const SURE = { imported: 1, rareName: 0.85, plainName: 0.45 };
/** A name that has several meanings gives each less. */
const AMBIGUITY = 0.1;
const FLOOR = 0.2;
const LIMITS = { changedFiles: 40, files: 120, depth: 4, namesakes: 20 };
/** These run when their class is used, without being named. */
const IMPLICIT = /^(?:__\w+__|constructor|initialize|new|init|fmt|toString|equals|String)$/;
const DEFAULT_EXPORT = /^(?:export default|module\.exports =) (?:async )?(?:function |class )?(?<name>[\w$]+)/;
const DEFAULT_IMPORT = /^(?:import|const|let|var) (?<name>[\w$]+)[, ]/;

/** The files around a failure, and which imports which. */
export interface Neighbourhood {
  sources: ReadonlyMap<string, ParsedFile>;
  imports: ReadonlyMap<string, readonly string[]>;
  /** How many imports away from a failing file. */
  depths: ReadonlyMap<string, number>;
}

/** The surest way to a declaration. */
export interface Way {
  weight: number;
  through: readonly string[];
}

/** Reads the failing files, then the changed ones, likeliest first, then what the failing ones import, nearest first. */
export async function explore(starts: readonly string[], inquiry: Inquiry, ran: boolean): Promise<Neighbourhood> {
  const { scene, source, paths, partsIn } = inquiry;
  const sources = new Map<string, ParsedFile>();
  for (const path of starts) sources.set(path, await source(path));
  const said = new Set([...sources.values()].flatMap(({ rows }) => joinLines(rows).split(/[^\w-]+/)));
  const languages = new Set(starts.map(languageOf));
  const changed = paths.filter(
    (path) => languages.has(languageOf(path)) && partsIn(path).some(({ effect }) => effect !== 'cosmetic'),
  );
  const likelihood = (path: string) =>
    [starts.some((start) => isNamedAfter(start, path)), said.has(moduleOf(path)), roleOf(path) === 'source'].map(
      Number,
    );
  for (const path of highestFirst(changed, likelihood).slice(0, LIMITS.changedFiles))
    sources.set(path, await source(path));

  const imports = new Map<string, string[]>();
  const depths = new Map(starts.map((path) => [path, 0]));
  // The loop also visits what it adds.
  for (const [path, depth] of depths) {
    if (!sources.has(path) && sources.size >= LIMITS.files) continue;
    const file = await source(path);
    const imported = depth < (ran ? LIMITS.depth : 1) ? importsOf(file, scene.files) : [];
    sources.set(path, file);
    imports.set(path, imported);
    for (const each of imported) if (!depths.has(each)) depths.set(each, depth + 1);
  }
  return { sources, imports, depths };
}

/** The declarations that the code at some spots may use. A compiler's error involves only those that its line names. */
export function reach(spots: readonly Spot[], around: Neighbourhood, ran: boolean): Map<Declaration, Way> {
  const meanings = resolver(around);
  const ways = new Map<Declaration, Way>();
  const queue: [ParsedFile, Declaration, Way][] = [];
  const follow = (from: ParsedFile, rows: readonly Row[], way: Way, own?: Declaration) => {
    const used = unique(wordsOf(joinLines(rows)))
      .flatMap((name) => meanings(from, name))
      .filter(({ declaration }) => declaration !== own);
    // The more that a function calls, the less it says that it calls any one thing.
    const step = way.through.length > 0 ? Math.max(STEP.most - STEP.each * used.length, STEP.least) : 1;
    for (const { source, declaration, sure } of used) {
      const next = { ...way, weight: way.weight * step * sure };
      if (next.weight <= (ways.get(declaration)?.weight ?? FLOOR)) continue;
      ways.set(declaration, next);
      queue.push([source, declaration, next]);
    }
  };

  for (const spot of spots) {
    const source = around.sources.get(spot.path);
    if (!source) continue;
    const scope = declarationAt(source.declarations, spot.line ?? 0);
    for (const [weight, rows] of startsAt(spot, source, scope).slice(0, ran ? undefined : 1))
      follow(source, rows, { weight, through: [] }, scope);
  }
  for (const [source, declaration, way] of ran ? queue : []) {
    const onward = { ...way, through: [...way.through, declaration.name] };
    if (ways.get(declaration) === way) follow(source, declaration.rows, onward, declaration);
  }
  return ways;
}

/** The failing line, what ran before it in its function, and for a test what sets it up. */
function startsAt(
  { path, line = 0 }: Spot,
  { rows, declarations }: ParsedFile,
  scope: Declaration | undefined,
): [number, readonly Row[]][] {
  const isTest = roleOf(path) === 'test';
  const last = isTest || line === scope?.line ? scope?.end : line;
  const setups = declarations.filter((each) => isSetup(each) || each === scope?.parent);
  return [
    [START.line, rows.filter((row) => row.line === line)],
    [START.scope, rows.filter((row) => scope && row.line >= scope.line && row.line <= (last ?? 0))],
    [START.setup, !isTest ? [] : scope ? setups.flatMap((each) => each.rows) : rows],
  ];
}

/** Tells what a name in a file may mean, and how surely. */
function resolver({ sources, imports }: Neighbourhood) {
  const all = [...sources.values()].flatMap((source) =>
    source.declarations.map((declaration) => ({ source, declaration })),
  );
  const keyOf = ({ declaration: { name, parent } }: (typeof all)[number]) =>
    parent && IMPLICIT.test(name) ? parent.name : name;
  const named = new Map(groupBy(all, keyOf).map((group) => [keyOf(group[0]), group]));
  // An index passes on what it imports.
  const seenFrom = once(
    ({ path }: ParsedFile) =>
      new Set([path, ...(imports.get(path) ?? []).flatMap((each) => [each, ...(imports.get(each) ?? [])])]),
  );
  const aliasesIn = once((from: ParsedFile) =>
    defaultImports(
      from,
      (imports.get(from.path) ?? []).flatMap((path) => sources.get(path) ?? []),
    ),
  );

  return (from: ParsedFile, name: string) => {
    const namesakes = named.get(aliasesIn(from).get(name) ?? name) ?? [];
    const seen = namesakes.filter(({ source }) => seenFrom(from).has(source.path));
    const foreign = namesakes.filter(
      ({ source }) => !seenFrom(from).has(source.path) && roleOf(source.path) !== 'test',
    );
    const guess = rarityOf(name) === 1 ? SURE.rareName : SURE.plainName;
    // A field's name is too often another's.
    const isField = ({ source, declaration }: (typeof all)[number]) =>
      !declaration.callable && declaration.parent && source !== from;
    return [
      ...seen
        .slice(0, LIMITS.namesakes)
        .map((each) => ({ ...each, sure: (isField(each) ? guess : SURE.imported) / seen.length ** AMBIGUITY })),
      ...foreign
        .slice(0, LIMITS.namesakes)
        .map((each) => ({ ...each, sure: seen.length > 0 ? Math.min(guess, SURE.plainName) : guess })),
    ];
  };
}

/** The declared names behind the ones that a JavaScript file gives to default exports. */
function defaultImports(from: ParsedFile, imported: readonly ParsedFile[]): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const line of importLines(from)) {
    const alias = DEFAULT_IMPORT.exec(line)?.groups?.name;
    const file = alias && imported.find(({ path }) => line.split(/[/."']/).includes(moduleOf(path)));
    const name = file && file.rows.map(({ text }) => DEFAULT_EXPORT.exec(text)?.groups?.name).find(Boolean);
    if (alias && name) aliases.set(alias, name);
  }
  return aliases;
}
