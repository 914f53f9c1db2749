import type { Frame, Thrown } from '../../model/facts/exception.js';
import type { Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { before, capture, place, valueIn } from '../lines.js';

/** The frames of goroutine stacks, deepest first. Each has its function on the line above. */
export function goFrames(lines: readonly LogLine[]): Frame[] {
  return lines.flatMap(({ body }, index) => {
    const [path, line] = capture(/^\s+(?<path>\S+\.go):(?<line>\d+)(?: \+0x.+)?$/, body) ?? [];
    const name = capture(/([^\s/]{1,200})\([^()]*\)$/, lines[index - 1]?.body)?.[0];
    return path ? { ...place(path, line), name } : [];
  });
}

export function panicOf(message: string, dump: readonly LogLine[]): Thrown {
  return { message: message.replace(/ \[recovered[^\]]*\]$/, ''), frames: goFrames(dump) };
}

/** The stack of the goroutine that runs a test, among those of a whole dump. */
export function stackOf(test: string, dump: readonly LogLine[]): LogLine[] {
  const call = `.${test.split('/', 1).join('')}`;
  const index = dump.findLastIndex(({ body }) => body.includes(`${call}(`) || body.includes(`${call}.func`));
  return index < 0
    ? [...dump]
    : [...before({ lines: dump, index }, 200, /^$/).reverse(), ...dump.slice(index, index + 2)];
}

export function testInStack(lines: readonly LogLine[]): string | undefined {
  return valueIn(lines, /\.((?:Test|Fuzz|Example)\w{0,200})[.(]/);
}

/** `go test` names a package once all its tests have run. */
export function packageAfter({ lines, index }: Surroundings): string | undefined {
  return valueIn(lines.slice(index), /^FAIL\s+(\S+)\s+[\d.]+s$/);
}
