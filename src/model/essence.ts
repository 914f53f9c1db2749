import type { JobFacts } from './log.js';
import { baseName, relativePath } from './paths.js';

const ABSOLUTE_PATH = /(?<![\w.:/@-])(?:file:\/\/)?(?:\/?[a-z]:)?\/[^\s'"`:,()]{1,300}/gi;
const TEMPORARY = /\/(?:tmp|temp|_temp|var\/folders)\//i;

/** What only some legs add: a newer version's suggestion, MSBuild's project and framework, a URL's query. */
const EXTRA = /[.;] did you mean.{0,200}| \[[^\]]{1,300}proj\b[^\]]{0,200}\]|\?\w[^\s'"`]{0,300}/gi;
const ID = /\b(?:[a-f\d]{8}(?:-[a-f\d]{4}){3}-[a-f\d]{12}|0x[a-f\d]{1,16}|(?=[a-f]{0,63}\d)[a-f\d]{7,64})\b/gi;
const SYSTEM = /\b(?:ubuntu|linux|windows|win32|macos|darwin|x86_64|x64|amd64|aarch64|arm64)(?:-latest)?\b/gi;
/** A count, time, line or address. A number inside a name (`TS2322`) or a pin (`==7.0.0`, `@4`) is part of the cause. */
const LOOSE_NUMBER = /(?<![\w.@]|==)\d[\d.:TZ-]{0,40}(?: ?(?:[mµn]?s|m|h)\b)?/g;
/** Why a request was refused, and a service's port. The ports that a system hands out at random have five digits. */
const TELLING_NUMBER = /(?<=(?:status|http|code)\W{1,3})4\d\d\b|(?<=(?:localhost|\.\d{1,3}\.\d{1,3}):)\d{2,4}\b/gi;

/** A time or a duration. */
const TIME = /\b\d{1,4}(?:[-:T]\d{1,4}){2,6}(?:\.\d{1,9})?Z?|\b\d[\d.]{0,20} ?[mµn]?s\b/g;

const WINDOWS_WORDING: readonly (readonly [windows: RegExp, others: string])[] = [
  [/The system cannot find the (?:file|path) specified\.?/g, 'No such file or directory'],
  [/No connection could be made because the target machine actively refused it\.?/g, 'Connection refused'],
  [/Access is denied\.?/g, 'Permission denied'],
  [/WinError/g, 'Errno'],
  [/WindowsPath/g, 'PosixPath'],
];

/** Text with its paths as they would read on any machine. */
function portable(text: string, facts: Pick<JobFacts, 'workspaces'> = { workspaces: [] }): string {
  return text
    .slice(0, 1000)
    .replace(/\\{1,4}/g, '/')
    .replace(ABSOLUTE_PATH, (path) => relativePath(path, facts) ?? (TEMPORARY.test(path) ? 'tmp' : baseName(path)))
    .replace(/\.exe\b|(?<![\w.])\.\//g, '');
}

/** Text without what differs between two occurrences of one cause: times, ids, lines, machine paths and the system. */
export function essence(text: string, facts?: JobFacts): string {
  return without(LOOSE_NUMBER, text, facts);
}

/** The same, but a number that is no time or id stays. */
export function essenceWithValues(text: string, facts?: JobFacts): string {
  return without(TIME, text, facts);
}

function without(numbers: RegExp, text: string, facts: JobFacts | undefined): string {
  let result = portable(text, facts);
  for (const version of facts?.runtimes.values() ?? []) result = result.replaceAll(version, '0');
  for (const [windows, others] of WINDOWS_WORDING) result = result.replace(windows, others);
  const words = result.replace(EXTRA, '').replace(ID, '0').replace(SYSTEM, 'system').replace(numbers, '0');
  return [words, ...(result.match(TELLING_NUMBER) ?? [])].join(' ').replace(/\s+/g, ' ').trim().toLowerCase();
}
