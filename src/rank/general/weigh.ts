import type { LogLine } from '../../model/log.js';
import { SIGN_WEIGHTS } from '../weights.js';
import { signsOf } from './signs.js';

/** For each line that could state the failure, and each `wanted` one, the probability that it does. They sum to 1. */
export function weighLines(lines: readonly LogLine[], wanted: ReadonlySet<LogLine>): Map<LogLine, number> {
  const odds = [...signsOf(lines, wanted)].map(([line, signs]) => {
    const tenths = signs.reduce((sum, sign) => sum + SIGN_WEIGHTS[sign], 0);
    return [line, Math.exp(tenths / 10)] as const;
  });
  const total = odds.reduce((sum, [, each]) => sum + each, 0);
  return new Map(odds.map(([line, each]) => [line, each / total]));
}
