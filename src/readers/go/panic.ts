import { sentence } from '../../base/prose.js';
import type { Fact } from '../../model/finding.js';
import { outOfMemory } from '../common/builds.js';
import { testFailed, uncaught } from '../common/failures.js';
import { after, before, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { packageAfter, panicOf, testInStack } from './stack.js';

/** The runtime's own reasons to stop a program. */
function behind(message: string): Fact | undefined {
  const cause = `The Go runtime stopped the program: ${sentence(message)}`;
  if (/out of memory|cannot allocate memory/.test(message)) return outOfMemory(cause);
  if (message.startsWith('concurrent map'))
    return { subtype: 'crash', cause, fix: 'Guard the map with a mutex. `go test -race` shows both sides.' };
  return message.endsWith('deadlock!')
    ? {
        subtype: 'crash',
        cause,
        next: 'Find the channel or lock that every goroutine waits on, and what should release it.',
      }
    : undefined;
}

export const goPanic: Reader = {
  name: 'go-panic',
  title: 'Go panics',
  rules: [
    rule(
      ['\npanic: ', '\nfatal error: ', '\nSIGSEGV: ', '\nSIGABRT: '],
      /^(?<kind>panic|fatal error|SIG[A-Z]+): (?!test timed out)(?<message>.+)/,
      (hit, kind, message) => {
        const dump = after(hit, 80, /^(?:FAIL|ok)\s|^exit status /);
        // A panic that a test's result comes with is that test's failure.
        if (!findFirst(dump, /^goroutine \d+ /) || findFirst(before(hit, 1), /^\s*(?:---|===) FAIL: /))
          return undefined;
        const crashed = kind !== 'panic';
        const details = { because: crashed ? behind(message) : undefined, report: dump };
        const [thrown, name] = [panicOf(message, dump), testInStack(dump)];
        if (!name) return uncaught(hit, thrown, { crashed, ...details });
        return testFailed(
          hit,
          { name, scope: packageAfter(hit) },
          { thrown, ending: crashed ? 'crash' : 'test_error', ...details },
        );
      },
    ),
  ],
};
