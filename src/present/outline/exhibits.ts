// The failure itself: its passage, its values, its source and its fellows.
import { clip } from '../../base/clip.js';
import { code, plural } from '../../base/prose.js';
import type { Analysis, Failure } from '../../schema/analysis.js';
import { placeOf } from '../labels.js';
import type { Block, Line } from './parts.js';

const ROWS_IN_VIEW = 5;
const MAX_CELL_CHARS = 100;
const MAX_VALUE_CHARS = 40;

export function exhibitsOf(analysis: Analysis): Block[] {
  const { passage, value_diff } = analysis.metadata ?? {};
  const logged = passage?.split('\n') ?? analysis.evidence;
  const blocks: Block[] = [
    // A report in JSON is one long line, which the cause and the table have put into words.
    {
      kind: 'log',
      caption: ['From the log'],
      lines: logged.filter((line) => line !== '' && !/^\[?\{".{150}/.test(line)),
    },
    { kind: 'diff', caption: ['Expected (`-`) and actual (`+`)'], lines: value_diff?.split('\n') ?? [] },
    ...sourceOf(analysis, logged),
  ];
  return [...blocks.filter((block) => 'lines' in block && block.lines.length > 0), ...othersOf(analysis)];
}

/** Left out where the passage, the suspect's hunk or the patch shows the same lines. */
function sourceOf(analysis: Analysis, logged: readonly string[]): Block[] {
  const { source, suspects, patch } = analysis.metadata ?? {};
  const place = placeOf(analysis);
  if (!source || !place?.line) return [];
  const lines = source.text.split('\n');
  const marked = place.line - source.start_line;
  const isIn = (text: string | null | undefined, at: number) =>
    lines[at]?.trim() && `${text ?? ''}\n`.includes(`${lines[at].trim()}\n`);
  const isShownIn = (text: string | null | undefined) =>
    isIn(text, marked) && lines.some((_, at) => at !== marked && isIn(text, at));
  if ([logged.join('\n'), suspects?.[0]?.hunk, patch].some(isShownIn)) return [];

  const width = String(source.start_line + lines.length - 1).length;
  const numbered = lines.map((text, at) =>
    `${at === marked ? '>' : ' '} ${String(source.start_line + at).padStart(width)} | ${text}`.trimEnd(),
  );
  return [{ kind: 'log', caption: [{ place }], lines: numbered }];
}

/** A column that would be empty, or only repeat the kind of failure, is left out. */
function othersOf({ metadata, subtype }: Analysis): Block[] {
  const [, ...others] = metadata?.failures ?? [];
  const shown = others.slice(0, ROWS_IN_VIEW);
  const columns = Object.entries({
    Failure: ({ name }: Failure): Line => (name === subtype ? [] : [{ code: clip(name, MAX_CELL_CHARS) }]),
    Where: ({ file, line }: Failure): Line => (file ? [{ place: { file, line } }] : []),
    'What it says': (failure: Failure): Line => (subtype === 'format' && failure.file ? [] : [resultOf(failure)]),
  }).filter(([, cellOf]) => shown.some((failure) => cellOf(failure).length > 0));
  if (columns.length === 0) return [];
  const count = Math.max(others.length, (metadata?.failure_count ?? 0) - 1);
  const caption = plural(count, 'other failure') + (count > shown.length ? ` (${shown.length} shown)` : '');
  const rows = shown.map((failure) => columns.map(([, cellOf]) => cellOf(failure)));
  return [{ kind: 'table', caption: [caption], head: columns.map(([label]) => label), rows }];
}

function resultOf({ message, expected, actual }: Failure): string {
  const fits = (value: string) => value.length <= MAX_VALUE_CHARS && !value.includes('\n');
  return expected?.trim() && actual?.trim() && fits(expected) && fits(actual)
    ? `Expected ${code(expected)}, got ${code(actual)}`
    : clip(message.replace(/\s+/g, ' '), MAX_CELL_CHARS);
}
