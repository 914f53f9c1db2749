import { code, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { Stated } from '../../model/finding.js';
import { after, before, findAll, findFirst, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

const NEXT_TEST = /^(?:\d+:\d\d \+\d|[✅❌] |To run this test again|\d+ tests? passed)/;
const FLUTTER_BANNER = /^══╡ EXCEPTION CAUGHT BY/;

function readFailure(hit: Hit): Stated | undefined {
  const [title] = hit.captures;
  // A file that fails to load has a compile error, which the compiler's reader explains.
  if (title.startsWith('loading ')) return undefined;
  const test = title.replace(/^\S+\.dart: /, '');
  const below = after(hit, 80, NEXT_TEST);
  // A widget test prints its exception before the line that names it.
  const around = [...before(hit, 150, /\[E\]$|^❌ /).toReversed(), ...below];
  const banner = findFirst(below, /See exception logs above/)
    ? around.findLastIndex(({ body }) => FLUTTER_BANNER.test(body))
    : -1;
  const report = banner < 0 ? below : around.slice(banner + 1);
  const [first] = nonBlank(report).filter(({ body }) => !body.startsWith('The following '));
  const expected = findFirst(report, /^ *Expected: (.+)/);
  const actual = findFirst(report, /^ *Actual: (.+)/);
  const frames = findAll(report, /^ *((?:test|lib)\/\S+\.dart) (\d+):(\d+) |\(file:\/\/(\S+\.dart):(\d+):(\d+)\)$/);
  const places = frames.map(({ captures }) =>
    captures[0] ? place(captures[0], captures[1], captures[2]) : place(captures[3], captures[4], captures[5]),
  );
  const common = {
    strength: 'verdict',
    test,
    places,
    evidence: unique([first, actual?.line, hit.line, frames[0]?.line]),
    block: [hit.line, ...report],
  } as const;
  const cause = `${code(test)} failed: ${sentence(first?.body ?? 'it gave no message')}`;
  if (expected && actual) {
    return {
      ...common,
      subtype: 'assertion',
      cause: `${code(test)} expected ${code(expected.captures[0])}, but got ${code(actual.captures[0])}.`,
      fix: `Fix the code that ${code(test)} checks. If the new behaviour is intended, update what the test expects.`,
      expected: expected.captures[0],
      actual: actual.captures[0],
    };
  }
  if (cause.includes('Golden "')) {
    return {
      ...common,
      subtype: 'snapshot',
      cause,
      fix: 'If the new look is intended, run `flutter test --update-goldens` on the same system as the job.',
      command: 'flutter test --update-goldens',
    };
  }
  return cause.includes('Test timed out')
    ? { ...common, subtype: 'test_timeout', cause, fix: `Find what ${code(test)} awaits, and why it never completes.` }
    : { ...common, subtype: 'test_error', cause, fix: `Fix what throws that error, then run ${code(test)} again.` };
}

export const dartTest: Reader = {
  name: 'dart-test',
  title: 'dart test and flutter test',
  rules: [
    { cue: ' [E]\n', pattern: /^\d+:\d\d \+\d+(?: ~\d+)? -\d+: (.+) \[E\]$/, read: readFailure },
    { cue: ' (failed)\n', pattern: /^(?:::group::|##\[group\])?❌ (.+) \(failed\)$/, read: readFailure },
  ],
};
