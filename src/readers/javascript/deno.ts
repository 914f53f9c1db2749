import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { after, before, findAll, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest, type FailedTest } from './failed-test.js';
import { staleLockfile } from './packages.js';
import { unformatted, violation } from './source-error.js';
import { ownFrames } from './stack.js';
import { typeError } from './type-error.js';

export const deno: Reader = {
  name: 'deno',
  title: 'Deno',
  rules: [
    { cue: ' => ./', pattern: /^(\S.{0,300}) => \.\/(\S+):(\d+):\d+$/, read: test },
    {
      cue: ' [ERROR]: ',
      pattern: /^(?:error: )?TS(\d+) \[ERROR\]: (.*)/,
      read: (hit) => {
        const [frame] = ownFrames(after(hit, 12));
        return { ...typeError(hit, hit.captures[0], hit.captures[1], frame?.place), evidence: [hit.line, frame?.line] };
      },
    },
    { cue: '\nerror[', pattern: /^error\[([a-z-]+)\]: (.*)/, read: lint },
    { cue: ' not formatted file', pattern: /^error: Found \d/, read: format },
    {
      cue: 'error: The lockfile is out of date',
      read: () => staleLockfile('deno.lock', 'deno install --frozen=false'),
    },
  ],
};

function test(hit: Hit): FailedTest | undefined {
  const [name, path, line] = hit.captures;
  const details = after(hit, 60, / => \.\/|^ ?FAILURES/);
  const [first] = details;
  if (!first?.body.startsWith('error: ')) return undefined;
  return failedTest({
    name,
    title: hit.line,
    // Deno quotes the throwing line between the message and the stack.
    details: details.filter((_, index) => !/^\s+\^$/.test(details[index + 1]?.body ?? '')),
    opening: { line: first, text: first.body.slice('error: '.length) },
    at: place(path, line),
    reproduce: `deno test ${shellWord(path)}`,
  });
}

function lint(hit: Hit): Stated | undefined {
  const source = findFirst(after(hit, 1), /--> (\S{1,400}\.[cm]?[jt]sx?):(\d+):(\d+)/);
  if (!source) return undefined;
  const [rule, message] = hit.captures;
  const [path, line, column] = source.captures;
  return {
    ...violation(hit, { linter: 'Deno', rule, message, place: place(path, line, column) }),
    evidence: [hit.line, source.line],
  };
}

function format(hit: Hit): Stated | undefined {
  const files = findAll(before(hit, 1000).reverse(), /^from (\S.*):$/);
  if (!files[0]) return undefined;
  return {
    ...unformatted(hit, 'Deno', files[0].captures[0], 'deno fmt'),
    evidence: [hit.line, ...files.slice(0, 4).map(({ line }) => line)],
    places: files.map(({ captures }) => place(captures[0])),
  };
}
