import type { Step } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { capture, place } from '../lines.js';

const RULE = '--------------------';

/** The instruction that a Docker build stopped at, which BuildKit shows under a heading such as `Dockerfile:12`. */
export function failedInstruction({ lines }: Step): Place[] {
  const rule = lines.findLastIndex(({ body }, at) => body === RULE && /^ +\d+ \|/.test(lines[at + 1]?.body ?? ''));
  const heading = capture(/^(?<path>\S{1,300}):(?<line>\d+)$/, lines[rule - 1]?.body);
  return heading ? [place(heading[0], heading[1])] : [];
}
