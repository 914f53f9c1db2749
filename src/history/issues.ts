import { clip } from '../base/clip.js';
import { unique } from '../base/lists.js';
import type { Candidate } from '../model/candidate.js';
import type { Cause } from '../model/cause.js';
import { MAX_EVIDENCE_CHARS } from '../schema/analysis.js';
import { typeOf } from '../schema/taxonomy.js';
import type { RunApi } from '../sources/run/api.js';

/** One search holds at most 256 characters of terms. */
const MAX_PHRASES = 4;
const MAX_PHRASE_CHARS = 55;
/** Anything shorter, such as `test_add` or "Build failed", turns up in unrelated issues. */
const MIN_CHARS = { test: 12, headline: 30 };
const MAX_ISSUES = 3;
/** What would differ in someone else's copy of the line (a path, a position, a masked value), or end the quoting. */
const BREAK = /(?<!\S)[^\s/\\]{0,200}[/\\]\S*|:\d+|\*\*\*|["…]/;

/** Adds the open issues that quote a cause's error or test. One search serves all causes. */
export async function withRelatedIssues(api: RunApi, causes: readonly Cause[]): Promise<Cause[]> {
  const quotes = causes.map(({ failures }) => quoteOf(failures[0]));
  const phrases = unique(quotes.flatMap((quote) => (quote ? searchPhrase(quote) : []))).slice(0, MAX_PHRASES);
  const issues = phrases.length > 0 ? await api.searchIssues(phrases) : [];

  return causes.map((cause, index) => {
    const quote = quotes[index];
    const related = issues
      .filter(({ title, body }) => quote !== undefined && holds(`${title} ${body}`, quote))
      .slice(0, MAX_ISSUES)
      .map(({ number, title, url }) => ({ number, title: clip(title, 200), url }));
    return related.length > 0 ? { ...cause, relatedIssues: related } : cause;
  });
}

function quoteOf({ subtype, evidence: [headline], test }: Candidate): string | undefined {
  if (typeOf(subtype) === 'unknown_error') return undefined;
  // Many tests fail with the same words, so for a test only its name counts.
  const quote =
    test === undefined
      ? longestPart(headline.text.slice(0, MAX_EVIDENCE_CHARS))
      : longestPart(test.name.split('::').at(-1) ?? '');
  return quote.length >= MIN_CHARS[test === undefined ? 'headline' : 'test'] ? quote : undefined;
}

function longestPart(text: string): string {
  const parts = text.split(BREAK).map((part) =>
    part
      .replace(/\s+/g, ' ')
      .replace(/^[\s:-]+/, '')
      .trim(),
  );
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** The end of a message is where it names things. */
function searchPhrase(quote: string): string {
  if (quote.length <= MAX_PHRASE_CHARS) return quote;
  const end = quote.slice(-MAX_PHRASE_CHARS);
  return end.slice(end.indexOf(' ') + 1);
}

/** Whether the text has the quote, and not merely the start of a longer name. */
function holds(text: string, quote: string): boolean {
  const [, ...rests] = text.replace(/\s+/g, ' ').toLowerCase().split(quote.toLowerCase());
  return rests.some((rest) => !/^\w/.test(rest));
}
