// Tells a credential from the other things that stand where one might.

export const MASK = '***';

/** Shorter values would hide ordinary words and numbers. */
export const MIN_RANDOM_LENGTH = 8;

/** A mask, the rest of an operator, or a well-formed reference: `$TOKEN`, `${S3_KEY}`, `$(cat key)`, `%TOKEN%`. */
const REFERENCE =
  /^(?:\*\*\*|[=:`]|%\w+%|%s| >|\{\{|\\?\$(?:\{\{|\{[A-Za-z_][\w.]*[}:]|\([a-z]+$|(?:env:)?(?:[A-Z_][A-Z\d_]*|[A-Za-z_]+\d?|\d)(?:$|[/:@\\]|[.,;)}\]]+$)))/;
/** `<token>`, `[REDACTED]`, or the start of a structure. A password that starts with a bracket has more than words. */
const PLACEHOLDER = /^\$?[<{[(][A-Za-z_ .,:;=/\\*<>{}[\]()-]*$/;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/;
const STATE =
  /^(?:true|false|null|nil|none|undefined|read|write|yes|no|empty|unset|set|missing|required|invalid|string)\W?$/i;
const VERSION = /^[v^~<>]?=?\d{1,4}\.\d{1,4}(?![a-z\d])/i;
const PATH = /^(?:\.{1,2}\/|~\/|\/[a-z_]+\/|\/Users\/|[A-Za-z]:[\\/])/;
const FILE_NAME = /\.[a-z]{1,5}(?::\d+){0,2}\W?$/;
const FIELDS = /^[A-Za-z_]+(?:\.[A-Za-z_]+)+\W?$/;
/** A call or an index, as far as its first space or quote. */
const CALL = /^[A-Za-z_][\w.]*[([](?:[\w.,=$()[\]]{0,200}(?:[()[\],;=]|\.[a-z_]{1,40}))?$/;
const NOT_LOOKED_INTO = [REFERENCE, PLACEHOLDER, VARIABLE_NAME, STATE, VERSION, PATH, FIELDS];

/** Whether a value says where a secret is, or whether it is set, and so gives nothing away. */
export function isHarmless(value: string): boolean {
  if (value === '' || NOT_LOOKED_INTO.some((pattern) => pattern.test(value))) return true;
  return CALL.test(value) && isMadeOfWords(value);
}

/** Whether a value is unlike a word, a sentence, a file or a piece of code. */
export function looksRandom(value: string): boolean {
  if (value.length < MIN_RANDOM_LENGTH || isHarmless(value) || /\s/.test(value) || FILE_NAME.test(value)) return false;
  const mixesLettersAndDigits = /[A-Za-z]/.test(value) && /\d/.test(value);
  const isLongAndWordless = value.length >= 20 && !/[_.]|[a-z]{7}/.test(value);
  const mixesCases = /[a-z][A-Z]{2}/.test(value) && !/[a-z]{4}/.test(value);
  return mixesLettersAndDigits || mixesCases || isLongAndWordless;
}

/** A quick test that spares most lines the slow ones: few names have a digit between letters, or capitals this close. */
export function mayHoldRandomText(line: string): boolean {
  return /[A-Za-z]\d{1,30}[A-Za-z]|[a-z_-][A-Z][A-Z\d]|[a-z_][A-Z][a-z][A-Z]|\d{12}/.test(line);
}

/** The stricter test, for places where labels such as `frontend-v2` are commoner than secrets. */
export function looksGenerated(value: string): boolean {
  return looksRandom(value) && !isMadeOfWords(value);
}

/** Whether most of a value is whole words. In generated text, a run of letters mostly comes after a digit. */
function isMadeOfWords(value: string): boolean {
  const words =
    value.match(
      /(?<![a-z\d])[a-z]{3,}|[a-z]{6,}|(?<![A-Za-z\d])[A-Z]{6,}|[A-Z][a-z]{3,}|(?<![A-Za-z\d])[A-Z]{3,}(?![a-z\d])/g,
    ) ?? [];
  return words.join('').length * 2 >= value.replace(/[\W_]/g, '').length;
}
