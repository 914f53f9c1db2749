import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { placesIn, valueIn } from '../common/passages.js';

const TOOLCHAIN = /\/src\/(?:runtime|testing|reflect|sync|time|internal)\/|\/pkg\/mod\/|^_testmain\.go/;

/** The frames of goroutine stacks, deepest first, without Go's own. */
export function goFrames(lines: readonly LogLine[]): Place[] {
  return placesIn(lines, /^\s+(\S+\.go):(\d+)(?: \+0x.+)?$/).filter(({ path }) => !TOOLCHAIN.test(path));
}

export function testInStack(lines: readonly LogLine[]): string | undefined {
  return valueIn(lines, /\.((?:Test|Fuzz|Example)\w{0,200})[.(]/);
}
