import { shapeOf } from '../../model/shape.js';
import type { LogLine } from '../../model/log.js';
import { SETTING, type SettingSign, type Neighbours } from './setting.js';
import { ALARM, ERROR_SIGNS, SUSPECT, WORDING, isExitReport, type WordingSign } from './wording.js';

/** The most lines of one step that are weighed: its first and last suspects. */
const FIRST_SUSPECTS = 150;
const LAST_SUSPECTS = 450;
const LAST_WORDS = 12;
const NEIGHBOURS = 4;
const MAX_CHARS = 300;

export type Sign = WordingSign | SettingSign;

const WORDING_SIGNS = Object.keys(WORDING) as WordingSign[];
const SETTING_SIGNS = Object.keys(SETTING) as SettingSign[];
export const SIGNS: readonly Sign[] = [...WORDING_SIGNS, ...SETTING_SIGNS];

interface Suspect {
  line: LogLine;
  index: number;
  wording: WordingSign[];
  shape: string;
}

const opening = ({ body }: LogLine) => body.slice(0, MAX_CHARS);

/** The signs of each line that could state the failure, and of the `wanted` lines whether or not they could. */
export function signsOf(all: readonly LogLine[], wanted: ReadonlySet<LogLine> = new Set()): Map<LogLine, Sign[]> {
  const lines = all.filter((line) => /\w/.test(line.body) && !isExitReport(line));
  const suspects = suspectsAmong(lines, wanted);
  const errors = suspects.filter(({ wording }) => wording.some((sign) => ERROR_SIGNS.includes(sign)));
  const alarms = new Set(suspects.map(({ line }) => line).filter((line) => ALARM.test(opening(line))));
  const lastSuccess = lines.findLastIndex((line) => WORDING.passed.test(opening(line)));
  const repeats = new Map<string, number>();
  const earlierRepeats = suspects.map(({ shape }) => {
    const count = repeats.get(shape) ?? 0;
    repeats.set(shape, count + 1);
    return count;
  });

  return new Map(
    suspects.map((suspect, n) => {
      const { line, index, wording, shape } = suspect;
      const before = lines.slice(Math.max(0, index - NEIGHBOURS), index).reverse();
      const after = lines.slice(index + 1, index + 1 + NEIGHBOURS);
      const previous = suspects[n - 1];
      const neighbours: Neighbours = {
        line,
        before,
        next: after[0],
        previousWording: previous?.index === index - 1 ? previous.wording : [],
        alarmedBefore: before.some((each) => alarms.has(each)),
        alarmedAfter: after.some((each) => alarms.has(each)),
        linesFromStart: index,
        linesToEnd: lines.length - 1 - index,
        isFirstError: suspect === errors[0],
        isLastError: suspect === errors.at(-1),
        successFollows: index < lastSuccess,
        repeats: repeats.get(shape) ?? 1,
        earlierRepeats: earlierRepeats[n] ?? 0,
      };
      return [line, [...wording, ...SETTING_SIGNS.filter((sign) => SETTING[sign](neighbours))]];
    }),
  );
}

function suspectsAmong(lines: readonly LogLine[], wanted: ReadonlySet<LogLine>): Suspect[] {
  const isSuspect = (line: LogLine, index: number) =>
    index >= lines.length - LAST_WORDS || line.level === 'error' || wanted.has(line) || SUSPECT.test(opening(line));
  return lines
    .flatMap((line, index) => (isSuspect(line, index) ? { line, index } : []))
    .filter(({ line }, n, { length }) => n < FIRST_SUSPECTS || n >= length - LAST_SUSPECTS || wanted.has(line))
    .map(({ line, index }) => {
      const text = opening(line);
      return { line, index, wording: WORDING_SIGNS.filter((sign) => WORDING[sign].test(text)), shape: shapeOf(text) };
    });
}
