import { code, sentence } from '../../base/prose.js';
import { after, before, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { meaningOf, spot, type Meanings } from '../common/findings.js';
import { linesLike } from '../common/passages.js';
import { goFrames, testInStack } from './stack.js';

const MEANINGS: Meanings = [
  [
    /out of memory|cannot allocate memory/,
    () => ({
      subtype: 'out_of_memory',
      fix: 'Lower what the program holds in memory at once, or use a larger runner.',
    }),
  ],
  [
    /^concurrent map/,
    () => ({ fix: 'Guard the map with a mutex, or use `sync.Map`. `go test -race` shows both sides.' }),
  ],
  [
    /deadlock!$/,
    () => ({ fix: 'Find the channel or lock that every goroutine waits on, and make sure that one side releases it.' }),
  ],
];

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
        const places = goFrames(dump);
        const where = places[0] ? ` at ${spot(places[0])}` : '';
        return {
          subtype: kind === 'panic' ? 'uncaught_exception' : 'crash',
          strength: 'verdict',
          cause: `A Go program ${kind === 'panic' ? 'panicked' : 'crashed'}${where}: ${sentence(message)}`,
          fix: message.includes('nil pointer')
            ? `Find which value is nil${where}, and initialise or check it first.`
            : `Fix the code${where} that leads to ${code(message, 80)}.`,
          evidence: [hit.line, ...linesLike(dump, /^\s+\S+\.go:\d+/, 2)],
          block: [hit.line, ...dump],
          places,
          test: testInStack(dump),
          ...meaningOf(message, MEANINGS),
        };
      },
    },
  ],
};
