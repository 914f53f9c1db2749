import { shellWord } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { staleLock } from '../common/dependencies.js';
import type { FailedTest } from '../common/failures.js';
import { cli } from '../common/invocation.js';
import { after, before, findAll, place, pointerIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { failedTest } from './failed-test.js';
import { typeError } from './rejected.js';
import { ownFrames } from './stack.js';

const LINT = checker('Deno', 'lint', cli('deno lint', { write: '--fix' }));
const FORMAT = checker('Deno', 'format', cli('deno fmt', { check: '--check', write: '' }));

export const deno: Reader = {
  name: 'deno',
  title: 'Deno',
  rules: [
    rule(/^(?<name>\S.{0,300}) => \.\/(?<path>\S+):(?<line>\d+):\d+$/, test),
    messageRule(/^(?:error: )?(?<code>TS\d+) \[ERROR\]: (?<message>.*)/, (hit, said) => {
      const [frame] = ownFrames(after(hit, 12));
      return typeError(hit, { ...said, at: frame?.place, evidence: [hit.line, frame?.line], reproduce: 'deno check' });
    }),
    messageRule(/^error\[(?<code>[a-z-]+)\]: (?<message>.*)/, lint),
    rule(' not formatted file', /^error: Found \d/, format),
    rule('error: The lockfile is out of date', () => staleLock('deno')),
  ],
};

function test(hit: Hit, name: string, path: string, line: string): FailedTest | undefined {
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

function lint(hit: Hit, said: Said): Finding | undefined {
  const source = pointerIn(after(hit, 1), /--> (?<path>\S{1,400}\.[cm]?[jt]sx?):(?<line>\d+):(?<column>\d+)/);
  return source && LINT(hit, { ...said, at: source.at, evidence: [hit.line, source.line] });
}

function format(hit: Hit): Finding | undefined {
  const files = findAll(before(hit, 1000).reverse(), /^from (\S.*):$/);
  if (files.length === 0) return undefined;
  return FORMAT(hit, {
    message: '',
    evidence: [hit.line, ...files.slice(0, 4).map(({ line }) => line)],
    places: files.map(({ captures }) => place(captures[0])),
  });
}
