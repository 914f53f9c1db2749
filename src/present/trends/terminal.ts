import type { Trends } from '../../schema/trends.js';
import { commandFree, oneLine } from '../harmless.js';
import { painter, type Paint } from '../paint.js';
import { outlineTrends, type Priority, type Table } from './outline.js';
import { dayOf } from './units.js';

const BARS = '▁▂▃▄▅▆▇█';

/** The report for a person at a terminal. It ends in a newline. */
export function trendsText(trends: Trends, { color }: { color: boolean }): string {
  const paint = painter(color);
  const { title, summary, priorities, tables } = outlineTrends(trends);
  const sections = [
    [paint('bold', oneLine(title)), oneLine(summary)],
    ...priorities.map((priority, index) => priorityLines(priority, index, paint)),
    trends.runs.total > 0 ? sparklines(trends, paint) : [],
    ...tables.map((table) => tableLines(table, paint)),
  ];
  const filled = sections.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.map(commandFree).join('\n')).join('\n\n')}\n`;
}

function priorityLines({ title, cause, fix, facts, url }: Priority, index: number, paint: Paint): string[] {
  return [
    `${index + 1}. ${paint('bold', oneLine(title))}`,
    `   ${paint('cyan', oneLine(facts.join(' · ')))}`,
    `   ${oneLine(cause)}`,
    `   ${paint('bold', 'Fix:')} ${oneLine(fix)}`,
    ...(url ? [`   ${paint('dim', oneLine(url))}`] : []),
  ];
}

function sparklines({ days, window }: Trends, paint: Paint): string[] {
  const line = (label: string, key: 'total' | 'failed' | 'flaky') => {
    const most = Math.max(...days.map((day) => day[key]));
    const bars = days.map((day) =>
      day[key] === 0 ? '·' : BARS.charAt(Math.ceil((day[key] / most) * BARS.length) - 1),
    );
    const peak = most > 0 ? paint('dim', `  up to ${most}`) : '';
    return `  ${label.padEnd(8)}${paint(key === 'total' ? 'cyan' : 'red', bars.join(''))}${peak}`;
  };
  return [
    paint('bold', `By day, ${dayOf(window.from)} to ${dayOf(window.to)}`),
    line('Runs', 'total'),
    line('Failed', 'failed'),
    line('Flaky', 'flaky'),
  ];
}

/** The subject comes last, where its length disturbs no column. */
function tableLines({ title, headings: [subject, ...figures], rows, more }: Table, paint: Paint): string[] {
  const all = [
    [...figures, 'Seen', subject],
    ...rows.map((row) => [...row.figures, row.seen, [row.subject, ...row.notes].join(' · ')]),
  ];
  const widths = [...figures, 'Seen'].map((_, at) => Math.max(...all.map((cells) => cells[at]?.length ?? 0)));
  const [head = '', ...body] = all.map((cells) =>
    oneLine(['', ...cells.map((text, at) => text.padEnd(widths[at] ?? 0))].join('  ')),
  );
  return [paint('bold', title), paint('dim', head), ...body, ...(more > 0 ? [`  --json has ${more} more.`] : [])];
}
