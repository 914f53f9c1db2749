/** Remembers each answer by its argument, so that nothing is worked out, or asked of GitHub, twice. */
export function once<Key extends [] | [unknown], T>(ask: (...key: Key) => T): (...key: Key) => T {
  const answers = new Map<unknown, { answer: T }>();
  return (...key) => {
    const known = answers.get(key[0]) ?? { answer: ask(...key) };
    answers.set(key[0], known);
    return known.answer;
  };
}
