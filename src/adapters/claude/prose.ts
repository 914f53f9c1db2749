import type { Redactor } from '../../redact/redactor.js';
import { clip } from '../../base/clip.js';

const MAX_CHARS = 600;
/** Text is cut to this before the patterns run, and after redaction. */
const MAX_RAW_CHARS = 4000;

const IMAGE = /!\[[^\]]{0,300}\]\([^)]{0,2000}\)/g;
const LINK = /\[([^\]]{0,300})\]\([^)]{0,2000}\)/g;
const ADDRESS = /(?:\b[a-z]{2,20})?:\/\/[^\s`]*|\b(?:www\.|mailto:)[^\s`]*/gi;
/** A mention, an issue's number, HTML, or what is left of a link. As code, each is only text. */
const ACTIVE_WORD = /[@<[\]\\]|&#?\w{1,30};|#\d|GH-\d/i;
/** `std::vector` and `tests/a.py::test` are names, not commands. */
const COMMAND_START = /(?<![\w>):])::+/g;

/** A model's prose as one redacted line, whose only markup is code spans: no link, image, mention or command. */
export function plainProse(text: string, redactor: Redactor): string {
  // Invisible characters go first, since they could hide a secret or an address from the patterns.
  const visible = redactor.text(text.replace(/\p{Cf}/gu, '')).replace(/[\s\p{Cc}]+/gu, ' ');
  const unlinked = clip(visible, MAX_RAW_CHARS).replace(IMAGE, '').replace(LINK, '$1');
  return clip(unlinked.trim(), MAX_CHARS)
    .split(/(`[^`]{1,600}`)/)
    .map((part, index) => (index % 2 === 1 ? part : inertWords(part)))
    .join('')
    .replaceAll('``', '')
    .replace(ADDRESS, '(link removed)')
    .replace(COMMAND_START, ': :')
    .replaceAll('##[', '## [');
}

function inertWords(text: string): string {
  return text
    .replaceAll('`', "'")
    .replace(/(?<!\*)\*\*(?!\*)/g, '')
    .replace(/\S+/g, (word) => (ACTIVE_WORD.test(word) ? `\`${word}\`` : word));
}

/** The words that prose quotes as code. */
export function quotedWords(prose: string): string[] {
  return prose.split('`').flatMap((part, index) => (index % 2 === 1 ? (part.match(/\w{3,}/g) ?? []) : []));
}
