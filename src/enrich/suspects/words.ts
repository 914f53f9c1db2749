// Source and messages as words, in any language.

const WORD = /[\p{L}_$][\p{L}\d_$]*|\d+(?:\.\d+)?/gu;
const TOKEN = /[\p{L}_$][\p{L}\d_$]*|\d+(?:\.\d+)?|[<>=!&|+*/%^?-]+|\s+|./gu;
const STRING = /"[^"]{0,300}"|`[^`]{0,300}`|(?<![a-z]{2})'[^']{0,300}'/g;
const ASSERTION = /^(?:[Aa]ssert|to(?:Be|Equal|Have|Match|Contain|Throw|Strict)|(?:deep|strict)\w{0,6}Equal)/;
const COMMENT = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|#|$)|<!--|--\s|$)/;

/** Keywords, and words that any message or test has. */
const COMMON = new Set(
  `abstract actual add all and any are args argument arguments array assert assertion async await bool boolean break but
  call can cannot case catch char class code com const constructor context continue could data def default describe dict
  does double elif else end enum equal equals err error errors exception exist exit expect expected export exports extends
  fail failed failure false file final find float for found from fun func function get got has have impl implements import
  index init instanceof int interface invalid into its java key len length let lib line list long main map match message
  method missing mod module must mut name new nil none not null number object org package parameter pass print private
  property protected pub public raise received require result return run self set should src static str string struct
  super switch symbol test tests than that the then this throw throws true try type typeof undefined use used using val
  value values var variable void want was when while will with yield`.split(/\s+/),
);

export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Words, operators, punctuation and spaces, which together make up the text. */
export function tokensOf(text: string): string[] {
  return text.match(TOKEN) ?? [];
}

/** Blank, or only a comment. */
export function isInert(line: string): boolean {
  return COMMENT.test(line);
}

/** How unlikely it is, from 0 to 1, that two texts share a word by chance. */
export function rarityOf(word: string): number {
  if (/^\d/.test(word)) return word.length > 2 ? 0.7 : 0.2;
  if (word.length < 3 || COMMON.has(word.toLowerCase()) || ASSERTION.test(word)) return 0;
  return /[a-z\d][A-Z]|[A-Za-z\d]_[A-Za-z\d]|[A-Z]{2}[a-z]{2}/.test(word) ? 1 : 0.5;
}

/** The plain words inside names, in lower case and without their endings: `testParsesDates` has `pars` and `dat`. */
export function stemsOf(text: string): string[] {
  const words = text.match(/[A-Z]?[a-z]+|[A-Z]{2,20}(?![a-z])/g) ?? [];
  return words.filter(rarityOf).map((word) => word.toLowerCase().replace(/(?<=...)(?:ing|e[ds]?|s)$/, ''));
}

/** The fixed stretches of a line's strings, between the values that are filled in. */
export function phrasesOf(line: string): string[] {
  return (line.match(STRING) ?? [])
    .flatMap((text) => text.slice(1, -1).split(/[$#]?\{[^{}]{0,80}\}|%[\d.]{0,4}[a-z]|\\./))
    .map((phrase) => phrase.trim());
}

export function without<T>(items: Iterable<T>, others: Iterable<T>): Set<T> {
  const left = new Set(items);
  for (const other of others) left.delete(other);
  return left;
}
