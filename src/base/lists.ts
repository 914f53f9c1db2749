export type NonEmpty<T> = readonly [T, ...T[]];

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}

/** The items that share a key. Groups, and the items in each, keep the given order. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): NonEmpty<T>[] {
  const groups = new Map<unknown, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Sorts by the first of each item's measures that differs, highest first. Ties keep their order. */
export function highestFirst<T>(items: readonly T[], measuresOf: (item: T) => readonly number[]): T[] {
  return items
    .map((item) => ({ item, measures: measuresOf(item) }))
    .sort((a, b) => a.measures.map((value, at) => (b.measures[at] ?? 0) - value).find(Boolean) ?? 0)
    .map(({ item }) => item);
}
