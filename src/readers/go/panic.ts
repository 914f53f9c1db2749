import { sentence } from '../../base/prose.js';
import type { Fact } from '../../model/finding.js';
import { testFailed, uncaught } from '../common/failures.js';
import { after, before, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { packageAfter, panicOf, testInStack } from './stack.js';

const FATAL = [
  [
    /out of memory|cannot allocate memory/,
    'out_of_memory',
    'Lower what the program holds in memory at once, or use a larger runner.',
  ],
  [/^concurrent map/, 'crash', 'Guard the map with a mutex, or use `sync.Map`. `go test -race` shows both sides.'],
  [
    /deadlock!$/,
    'crash',
    'Find the channel or lock that every goroutine waits on, and make sure that one side releases it.',
  ],
] as const;

export const goPanic: Reader = {
  name: 'go-panic',
  title: 'Go panics',
  rules: [
    {
      cue: ['\npanic: ', '\nfatal error: ', '\nSIGSEGV: ', '\nSIGABRT: '],
      pattern: /^(panic|fatal error|SIG[A-Z]+): (?!test timed out)(.+)/,
      read(hit) {
        const [kind, message] = hit.captures;
        const dump = after(hit, 80, /^(?:FAIL|ok)\s|^exit status /);
        // A panic that a test's result comes with is that test's failure.
        if (!findFirst(dump, /^goroutine \d+ /) || findFirst(before(hit, 1), /^\s*(?:---|===) FAIL: /))
          return undefined;
        const [, subtype = 'crash', fix] = FATAL.find(([pattern]) => pattern.test(message)) ?? [];
        const because: Fact | undefined =
          kind === 'panic'
            ? undefined
            : { subtype, cause: `The Go runtime stopped the program: ${sentence(message)}`, fix };
        const details = { because, block: [hit.line, ...dump] };
        const [thrown, name] = [panicOf(message, dump), testInStack(dump)];
        return name
          ? testFailed(hit, { name, scope: packageAfter(hit) }, { thrown, ...details })
          : uncaught(hit, thrown, details);
      },
    },
  ],
};
