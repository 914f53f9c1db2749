/** Control characters, and the marks that reorder text or break a line unseen. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

/** Text that stays on one line, and cannot move a terminal's cursor. Tabs are kept. */
export function oneLine(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    if (character === '\t') return character;
    return character === '\n' || character === '\r' ? ' ' : '\uFFFD';
  });
}

/**
 * A line that Actions' runner will not take for a command. It looks for `::` at the start of a line, and for `##[`
 * anywhere in it.
 */
export function commandFree(line: string): string {
  return line.replaceAll('##[', '## [').replace(/^(\s*)::/, '$1: :');
}
