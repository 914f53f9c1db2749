import { plural } from '../base/prose.js';
import type { Problem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import { isSetApart } from './labels.js';
import { causeMarkdown } from './markdown-cause.js';
import { blocks, bullets, folded, prose, span } from './markup.js';
import { outlineOf } from './outline/outline.js';
import { tallyOf } from './outline/tally.js';

/** Room for the line that counts the causes, the note on what was left out, and the gaps between blocks. */
const FRAME_BYTES = 250;
const MAX_WARNINGS = 10;
/** Of later causes, and of those that are not the change's, only the answer is in view. */
const CAUSES_IN_VIEW = 3;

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
    const outline = outlineOf(analysis);
    const brief = causeMarkdown(outline, { ...options, detail: 'none' });
    if (!take(sizeOf(brief))) break;
    const detail = index >= CAUSES_IN_VIEW || (index > 0 && isSetApart(analysis)) ? 'folded' : 'shown';
    kept.push({ brief, full: causeMarkdown(outline, { ...options, detail }) });
  }
  const notes = warningsMarkdown(warnings);
  const hasNotes = take(sizeOf(notes));
  const shown = kept.map(({ brief, full }) => (take(sizeOf(full) - sizeOf(brief)) ? full : brief));
  const lostDetail = !hasNotes || kept.some(({ full }, index) => full !== shown[index]);

  const tally = tallyOf(analyses);
  return blocks(
    tally && `This run has **${tally}**.`,
    ...shown,
    hasNotes && notes,
    omissionNote(analyses.length - kept.length, lostDetail),
  );
}

/** What the job summary says when Faultline could deliver nothing. */
export function errorMarkdown({ code, message, hint }: Problem): string {
  return blocks('### Faultline could not analyse this run', prose(message), `**Fix:** ${prose(hint)}`, span(code));
}

export function warningsMarkdown(warnings: readonly Problem[]): string {
  const items = warnings.map(({ message, hint }) => prose(`${message} ${hint}`));
  const label = `${plural(items.length, 'warning')} from Faultline`;
  return items.length === 0 ? '' : folded(label, [bullets(items, MAX_WARNINGS)]);
}

function omissionNote(causes: number, lostDetail: boolean): string {
  if (causes === 0 && !lostDetail) return '';
  const what = causes > 0 ? `${plural(causes, 'more cause')} and some detail` : 'some detail';
  return `> To fit its size limit, this report leaves out ${what}. The JSON report has everything.`;
}

/** A block's bytes, with the blank line after it. */
function sizeOf(block: string): number {
  return Buffer.byteLength(block) + 2;
}
