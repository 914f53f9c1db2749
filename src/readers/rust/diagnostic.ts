// The layout that rustc, Clippy and rustdoc share: a heading, an arrow to the place, then source and notes.
import type { LogLine } from '../../model/log.js';
import type { Said } from '../common/checker.js';
import { after, findFirst, pointerIn, valueIn } from '../lines.js';
import type { Hit } from '../reader.js';

export const ERROR_CUES = ['\nerror: ', '\nerror[E'];
export const ERROR = /^error(?:\[(?<code>E\d+)\])?: (?<message>.+)/;

/** The diagnostic whose heading is at `heading`. Its code is the error's, or else the name of the lint. */
export function readDiagnostic(heading: Pick<Hit, 'line' | 'lines' | 'index'>, { code, message }: Said): Said {
  const rest = after(heading, 60, /^(?:error|warning)\b|^ +(?:Compiling|Checking) |^For more information|^Some errors/);
  const arrow = pointerIn(rest.slice(0, 4), /^ *--> (?<path>\S.*?):(?<line>\d+):(?<column>\d+)$/);
  const label = findFirst(rest, /^ +\| [ |_-]*\^+ (?!help: )(.+)/);
  // A help under a heading of its own offers an edit, where one that is a note may only explain.
  const help = valueIn(rest, /^help: (.+)/) ?? valueIn(rest, /help: (?!for further|to override|to escape)(.+)/);
  if (!arrow) return { code, message, help };
  return {
    code: code ?? lintIn(rest),
    message: label ? `${message} (${label.captures[0]})` : message,
    at: arrow.at,
    help: help && withEdit(help, rest),
    rename: help?.includes('similar name') ? renameIn(message, help, rest) : undefined,
    block: [heading.line, ...rest],
    evidence: [heading.line, arrow.line, findFirst(rest, /^ *\d+ \| /)?.line, label?.line],
  };
}

function lintIn(notes: readonly LogLine[]): string | undefined {
  const clippy = valueIn(notes, /rust-clippy\/\S*index\.html#(\w+)/);
  return clippy ? `clippy::${clippy}` : valueIn(notes, /`(?:-D |#\[(?:deny|forbid)\()([\w:-]+)/)?.replaceAll('-', '_');
}

/** A help such as "try" means little without the line that it shows. */
function withEdit(help: string, rest: readonly LogLine[]): string {
  const index = rest.findIndex(({ body }) => body === `help: ${help}`);
  const edit = index < 0 ? undefined : valueIn(after({ lines: rest, index }, 5), /^ *\d+ [+|~] +(\S.*)/);
  return edit ? `${help}, as in \`${edit}\`` : help;
}

/** Newer compilers show a similar name only as an edit of the line. */
function renameIn(message: string, help: string, rest: readonly LogLine[]): Said['rename'] {
  const old = new Set(valueIn(rest, /^ *\d+ - (.+)/)?.match(/\w+/g));
  const edited = valueIn(rest, /^ *\d+ \+ (.+)/)?.match(/\w+/g);
  const from = /(\w{1,100})`/.exec(message)?.[1];
  const to = /`(\w+)`/.exec(help)?.[1] ?? edited?.find((word) => !old.has(word));
  return from && to && from !== to ? { from, to } : undefined;
}
