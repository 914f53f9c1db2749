// The exact text that a line must hold for a pattern to match it.

/** An escape, a class, a group's opening or one character, and then how often it repeats. */
const TOKEN =
  /(?<atom>\\(?:[pP]\{\w{1,30}\}|u\{?\w{4,5}\}?|x\w\w|k<\w{1,30}>|.)|\[(?:\\.|[^\]\\]){0,200}\]|\((?:\?(?:<?[=!]|<\w{1,30}>|:))?|.)(?<repeat>(?:[*+?]|\{[\d,]{1,12}\})\??)?/gsu;
const LITERAL = /^(?:[^\\[.$]|\\\W)$/su;
const LOOKAROUND = /^\(\?<?[=!]/;

/** A group that is being read. */
interface Level {
  opening: string;
  /** The cues of the alternatives that have ended. */
  cues: string[];
  /** The best cues so far of the current alternative, and the literal text that it has reached. */
  best: string[];
  run: string;
}

/**
 * Texts of which every match holds at least one: the longest that each alternative offers. `^` is given as `\n`.
 * An alternative that offers none gives `''`.
 */
export function cuesOf({ source, ignoreCase }: RegExp): string[] {
  if (ignoreCase) return [''];
  const outer: Level[] = [];
  let level = opened('');
  for (const [, atom = '', repeat] of source.matchAll(TOKEN)) {
    if (atom.startsWith('(')) {
      offer(level);
      outer.push(level);
      level = opened(atom);
    } else if (atom === ')') {
      const { opening, cues } = endAlternative(level);
      level = outer.pop() ?? level;
      if (!repeat && !LOOKAROUND.test(opening)) offer(level, cues);
    } else if (atom === '|') endAlternative(level);
    else if (repeat || !LITERAL.test(atom)) offer(level);
    else level.run += atom === '^' ? '\n' : atom.replace('\\', '');
  }
  return [...new Set(endAlternative(level).cues)];
}

function opened(opening: string): Level {
  return { opening, cues: [], best: [''], run: '' };
}

/** Ends the run of literal text. A set of cues is as telling as its shortest. */
function offer(level: Level, cues = [level.run]): void {
  const shortest = (texts: string[]) => Math.min(...texts.map(({ length }) => length));
  if (shortest(cues) > shortest(level.best)) level.best = cues;
  level.run = '';
}

function endAlternative(level: Level): Level {
  offer(level);
  level.cues.push(...level.best);
  level.best = [''];
  return level;
}
