import { plural } from '../base/prose.js';
import type { Problem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import { causeMarkdown } from './cause.js';
import { blocks, bullets, folded, prose, span } from './markup.js';

/** Room for the line that counts the causes, the note on what was left out, and the gaps between blocks. */
const FRAME_BYTES = 250;
const MAX_WARNINGS = 10;

export interface MarkdownOptions {
  maxBytes: number;
  /** The web address of the analysed commit's files. */
  filesUrl?: string | undefined;
  warnings?: readonly Problem[] | undefined;
}

/**
 * The report in GitHub's Markdown. To fit `maxBytes` it drops detail, and then whole causes from the end, and says so.
 * It never cuts text, which could leave a fence open.
 */
export function markdownReport({ analyses }: Report, { maxBytes, filesUrl, warnings = [] }: MarkdownOptions): string {
  if (analyses.length === 0) return 'No failures.';
  let room = maxBytes - FRAME_BYTES;
  const take = (bytes: number) => {
    if (bytes > room) return false;
    room -= bytes;
    return true;
  };

  const kept = [];
  for (const [index, analysis] of analyses.entries()) {
    const options = { number: analyses.length > 1 ? index + 1 : undefined, filesUrl };
    const brief = causeMarkdown(analysis, { ...options, brief: true });
    if (!take(sizeOf(brief))) break;
    kept.push({ brief, full: causeMarkdown(analysis, { ...options, brief: false }) });
  }
  const notes = warningsMarkdown(warnings);
  const hasNotes = take(sizeOf(notes));
  const shown = kept.map(({ brief, full }) => (take(sizeOf(full) - sizeOf(brief)) ? full : brief));
  const lostDetail = !hasNotes || kept.some(({ full }, index) => full !== shown[index]);

  return blocks(
    analyses.length > 1 && `This run has **${analyses.length} separate failures**.`,
    ...shown,
    hasNotes && notes,
    omissionNote(analyses.length - kept.length, lostDetail),
  );
}

/** What the job summary says when Faultline could deliver nothing. */
export function errorMarkdown({ code, message, hint }: Problem): string {
  return blocks('### Faultline could not analyse this run', prose(message), `**Fix:** ${prose(hint)}`, span(code));
}

function warningsMarkdown(warnings: readonly Problem[]): string {
  const items = warnings.map(({ message, hint }) => prose(`${message} ${hint}`));
  const label = `${plural(items.length, 'warning')} from Faultline`;
  return items.length === 0 ? '' : folded(label, [bullets(items, MAX_WARNINGS)]);
}

function omissionNote(causes: number, lostDetail: boolean): string {
  if (causes === 0 && !lostDetail) return '';
  const what = causes > 0 ? `${plural(causes, 'more cause')} and some detail` : 'some detail';
  return `> To fit GitHub's size limit, this report leaves out ${what}. The \`report-file\` output has everything.`;
}

/** A block's bytes, with the blank line after it. */
function sizeOf(block: string): number {
  return Buffer.byteLength(block) + 2;
}
