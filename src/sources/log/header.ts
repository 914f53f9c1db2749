// A step's header is a `Run …` group. Programs print such groups too, so the title alone proves nothing.
import { nextLineStart } from './blocks.js';
import { peek } from './clean.js';
import { HEADER, isActionReference } from './markers.js';

/** The colour that the runner echoes a script in. */
const SCRIPT_COLOUR = '[36;1m';
const SHELL_LINE = /(?:^|Z )shell: \S/m;
const SETTING_LINE = /(?:^|Z )(?:shell: \S|(?:with|env):\s*$| {2}[\w.-]+:(?: |\s*$))/;

export interface Header {
  kind: 'run' | 'action';
  title: string;
  /** How much of the group it takes up. The rest is the step's output. */
  length: number;
}

/** The header in a group of raw text, if the runner wrote it. A group that was never closed runs on into output. */
export function headerIn(group: string, isClosed: boolean): Header | undefined {
  const second = nextLineStart(group, 0);
  const title = peek(group.slice(group.indexOf(HEADER) + HEADER.length, second));
  const secondLine = group.slice(second, nextLineStart(group, second));
  const text = peek(secondLine);
  const length = isClosed ? group.length : endOfSettings(group, second);

  const isColoured = secondLine.includes(SCRIPT_COLOUR);
  const echoesTitle = isColoured ? text === '' || text.includes(title) : text === title;
  // A script's header names its shell, unless the runner failed to find one.
  if (echoesTitle && (SHELL_LINE.test(group) || (isColoured && !isClosed))) return { kind: 'run', title, length };
  const listsSettings = ['with:', 'env:', '##[endgroup]', ''].includes(text);
  return listsSettings && isActionReference(title) ? { kind: 'action', title, length } : undefined;
}

function endOfSettings(group: string, from: number): number {
  // Where colours were stripped, only the shell shows where the script ends.
  const shell = SHELL_LINE.exec(group);
  let at = shell ? nextLineStart(group, shell.index) : from;
  while (at < group.length) {
    const line = group.slice(at, nextLineStart(group, at));
    if (!SETTING_LINE.test(line) && (shell || !line.includes(SCRIPT_COLOUR))) break;
    at += line.length;
  }
  return at;
}
