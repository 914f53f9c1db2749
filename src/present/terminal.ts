import type { Analysis } from '../schema/analysis.js';
import type { Report } from '../schema/report.js';
import { commandFree, oneLine } from './harmless.js';
import { isSetApart, placeName } from './labels.js';
import { outlineOf } from './outline/outline.js';
import type { Block, Field, Inline, Line } from './outline/parts.js';
import { tallyOf } from './outline/tally.js';
import { painter, type Paint } from './paint.js';

const LABEL_WIDTH = 12;

/** The report for a person at a terminal. It ends in a newline. */
export function terminalReport({ analyses }: Report, { color }: { color: boolean }): string {
  const paint = painter(color);
  if (analyses.length === 0) return `${paint('green', 'No failures.')}\n`;
  const causes = analyses.map((analysis) => causeLines(analysis, paint).map(commandFree).join('\n'));
  const tally = tallyOf(analyses);
  return `${[...causes, ...(tally ? [paint('bold', tally)] : [])].join('\n\n')}\n`;
}

function causeLines(analysis: Analysis, paint: Paint): string[] {
  const { title, place, cause, answer, exhibits, facts, patch, details, assessment } = outlineOf(analysis);
  const kind = [analysis.failure_type, analysis.subtype].filter(Boolean).join('/');
  const blocks: Block[] = [
    ...answer,
    ...exhibits,
    ...(patch ? [{ kind: 'diff' as const, caption: [patch.label], lines: patch.lines }] : []),
    { kind: 'fields', fields: [...facts, ...details] },
  ];
  const body = [
    oneLine(cause),
    ...blocks.flatMap((block) => blockLines(block, paint)),
    '',
    paint('dim', oneLine([kind, ...assessment].join(' · '))),
  ];
  const mark = isSetApart(analysis) ? paint('yellow', '○') : paint('red', '✖');
  return [
    `${mark} ${paint('bold', title)}${place ? ` in ${paint('cyan', plain([{ place }]))}` : ''}`,
    ...body.map((line) => line && `  ${line}`),
  ];
}

/** After a blank line, unless it has no caption and so belongs to the block before it. */
function blockLines(block: Block, paint: Paint): string[] {
  if (block.kind === 'fields')
    return block.fields.flatMap((each, at) => [...(at === 0 ? [''] : []), ...fieldLines(each, paint)]);
  const caption = block.caption ? ['', paint('dim', plain(block.caption))] : [];
  if (block.kind === 'table') return [...caption, ...columns(block.rows.map((row) => row.map(plain)))];
  const lines = block.lines.map(oneLine).map((line) => (block.kind === 'diff' ? paintDiff(line, paint) : line));
  return [...caption, ...lines.map((line) => `${paint('dim', '│')} ${line}`)];
}

function fieldLines({ label, lines }: Field, paint: Paint): string[] {
  return lines.map((line, at) => paint('bold', (at === 0 ? label : '').padEnd(LABEL_WIDTH)) + plain(line));
}

function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widthOf(column)))
      .join('  ')
      .trimEnd(),
  );
}

function plain(line: Line): string {
  return oneLine(line.map(textOf).join(''));
}

function textOf(part: Inline): string {
  if (typeof part === 'string') return part;
  if ('code' in part) return part.code;
  if ('place' in part) return placeName(part.place);
  return part.url ? `${part.text} (${part.url})` : part.text;
}

function paintDiff(line: string, paint: Paint): string {
  if (/^(?:--- |\+\+\+ |@@|diff )/.test(line)) return paint('dim', line);
  if (line.startsWith('+')) return paint('green', line);
  return line.startsWith('-') ? paint('red', line) : line;
}
