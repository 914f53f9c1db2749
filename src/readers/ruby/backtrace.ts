import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { placesIn } from '../common/passages.js';

/** The frames of a backtrace, as Ruby, RSpec and Minitest print them, without those of gems and of Ruby itself. */
export function rubyFrames(lines: readonly LogLine[]): Place[] {
  return placesIn(lines, /^\s*(?:# |(?:\d+: )?from )?([^\s<]\S*):(\d+)(?::in [`']|$)/).filter(
    ({ path }) => !/\/gems\/|\/lib\/ruby\/|\/bin\/(?:bundle|rake|rspec)$/.test(path),
  );
}
