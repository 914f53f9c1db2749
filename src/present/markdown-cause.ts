import type { Location } from '../schema/analysis.js';
import { placeName } from './labels.js';
import { blocks, bullets, fenced, folded, link, prose, span, table } from './markup.js';
import type { Block, Field, Inline, Line, Outline } from './outline/parts.js';

export interface CauseOptions {
  /** Its place in a report with several causes. */
  number?: number | undefined;
  /** The web address of the analysed commit's files, such as `https://github.com/o/r/blob/<sha>`. */
  filesUrl?: string | undefined;
  /** Whether the failure itself is in view, opens on a click, or is left out along with every other detail. */
  detail: 'shown' | 'folded' | 'none';
}

/** One cause in Markdown. What is in view reads in a few seconds, and the rest is folded. */
export function causeMarkdown(outline: Outline, { number, filesUrl, detail }: CauseOptions): string {
  const { title, place, patch, details } = outline;
  const line = (parts: Line) => parts.map((part) => inline(part, filesUrl)).join('');
  const draw = (block: Block) => blockMarkdown(block, line);
  const exhibits = outline.exhibits.map(draw);
  const sections = details.map(({ label, lines }) =>
    blocks(details.length > 1 && `**${label}**`, bullets(lines.map(line))),
  );
  return blocks(
    `### ${number ? `${number}. ` : ''}${title}${place ? ` in ${placeLink(place, filesUrl)}` : ''}`,
    prose(outline.cause),
    ...outline.answer.filter(({ kind }) => detail !== 'none' || kind === 'fields').map(draw),
    ...{ shown: exhibits, folded: [folded('The failure', exhibits)], none: [] }[detail],
    fieldsMarkdown(outline.facts, line),
    detail !== 'none' && patch && folded(patch.label, [fenced('diff', patch.lines)]),
    // The label lists what is inside, so that nobody opens it in vain.
    detail !== 'none' && folded(details.map(({ label }) => label).join(' · '), sections),
    `<sub>${prose(outline.assessment.join(' · '))}</sub>`,
  );
}

function blockMarkdown(block: Block, line: (parts: Line) => string): string {
  if (block.kind === 'fields') return fieldsMarkdown(block.fields, line);
  const body =
    block.kind === 'table'
      ? table(
          block.head,
          block.rows.map((row) => row.map(line)),
        )
      : fenced(block.kind === 'log' ? 'text' : 'diff', block.lines);
  return blocks(block.caption && `${line(block.caption)}:`, body);
}

function fieldsMarkdown(fields: readonly Field[], line: (parts: Line) => string): string {
  return fields.map(({ label, lines }) => `**${label}:** ${lines.map(line).join(' ')}`).join('<br>\n');
}

function inline(part: Inline, filesUrl: string | undefined): string {
  if (typeof part === 'string') return spaced(part);
  if ('code' in part) return span(part.code);
  return 'place' in part ? placeLink(part.place, filesUrl) : link(prose(part.text), withoutBacklink(part.url));
}

/** Prose that keeps the punctuation and the spaces by which it joins its neighbours. */
function spaced(text: string): string {
  const [joint = ''] = /^[.,:]? /.exec(text) ?? [];
  const rest = text.slice(joint.length);
  return joint + prose(rest) + (rest.endsWith(' ') ? ' ' : '');
}

function placeLink(place: Pick<Location, 'file' | 'line'>, filesUrl: string | undefined): string {
  // Through bytes, because encodeURIComponent throws on half a surrogate pair.
  const path = Buffer.from(place.file).toString().split('/').map(encodeURIComponent).join('/');
  return link(span(placeName(place)), filesUrl && `${filesUrl}/${path}${place.line ? `#L${place.line}` : ''}`);
}

/** A comment's link to an issue leaves a note on that issue, unless it goes through this host. */
function withoutBacklink(url: string | null | undefined): string | undefined {
  return url?.replace(/^https:\/\/github\.com\/(?=[^/]+\/[^/]+\/(?:issues|pull)\/)/, 'https://redirect.github.com/');
}
