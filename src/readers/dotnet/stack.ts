import type { Frame, Thrown } from '../../model/facts/exception.js';
import type { Fact } from '../../model/finding.js';
import { originOf } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { noLibrary, unmet } from '../common/dependencies.js';
import { chained, framesIn } from '../common/failures.js';
import { capture, findAll } from '../lines.js';

const FRAMES = [
  /^ *(?:\d+\) +)?at (?<name>[^\s(]{1,500})\(.{0,1000}?(?: in (?<path>.{1,400}?):(?:line )?(?<line>\d+))?$/,
  // xUnit's own console puts the place first.
  /^ *(?<path>\S.{0,400}?)\((?<line>\d+),\d+\): at (?<name>[^\s(]+)/,
];
/** .NET prints inner exceptions after `--->` or `----`. */
const THROWN =
  /^(?:.*-> |[ -]*|Unhandled [Ee]xception[.:] )(?<type>(?:\w+\.)+\w*Exception)(?: \([^)]*\))? ?: (?<message>.*)/;

export function dotnetFrames(lines: readonly LogLine[]): Frame[] {
  return framesIn(lines, ...FRAMES);
}

/** The exception that `text` names, and the line of its origin. The innermost frames come first, whichever they are of. */
export function readThrown(text: readonly LogLine[], stack = text): { thrown: Thrown; line: LogLine } | undefined {
  const heads = findAll(text, THROWN);
  const origin = heads.at(-1);
  const thrown = chained(
    heads.map(({ line, captures: [type, message] }) => ({
      type,
      message,
      frames: line === origin?.line ? dotnetFrames(stack) : [],
    })),
  );
  return thrown && origin && { thrown, line: origin.line };
}

/** A program or test that could not load an assembly or a native library. */
export function failedLoad(thrown: Thrown): Fact | undefined {
  const { type = '', message } = originOf(thrown);
  const name = capture(
    /^(?:Could not load file or assembly|Unable to load (?:shared library|DLL)) '([^',]+)/,
    message,
  )?.[0];
  if (!name) return undefined;
  return type.endsWith('DllNotFoundException')
    ? noLibrary(name)
    : unmet('module_not_found', name, { manager: 'nuget' });
}
