// The layout that rustc, Clippy and rustdoc share: a heading, an arrow to the place, then source and notes.
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { after, findFirst, place } from '../lines.js';
import type { Hit } from '../reader.js';
import { valueIn } from '../common/passages.js';

export const ERROR_CUES = ['\nerror: ', '\nerror[E'];
export const ERROR = /^error(?:\[(E\d+)\])?: (.+)/;

export interface Diagnostic {
  message: string;
  at: Place;
  /** The lint that was denied, such as `unused_variables` or `clippy::needless_return`. */
  lint: string | undefined;
  /** What is written under the offending code. */
  label: string | undefined;
  help: string | undefined;
  block: LogLine[];
  evidence: (LogLine | undefined)[];
}

export function readDiagnostic(hit: Hit): Diagnostic | undefined {
  const rest = after(hit, 60, /^(?:error|warning)\b|^ +(?:Compiling|Checking) |^For more information|^Some errors/);
  const arrow = findFirst(rest.slice(0, 4), /^ *--> (\S.*?):(\d+):(\d+)$/);
  if (!arrow) return undefined;
  const label = findFirst(rest, /^ +\| [ |_-]*\^+ (.+)/);
  const clippyLint = valueIn(rest, /rust-clippy\/\S*index\.html#(\w+)/);
  const lint = clippyLint ? `clippy::${clippyLint}` : valueIn(rest, /`(?:-D |#\[(?:deny|forbid)\()([\w:-]+)/);
  return {
    message: hit.captures[1],
    at: place(arrow.captures[0], arrow.captures[1], arrow.captures[2]),
    lint: hit.captures[0] ? undefined : lint?.replaceAll('-', '_'),
    label: label?.captures[0],
    help: valueIn(rest, /help: (?!for further|to override)(.+)/),
    block: [hit.line, ...rest],
    evidence: [hit.line, arrow.line, findFirst(rest, /^ *\d+ \| /)?.line, label?.line],
  };
}
