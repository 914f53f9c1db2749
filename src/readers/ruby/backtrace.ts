import type { Frame, Thrown } from '../../model/facts/exception.js';
import type { LogLine } from '../../model/log.js';
import { framesIn } from '../common/failures.js';
import { valueIn } from '../lines.js';

/** The frames of a backtrace, as Ruby, RSpec and Minitest print them. */
export function rubyFrames(lines: readonly LogLine[]): Frame[] {
  return framesIn(lines, /^\s*(?:# |(?:\d+: )?from )?(?<path>[^\s<]\S*?):(?<line>\d+)(?::in [`'](?<name>[^']*)|$)/);
}

export function withoutFrames(lines: readonly LogLine[]): LogLine[] {
  return lines.filter((line) => rubyFrames([line]).length === 0);
}

/** Ruby's own "Did you mean?" is part of the message. */
export function raised(type: string | undefined, message: string, report: readonly LogLine[]): Thrown {
  const similar = valueIn(report, /^\s*(Did you mean\? +\S+)/);
  const whole = similar && !message.includes(similar) ? `${message}\n${similar}` : message;
  return { type, message: whole, frames: rubyFrames(report) };
}
