import { indentOf } from '../../base/indent.js';
import type { LogLine } from '../../model/log.js';
import { FAILED_TEST_SIGNS, FAILURE_LIST, type WordingSign } from './wording.js';

/** What stands around a line. Blank lines do not count. */
export interface Neighbours {
  line: LogLine;
  /** The last few lines before it, nearest first. */
  before: readonly LogLine[];
  next: LogLine | undefined;
  /** Empty when the line before is no suspect. */
  previousWording: readonly WordingSign[];
  alarmedBefore: boolean;
  alarmedAfter: boolean;
  linesFromStart: number;
  linesToEnd: number;
  /** Whether it is the step's first or last line in the form of an error. */
  isFirstError: boolean;
  isLastError: boolean;
  /** Whether a later line reports a success. */
  successFollows: boolean;
  /** Suspects of the same shape, and how many of them come earlier. */
  repeats: number;
  earlierRepeats: number;
}

const isDeeper = (line: LogLine | undefined, other: LogLine | undefined) =>
  line !== undefined && other !== undefined && indentOf(line.body) > indentOf(other.body);

/** What a line's place in the output says about it. `weights.ts` holds what each sign is worth. */
export const SETTING = {
  marked: ({ line }) => line.level === 'error',
  firstMarked: ({ line, before }) => line.level === 'error' && before[0]?.level !== 'error',
  last: ({ linesToEnd }) => linesToEnd === 0,
  within12: ({ linesToEnd }) => linesToEnd < 12,
  within40: ({ linesToEnd }) => linesToEnd < 40,
  within150: ({ linesToEnd }) => linesToEnd < 150,
  within600: ({ linesToEnd }) => linesToEnd < 600,
  inLastTenth: ({ linesFromStart, linesToEnd }) => linesFromStart > 9 * linesToEnd,
  firstError: ({ isFirstError }) => isFirstError,
  lastError: ({ isLastError }) => isLastError,
  beforeSuccess: ({ successFollows }) => successFollows,
  repeated: ({ repeats }) => repeats > 1,
  commonplace: ({ repeats }) => repeats > 8,
  seenBefore: ({ earlierRepeats }) => earlierRepeats > 0,
  followsAlarm: ({ alarmedBefore }) => alarmedBefore,
  precedesAlarm: ({ alarmedAfter }) => alarmedAfter,
  followsHeading: ({ before }) => before[0]?.body.endsWith(':') ?? false,
  followsFailedTest: ({ previousWording }) => previousWording.some((sign) => FAILED_TEST_SIGNS.includes(sign)),
  opensFailureList: ({ before }) => before.slice(0, 2).some(({ body }) => FAILURE_LIST.test(body)),
  opensBlock: ({ line, next }) => isDeeper(next, line),
  firstInBlock: ({ line, before }) => isDeeper(line, before[0]),
} satisfies Record<string, (neighbours: Neighbours) => boolean>;

export type SettingSign = keyof typeof SETTING;
