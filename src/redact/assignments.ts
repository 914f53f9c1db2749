// Values that are secret because of the name that they are given to.
import { MASK, isHarmless, looksRandom } from './values.js';

/** The word that makes a name look secret, any words after it as in `API_KEY_PROD`, and what parts it from its value. */
const NAME =
  /(token|secret|passw(?:or)?d|passphrase|credentials?|[_-](?:pass|pwd|pat|auth|key_base|key-data|key)|(?:store|key)pass|(?:api|access|account|private|secret)key|"auth|sonar\.login|webhook(?:_url)?)(s?(?:_[a-z\d]{1,20}){0,3})(\\?["']?(?: {0,30}(?:=>|[:=]) {0,8}|[ \t]{1,60}|>))/gi;
const VALUE = /\\?"([^"]{0,2000}?)\\?"|'([^']{0,2000})'|["']?([^\s"']+)/y;
/** In a query, a connection string a list of arguments or XML, the next field starts here. */
const NEXT_FIELD = /[&,;](?:[\w -]{1,40}[=:]|$)|[)}\]]{1,4}[,;]?$|<\/\w/;
/** Keys that look things up, or are meant to be known. */
const PUBLIC_KEY = /(?:cache|primary|foreign|public|restore|partition|sort|project|idempotency|host|gpg)[_-]key$/i;
const SECRET_KEY = /(?:api|access|account|private|secret|signing|license|encryption|master|deploy)[_-]key$/i;
/** A word after which a name is about a secret, and does not hold one. */
const ABOUT_A_SECRET =
  /_(?:id|name|url|uri|endpoint|file|path|dir|type|version|arn|ref|alias|prefix|header|fingerprint|hash|sha\d*|expir[a-z]*)s?(?:_|$)/i;

const MAX_NAME_CHARS = 60;
/** A longer value that proved ordinary is not searched for names of its own, which keeps the search linear. */
const MAX_RESCANNED_CHARS = 200;

interface Assignment {
  name: string;
  /** What follows the secret-looking word in the name. */
  suffix: string;
  separator: string;
  value: string;
  isQuoted: boolean;
  /** Nothing else is on the line, as in an `env:` block. */
  fillsLine: boolean;
  /** Where the value starts. */
  at: number;
}

export function maskAssignments(line: string): string {
  let masked = '';
  let copiedTo = 0;
  for (const { at, value } of secretsIn(line)) {
    masked += line.slice(copiedTo, at) + MASK;
    copiedTo = at + value.length;
  }
  return masked + line.slice(copiedTo);
}

/** The values in a line that are secret, and distinct enough to be hidden wherever else they turn up. */
export function assignedSecrets(line: string): string[] {
  return secretsIn(line)
    .map(({ value }) => value)
    .filter(looksRandom);
}

function secretsIn(line: string): Assignment[] {
  const secrets: Assignment[] = [];
  NAME.lastIndex = 0;
  for (let match = NAME.exec(line); match; match = NAME.exec(line)) {
    const assignment = assignmentAt(line, match);
    if (!assignment) continue;
    const secret = isSecret(assignment);
    if (secret) secrets.push(assignment);
    // The suffix may hold a secret-looking word of its own, as in `secret_key`.
    if (!secret && assignment.suffix !== '') NAME.lastIndex = match.index + 1;
    else if (secret || assignment.value.length > MAX_RESCANNED_CHARS)
      NAME.lastIndex = assignment.at + assignment.value.length;
  }
  return secrets;
}

function assignmentAt(line: string, match: RegExpExecArray): Assignment | undefined {
  const { 0: whole, 1: ending = '', 2: suffix = '', 3: separator = '', index } = match;
  VALUE.lastIndex = index + whole.length;
  const [written, doubleQuoted, singleQuoted, bare = ''] = VALUE.exec(line) ?? [];
  if (written === undefined) return undefined;
  const quoted = doubleQuoted ?? singleQuoted;
  const start = startOfName(line, index);
  return {
    name: line.slice(start, index) + ending,
    suffix,
    separator: separator.replace(/^\\?["']/, ''),
    value: quoted ?? bare.split(NEXT_FIELD, 1).join(''),
    isQuoted: quoted !== undefined,
    fillsLine: VALUE.lastIndex === line.length && start <= line.search(/\S/),
    at: index + whole.length + (/^\\?["']/.exec(written)?.[0].length ?? 0),
  };
}

function startOfName(line: string, end: number): number {
  let start = end;
  while (end - start < MAX_NAME_CHARS && /[\w-]/.test(line.charAt(start - 1))) start--;
  return start;
}

/** `API_TOKEN=word` holds a secret whatever the word, while `Unexpected token: word` is a message. */
function isSecret({ name, suffix, separator, value, isQuoted, fillsLine }: Assignment): boolean {
  const isOption = name.startsWith('--');
  const isVariable = name === name.toUpperCase();
  const isPassword = /pass(?:w(?:or)?d|phrase)$/i.test(name);
  if (isHarmless(value)) return false;
  if (suffix !== '' && (!isVariable || ABOUT_A_SECRET.test(suffix))) return false;
  // A table, a `.netrc` or XML. Prose has this form too, so the value has to speak for itself.
  const isLoose = separator === '>' || (separator.trim() === '' && !isOption);
  if (isLoose && !(isPassword || (isVariable && separator !== ' ') || /(?:store|key)pass$/.test(name))) return false;
  if (/[_-]key$/i.test(name) && !SECRET_KEY.test(name))
    return isVariable && !PUBLIC_KEY.test(name) && looksRandom(value);
  if (looksRandom(value)) return true;
  if (isLoose || suffix !== '') return false;
  // What is left is a word or a number: a count of tests, say, or an argument named after its parameter.
  if (/[_-](?:pass|auth)$/i.test(name) ? !isVariable || value.length < 6 : value === name) return false;
  if (separator === '=') return isVariable || isOption || isPassword;
  if (separator === ' ') return isPassword && !isQuoted && /\W|\d/.test(value) && !value.startsWith('-');
  return (isVariable || isPassword) && (isQuoted || (fillsLine && separator.startsWith(':')));
}
