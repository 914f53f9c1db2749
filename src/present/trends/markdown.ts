import type { Trends } from '../../schema/trends.js';
import { warningsMarkdown } from '../markdown.js';
import { blocks, fenced, link, prose } from '../markup.js';
import { outlineTrends, type Priority, type Table } from './outline.js';
import { dayOf } from './units.js';

const MAX_LABELS = 8;
/** A shorter one gets ticks between the whole numbers. */
const MIN_AXIS = 8;
const CHART = {
  xyChart: { width: 860, height: 220, xAxis: { showTick: false } },
  themeVariables: { xyChart: { plotColorPalette: '#e5534b, #d4a72c' } },
};

/** The report in GitHub's Markdown. Its lists are bounded, so it always fits an issue. */
export function trendsMarkdown(trends: Trends): string {
  const { title, summary, priorities, tables } = outlineTrends(trends);
  return blocks(
    `## ${prose(title)}`,
    prose(summary),
    priorities.length > 0 && blocks('### Worth fixing first', ...priorities.map(priorityItem)),
    trends.runs.failed + trends.runs.flaky > 0 &&
      blocks('### Failed runs (bars) and flaky runs (line) by day', chart(trends)),
    ...tables.map(tableMarkdown),
    warningsMarkdown(trends.warnings),
  );
}

function priorityItem({ title, cause, fix, facts, url }: Priority, index: number): string {
  const lines = [
    `**${link(prose(title), url)}** · ${prose(facts.join(' · '))}`,
    prose(cause),
    `**Fix:** ${prose(fix)}`,
  ];
  return `${index + 1}. ${lines.join('<br>\n   ')}`;
}

/** It holds only numbers and dates, so no log can write into it. */
function chart({ days }: Trends): string {
  const every = Math.ceil(days.length / MAX_LABELS);
  // Mermaid takes equal labels for one day, so the blank ones differ in length.
  const labels = days.map(({ date }, at) => `"${at % every === 0 ? dayOf(date) : '\u200b'.repeat(at)}"`);
  const top = Math.max(MIN_AXIS, ...days.flatMap(({ failed, flaky }) => [failed, flaky]));
  return fenced('mermaid', [
    `%%{init: ${JSON.stringify(CHART)}}%%`,
    'xychart-beta',
    `  x-axis [${labels.join(', ')}]`,
    // Mermaid pads the axis, and would draw a stub for zero if it started there.
    `  y-axis ${top / 25} --> ${top}`,
    `  bar [${days.map(({ failed }) => failed).join(', ')}]`,
    `  line [${days.map(({ flaky }) => flaky).join(', ')}]`,
  ]);
}

function tableMarkdown({ title, headings, rows, more }: Table): string {
  // Even inside a code span, a bar would end the cell.
  const cell = (text: string) => prose(text.replaceAll('|', '¦'));
  const unbroken = (text: string) => text.replaceAll(' ', '\u00a0');
  const lines = [
    [...headings, 'Seen'],
    ['---', ...headings.slice(1).map(() => '--:'), '---'],
    ...rows.map(({ subject, notes, figures, seen, url }) => [
      cell(subject) + (notes.length > 0 ? `<br><sub>${cell(notes.join(' · '))}</sub>` : ''),
      ...figures.map(unbroken),
      link(unbroken(seen), url.replaceAll('|', '%7C')),
    ]),
  ];
  return blocks(
    `### ${title}`,
    lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    more > 0 && `The JSON has ${more} more.`,
  );
}
