// Tells a credential from the other things that stand where one might.

export const MASK = '***';

/** Shorter values would hide ordinary words and numbers. */
export const MIN_RANDOM_LENGTH = 8;

/** A reference to a secret, or a mask, rather than the secret: `$TOKEN`, `<token>`, `%TOKEN%`, `***`. */
const REFERENCE = /^(?:[<{[(=:`]|\\?\$(?:[{(]|[A-Za-z_][A-Za-z_:]*\d?(?!\w))|%\w+%|%s|\*\*\*)/;
const VARIABLE_NAME = /^[A-Z]+(?:_[A-Z]+)+$/;
const STATE =
  /^(?:true|false|null|nil|none|undefined|read|write|yes|no|empty|unset|set|missing|required|invalid|string)\W?$/i;
const PATH = /^(?:\.{1,2}\/|~\/|\/[a-z_]+\/|\/Users\/|[A-Za-z]:[\\/])/;
const FILE_NAME = /\.[a-z]{1,5}(?::\d+){0,2}\W?$/;
/** A call, an index, or a chain of fields such as `self.token`. */
const CODE = /^[A-Za-z_][\w.]*[([]|^[A-Za-z_]+(?:\.[A-Za-z_]+)+\W?$/;

/** Whether a value says where a secret is, or whether it is set, and so gives nothing away. */
export function isHarmless(value: string): boolean {
  return value === '' || [REFERENCE, VARIABLE_NAME, STATE, PATH, CODE].some((pattern) => pattern.test(value));
}

/** Whether a value is unlike a word, a sentence, a file or a piece of code. */
export function looksRandom(value: string): boolean {
  if (value.length < MIN_RANDOM_LENGTH || isHarmless(value) || /\s/.test(value) || FILE_NAME.test(value)) return false;
  const mixesLettersAndDigits = /[A-Za-z]/.test(value) && /\d/.test(value);
  const isLongAndWordless = value.length >= 20 && !/[_.]|[a-z]{7}/.test(value);
  const mixesCases = /[a-z][A-Z]{2}/.test(value) && !/[a-z]{4}/.test(value);
  return mixesLettersAndDigits || mixesCases || isLongAndWordless;
}
