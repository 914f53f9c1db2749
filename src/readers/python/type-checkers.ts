import { checker, messageRule, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, pointerIn, unwrapped, valueIn } from '../lines.js';
import { totals, type Hit, type Reader } from '../reader.js';

const MYPY = checker('mypy', 'type_check', cli('mypy', { on: '.', from: 'pypi' }));
const PYRIGHT = checker('Pyright', 'type_check', cli('pyright', { from: 'pypi' }));
const TY = checker('ty', 'type_check', cli('ty check', { from: 'pypi' }));

export const mypy: Reader = {
  name: 'mypy',
  title: 'mypy',
  rules: [
    messageRule(
      /^(?<path>(?:[A-Z]:)?[^\s:]+\.pyi?)(?::(?<line>\d+))?(?::(?<column>\d+))?(?::\d+:\d+)?: error: (?<message>.+)/,
      readMypy,
    ),
    totals(/^Found (\d+) errors? in \d+ files? \(/),
  ],
};

export const pyright: Reader = {
  name: 'pyright',
  title: 'Pyright',
  rules: [
    messageRule(/^\s*(?<path>\S.*\.pyi?):(?<line>\d+):(?<column>\d+) - error: (?<message>.+)/, (hit, said) => {
      const details = after(hit, 8, /^(?!\s+[^\s/])| - (?:error|warning|information): /);
      const whole = [said.message, ...details.slice(-1).map(({ body }) => body.trim())].join('. ');
      const [, message = whole, code] = /^(?<message>.+) \((?<code>report\w+)\)$/.exec(whole) ?? [];
      return PYRIGHT(hit, { ...said, message, code, evidence: [hit.line, ...details.slice(0, 3)] });
    }),
    totals(' informations', /^(\d+) errors?, \d+ warnings?, /),
  ],
};

export const ty: Reader = {
  name: 'ty',
  title: 'ty',
  rules: [
    messageRule(/^error\[(?<code>[a-z-]+)\]: (?<message>.+)/, (hit, said) => {
      const pointer = pointerIn(after(hit, 1), /^\s*--> (?<path>\S+\.pyi?):(?<line>\d+):(?<column>\d+)/);
      const label = valueIn(after(hit, 15, /^$/), /^ +\| +\^+ (.+)/);
      const message = label ? `${said.message}: ${label}` : said.message;
      return pointer && TY(hit, { ...said, message, at: pointer.at, evidence: [hit.line, pointer.line] });
    }),
    messageRule(/^(?<path>\S+\.pyi?):(?<line>\d+):(?<column>\d+): error\[(?<code>[a-z-]+)\] (?<message>.+)/, TY),
  ],
};

function readMypy(hit: Hit, { at, message: start }: Said) {
  // argparse reports a script's bad arguments as `script.py: error: …`.
  if (!at?.line && !/^(?:Duplicate module|Source file found twice)/.test(start)) return undefined;
  const notes = after(hit, 3, /^(?!\S+ note: )/);
  // With `--pretty`, the message is wrapped, and ends in its code.
  const wrapped = start.endsWith(']') ? [] : after(hit, 4, /^\s|^\S+: (?:error|note): |^Found \d/);
  const whole = wrapped.at(-1)?.body.endsWith(']') ? `${start} ${unwrapped(wrapped, 4)}` : start;
  const { message = whole, code } = /^(?<message>.+) \[(?<code>[a-z-]+)\]$/.exec(whole)?.groups ?? {};
  const passage = [hit.line, ...notes];
  return MYPY(hit, {
    ...{ at, code, message: message.trim(), evidence: passage, block: passage },
    check: code === 'syntax' ? 'syntax' : 'type_check',
    help: valueIn(notes, /note: ((?:Hint|Did you|Perhaps|Consider|Use) ?.*)/),
  });
}
