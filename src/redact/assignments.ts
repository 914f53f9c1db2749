// Values that are secret because of the name that they are given to.
import { maskSpans, valueAt, type Span } from './spans.js';
import { isHarmless, looksGenerated, looksRandom } from './values.js';

/** The word that makes a name look secret, and any words after it as in `API_KEY_PROD`. */
const NAME =
  /(?<ending>token|secret|passw(?:or)?d|passphrase|credentials?|pwd|[_-](?:pass|pat|auth|key_base|key-data|key)|(?:store|key)pass|(?:api|access|account|private|secret|signing|license|encryption|master)\.?key|\b(?:auth|pass)(?=\\?["']|=|: ["'])|sonar\.login|identified by|webhook(?:_url)?)(?<suffix>s?(?:_[a-z\d]{1,20}){0,3})(?![a-z\d])/gi;
/** What parts a name from its value: the field `value` of a pair, the comma of a list, a sign, or only space. */
const SEPARATOR =
  /\\?["']?(?:(?<pair>[, ]{1,3}\\?["']?(?:parameter)?value\\?["']? ?(?:=>|[:=]) ?)|(?<list>, |,(?=\\?["']))|(?<sign> {0,30}(?:=>|:=|[:=]) {0,8})(?:(?:\[\]string\{|\[|b|Some\()(?=\\?["']))?|(?<space>[ \t]{1,60}|>))/iy;
/** The two halves of a pair that YAML or indented JSON puts on two lines. */
const NAME_FIELD = /\b(?:name|key)"?: "?([\w.-]{1,100})"?,?$/i;
const VALUE_FIELD = /\bvalue"?: /i;
/** In a query, a connection string a list of arguments or XML, the next field starts here. */
const NEXT_FIELD = /[&,;](?:[\w -]{1,40}[=:]|$)|[)}\]]{1,4}[,;]?$|<\/\w/;
/** Keys that look things up, or are meant to be known. */
const PUBLIC_KEY = /(?:cache|primary|foreign|public|restore|partition|sort|project|idempotency|host|gpg)[_-]key$/i;
const SECRET_KEY = /(?:api|access|account|private|secret|signing|license|encryption|master|deploy)[_-]key$/i;
/** A word after which a name is about a secret, and does not hold one. */
const ABOUT_A_SECRET =
  /_(?:id|name|url|uri|endpoint|file|path|dir|type|version|arn|ref|alias|prefix|header|fingerprint|hash|sha\d*|expir[a-z]*)s?(?:_|$)/i;

/** What a sentence about an option goes on with, as in `Using --password via the CLI`. */
const PROSE = /^(?:[a-z]{1,5}|(?:option|argument|parameter|switch|require|instead|cannot|should|without)[sd]?)\W?$|^-/i;

const MAX_NAME_CHARS = 60;
const MAX_LABEL_CHARS = 24;
/** A longer value that proved ordinary is not searched for names of its own, which keeps the search linear. */
const MAX_RESCANNED_CHARS = 200;

interface Assignment extends Span {
  name: string;
  /** What follows the secret-looking word in the name. */
  suffix: string;
  separator: string;
  isQuoted: boolean;
  /** Nothing else is on the line, as in an `env:` block. */
  fillsLine: boolean;
}

export function maskAssignments(line: string): string {
  return maskSpans(line, secretsIn(line));
}

/** Masks the value of a pair whose secret-looking name is on the line before. */
export function maskPairedValue(line: string, previous: string): string {
  const field = VALUE_FIELD.exec(line);
  const name = field && NAME_FIELD.exec(previous)?.[1];
  if (!field || !name) return line;
  const start = field.index + field[0].length;
  return line.slice(0, start) + maskAssignments(`${name}=${line.slice(start)}`).slice(name.length + 1);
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
    const secret = assignment !== undefined && isSecret(assignment);
    if (secret) secrets.push(assignment);
    // The suffix may hold a secret-looking word of its own, as in `secret_key`.
    if (!secret && match.groups?.suffix) NAME.lastIndex = match.index + 1;
    else if (assignment && (secret || assignment.value.length > MAX_RESCANNED_CHARS))
      NAME.lastIndex = assignment.at + assignment.value.length;
  }
  return secrets;
}

function assignmentAt(line: string, { 0: whole, index, groups }: RegExpExecArray): Assignment | undefined {
  const { ending = '', suffix = '' } = groups ?? {};
  SEPARATOR.lastIndex = index + whole.length;
  const separator = SEPARATOR.exec(line);
  const written = separator && valueAt(line, SEPARATOR.lastIndex);
  if (!separator || !written) return undefined;
  const { pair, list, sign, space = '' } = separator.groups ?? {};
  const start = startOfName(line, index);
  // `io.jsonwebtoken:jjwt-api` and `acme/token:v2` name a package and an image.
  const isCoordinate = separator[0] === ':' && /[./:@]/.test(line.charAt(start - 1)) && !written.isQuoted;
  if (isCoordinate && !looksGenerated(written.value.split(':', 1).join(''))) return undefined;
  // A working directory, unlike a connection string's `Pwd`.
  if (/^pwd$/i.test(ending) && (written.value.startsWith('/') || space !== '')) return undefined;
  const isWhole = written.isQuoted || isHarmless(written.value);
  return {
    name: line.slice(start, index) + ending,
    suffix,
    separator: pair ? '=' : list ? ',' : (sign ?? space),
    value: isWhole ? written.value : written.value.split(NEXT_FIELD, 1).join(''),
    isQuoted: written.isQuoted,
    fillsLine: written.end === line.length && start <= line.search(/\S/),
    at: written.at,
  };
}

function startOfName(line: string, end: number): number {
  let start = end;
  while (end - start < MAX_NAME_CHARS && /[\w-]/.test(line.charAt(start - 1))) start--;
  return start;
}

/** `API_TOKEN=word` holds a secret whatever the word, while `Unexpected token: word` is a message. */
function isSecret(assignment: Assignment): boolean {
  const { name, suffix, separator, value } = assignment;
  if (isHarmless(value)) return false;
  if (/^https?:\/\//.test(value) && !isVariable(name) && !/webhook/i.test(name)) return false;
  if (suffix !== '' && (!isVariable(name) || ABOUT_A_SECRET.test(suffix))) return false;
  if (/[_-]key$/i.test(name) && !SECRET_KEY.test(name))
    return isVariable(name) && !PUBLIC_KEY.test(name) && looksGenerated(value);
  return /[:=]/.test(separator) ? isAssignedSecret(assignment) : isAdjacentSecret(assignment);
}

function isAssignedSecret({ name, suffix, separator, value, isQuoted, fillsLine }: Assignment): boolean {
  const isMessage = /^(?:token|secret)$/i.test(name) && separator.startsWith(':') && !isQuoted && !fillsLine;
  if (isMessage && value.length < MAX_LABEL_CHARS) return looksGenerated(value);
  if (looksRandom(value)) return true;
  if (suffix !== '') return false;
  // What is left is a word or a number: a count of tests, say, or an argument named after its parameter.
  if (/(?:^|[_-])(?:pass|auth)$/i.test(name) ? !isVariable(name) || value.length < 6 : value === name) return false;
  const isTelling = isVariable(name) || isPassword(name);
  if (separator === '=') return isTelling || isOption(name);
  return isTelling && (isQuoted || (fillsLine && separator.startsWith(':')));
}

/** Arguments, a list, a table, SQL or XML. Prose has this form too, so the name or the value has to speak for itself. */
function isAdjacentSecret({ name, suffix, separator, value, isQuoted }: Assignment): boolean {
  if (isOption(name)) {
    if (value.startsWith('--')) return false;
    if (separator === ',') return isQuoted || looksGenerated(value);
    return looksRandom(value) || (isPassword(name) && (isQuoted || !PROSE.test(value)));
  }
  if (separator === ',') return isQuoted && looksGenerated(value);
  if (/^(?:PASSWORD|IDENTIFIED BY)$/.test(name) && isQuoted) return true;
  if (isPassword(name) || (isVariable(name) && separator !== ' ')) return looksRandom(value);
  const isCompound = /^[_a-z].*(?:[_-][a-z]|[A-Z])/.test(name) || separator === '>';
  return isCompound && suffix === '' && /^[\w+/=-]{16}/.test(value) && looksGenerated(value);
}

const isOption = (name: string) => name.startsWith('--');
const isVariable = (name: string) => name === name.toUpperCase();
const isPassword = (name: string) => /(?:pass(?:w(?:or)?d|phrase)|pwd|(?:store|key)pass)$/i.test(name);
