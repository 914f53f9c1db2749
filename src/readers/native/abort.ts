import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest, spot } from '../common/findings.js';

function brokenAssertion(condition: string, at: Place): Stated {
  // A test without a framework checks with `assert`.
  if (/(?:^|[\\/])(?:tests?[\\/]|test[_-])[^\\/]+$|_tests?\.\w+$/.test(at.path))
    return failedTest(baseName(at.path), `${code(condition)} was false`, { places: [at] });
  return {
    subtype: 'crash',
    strength: 'verdict',
    cause: `The program aborted because the assertion ${code(condition)} at ${spot(at)} was false.`,
    fix: `Find the caller that reaches ${spot(at)} without ${code(condition, 80)} holding.`,
    places: [at],
  };
}

export const abort: Reader = {
  name: 'c-runtime',
  title: 'C and C++ assertions and aborts',
  rules: [
    {
      cue: "' failed.\n",
      pattern: /(?:^|\s)([^\s:]{1,300}):(\d+): .*Assertion [`'](.+)' failed\.$/,
      read: ({ captures: [path, line, condition] }) => brokenAssertion(condition, place(path, line)),
    },
    {
      cue: 'Assertion failed: ',
      pattern: /^Assertion failed: (.{1,500}?), (?:function [^,]+, )?file ([^,]+), line (\d+)/,
      read: ({ captures: [condition, path, line] }) => brokenAssertion(condition, place(path, line)),
    },
    {
      cue: ['terminate called after throwing an instance of', 'uncaught exception of type '],
      pattern: /(?:instance of '([^']+)'|exception of type (\S+)(?: (.+))?)/,
      read(hit) {
        const type = hit.captures[0] || hit.captures[1].replace(/:$/, '');
        const what = findFirst(after(hit, 2), /what\(\): +(\S.*)/);
        const message = what?.captures[0] ?? hit.captures[2];
        return {
          subtype: type === 'std::bad_alloc' ? 'out_of_memory' : 'uncaught_exception',
          strength: 'verdict',
          cause: `The program ended on an uncaught ${code(type)}${message ? `: ${sentence(message)}` : '.'}`,
          fix: `Find where ${code(type)} is thrown (\`catch throw\` in gdb), and remove its cause or handle it.`,
          evidence: [hit.line, what?.line],
        };
      },
    },
    {
      cue: [
        'double free or corruption',
        'free(): ',
        'malloc(): ',
        '*** stack smashing detected',
        '*** buffer overflow detected',
        'corrupted size vs. prev_size',
      ],
      pattern: /^(?:\*\*\* |free\(\): |malloc\(\): |double free|corrupted)/,
      read: ({ line }) => ({
        subtype: 'crash',
        strength: 'clue',
        cause: `The C library aborted the program on corrupt memory: ${code(line.body)}.`,
        fix: 'Build with `-fsanitize=address` and run it again, to see the write or free that causes it.',
      }),
    },
  ],
};
