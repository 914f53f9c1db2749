import { clip } from '../base/clip.js';
import type { Candidate } from '../model/candidate.js';
import type { CauseSource, LoggedCause } from '../model/cause.js';
import type { LogLine, Step } from '../model/log.js';
import { rank } from './rank.js';

const MAX_LINE_CHARS = 300;
/** Room for a line's end, and for the note that marks a gap. */
const LINE_OVERHEAD = 2;
const RIVALS = 10;
/** A step of fewer lines leaves room for what led up to it. */
const SHORT_STEP = 150;
const LEAD_UP_LINES = 400;

/** Lower is more wanted. */
type Price = readonly [line: LogLine | undefined, price: number];

/** The passages that matter most, in log order, within `maxChars` with their line ends. Long lines are cut. */
export function excerpt(cause: LoggedCause, maxChars: number): LogLine[] {
  return excerptsOf(cause)(maxChars);
}

/** The same for any size, with the lines priced only once. */
export function excerptsOf({ source, failures }: LoggedCause): (maxChars: number) => LogLine[] {
  const { log, step, rivals } = source;
  const others = [...log.failedSteps.filter((other) => other !== step), ...leadUp(source)];
  const lines = [...new Set([step, ...others].flatMap((each) => each.lines))].sort((a, b) => a.number - b.number);
  const costs = spread(lines, [
    ...failures.flatMap((failure, n) => pricesOf(failure, n === 0 ? 0 : 4 + n)),
    ...rivals()
      .slice(0, RIVALS)
      .flatMap((rival, n) => pricesOf(rival, 5 + n)),
    ...others.flatMap(
      (other) =>
        rank(other, log.facts)()[0]
          ?.slice(0, 1)
          .flatMap((best) => pricesOf(best, 6)) ?? [],
    ),
    [step.lines.at(-1), 3],
  ]);
  const cheapestFirst = lines
    .map((line, at) => ({ line, cost: costs[at] ?? Infinity }))
    .sort((a, b) => a.cost - b.cost)
    .filter(({ line }) => line.text !== '');

  return (maxChars) => {
    let room = maxChars;
    const taken = new Map<LogLine, string>();
    for (const { line } of cheapestFirst) {
      const text = clip(line.text, Math.max(1, Math.min(MAX_LINE_CHARS, maxChars - LINE_OVERHEAD)));
      room -= text.length + LINE_OVERHEAD;
      if (room < 0) break;
      taken.set(line, text);
    }
    return lines.filter((line) => taken.has(line)).map((line) => ({ ...line, text: taken.get(line) ?? '' }));
  };
}

function leadUp({ log, step }: CauseSource): Step[] {
  const previous =
    step.lines.length < SHORT_STEP
      ? log.earlierSteps.findLast((other) => other !== step && other.kind !== 'setup')
      : undefined;
  return previous ? [{ ...previous, lines: previous.lines.slice(-LEAD_UP_LINES) }] : [];
}

function pricesOf({ evidence, block }: Candidate, price: number): Price[] {
  return [
    ...evidence.map((line, n): Price => [line, price + n / 2]),
    ...block.map((line, n): Price => [line, price + 3 + n / 15]),
  ];
}

/** Each line's cost rises with its distance from a priced one, so passages grow outwards, and downwards first. */
function spread(lines: readonly LogLine[], prices: readonly Price[]): number[] {
  const lowest = new Map<LogLine | undefined, number>();
  for (const [line, price] of prices) lowest.set(line, Math.min(price, lowest.get(line) ?? Infinity));
  let cost = Infinity;
  const downwards = lines.map((line) => (cost = Math.min(lowest.get(line) ?? Infinity, cost + 0.6)));
  cost = Infinity;
  return downwards
    .reverse()
    .map((own) => (cost = Math.min(own, cost + 2)))
    .reverse();
}
