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

/** The items that share a key, or are joined through others that do. Groups and their items keep the given order. */
export function linkedBy<T>(items: readonly T[], keysOf: (item: T) => readonly unknown[]): NonEmpty<T>[] {
  const parents = items.map((_item, at) => at);
  const rootOf = (start: number): number => {
    let at = start;
    while (parents[at] !== at) at = parents[at] ?? at;
    return (parents[start] = at);
  };
  const holders = new Map<unknown, number>();
  for (const [at, item] of items.entries()) {
    for (const key of keysOf(item)) {
      const holder = holders.get(key);
      if (holder === undefined) holders.set(key, at);
      else parents[rootOf(at)] = rootOf(holder);
    }
  }
  let at = 0;
  return groupBy(items, () => rootOf(at++));
}

export function isNonEmpty<T>(items: readonly T[]): items is NonEmpty<T> {
  return items.length > 0;
}
