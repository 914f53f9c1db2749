/**
 * A line without what differs between two runs of the same thing: numbers, ids, directories and spacing.
 * Lines of one shape are repeats of one message.
 */
export function shapeOf(text: string): string {
  return text
    .slice(0, 300)
    .split(/\s+/)
    .map((word) => word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1))
    .join(' ')
    .replace(/\b[a-f\d]{7,64}\b|\d+/g, '0')
    .trim();
}
