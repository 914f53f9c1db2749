// Small pieces for turning log text into prose.
import { clip } from './clip.js';

/** Text as a code span, the only markup that an analysis's prose may hold. */
export function code(text: string, max = 120): string {
  return `\`${clip(text.trim().replaceAll('`', "'"), max)}\``;
}

/** A tool's message, ready to end a sentence: on one line, short, and with its full stop. */
export function sentence(message: string, max = 240): string {
  const text = clip(
    message
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/[:;,]$/, ''),
    max,
  );
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

/** `1 test`, `2 tests`. */
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, `a, b, c and 4 more`. */
export function listOf(items: readonly string[], max = 3): string {
  const shown = items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.slice(-1).join('')}`;
}
