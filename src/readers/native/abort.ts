import { code } from '../../base/prose.js';
import type { Fact, Finding } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { testFailed, uncaught } from '../common/failures.js';
import { after, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { inRunningTest } from './googletest.js';

function brokenAssertion(hit: Hit, condition: string, at: Place): Finding {
  // A test without a framework checks with `assert`.
  if (/(?:^|[\\/])(?:tests?[\\/]|test[_-])[^\\/]+$|_tests?\.\w+$/.test(at.path))
    return testFailed(hit, baseName(at.path), { message: `assert(${condition})`, places: [at] });
  return {
    subtype: 'crash',
    subjects: [condition],
    cause: `The program aborted because the assertion ${code(condition)} in ${code(baseName(at.path))} was false.`,
    next: `Run it under a debugger, to find the caller that gets there without ${code(condition, 80)} holding.`,
    places: [at],
  };
}

export const abort: Reader = {
  name: 'c-runtime',
  title: 'C and C++ assertions and aborts',
  rules: [
    rule(
      /(?:^|\s)(?<path>[^\s:]{1,300}):(?<line>\d+): .*Assertion [`'](?<condition>.+)' failed\.$/,
      (hit, path, line, condition) => brokenAssertion(hit, condition, place(path, line)),
    ),
    rule(
      /^Assertion failed: (?<condition>.{1,500}?), (?:function [^,]+, )?file (?<path>[^,]+), line (?<line>\d+)/,
      (hit, condition, path, line) => brokenAssertion(hit, condition, place(path, line)),
    ),
    rule(
      ['terminate called after throwing an instance of', 'uncaught exception of type '],
      /(?:instance of '(?<gnuType>[^']+)'|exception of type (?<llvmType>\S+)(?: (?<message>.+))?)/,
      (hit) => {
        const type = hit.captures[0] || hit.captures[1].replace(/:$/, '');
        const what = findFirst(after(hit, 2), /what\(\): +(\S.*)/);
        const message = what?.captures[0] ?? hit.captures[2];
        return inRunningTest(hit, uncaught(hit, { type, message, frames: [] }, { evidence: [hit.line, what?.line] }));
      },
    ),
    rule(
      [
        'double free or corruption',
        'free(): ',
        'malloc(): ',
        '*** stack smashing detected',
        '*** buffer overflow detected',
        'corrupted size vs. prev_size',
      ],
      /^(?:\*\*\* |free\(\): |malloc\(\): |double free|corrupted)/,
      (hit) => {
        const because: Fact = {
          subtype: 'crash',
          cause: `The C library aborted the program on corrupt memory: ${code(hit.line.body)}.`,
          next: 'Build with `-fsanitize=address` and run it again, to see the write or free that causes it.',
        };
        return inRunningTest(hit, uncaught(hit, { message: hit.line.body, frames: [] }, { because }));
      },
    ),
  ],
};
