import { sentence } from '../../base/prose.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, place } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';

const DEPARTMENTS = [
  'Style',
  'Layout',
  'Lint',
  'Metrics',
  'Naming',
  'Security',
  'Bundler',
  'Gemspec',
  'Performance',
  'Rails',
  'RSpec',
  'Minitest',
];

const RUBOCOP = checker('RuboCop', 'lint', cli('rubocop', { write: '--autocorrect', from: 'gem' }));

function readOffence(hit: Hit, { at, message: text }: Said) {
  const {
    mark,
    code,
    message = text,
  } = /^(?:\[(?<mark>\w+)\] )?(?<code>[A-Z]\w+\/[\w/]+): (?<message>.+)/.exec(text)?.groups ?? {};
  if (mark === 'Corrected') return undefined;
  // An unsafe correction is marked too, and `--autocorrect` leaves it alone.
  return RUBOCOP(hit, {
    at,
    code,
    message,
    check: code === 'Lint/Syntax' ? 'syntax' : 'lint',
    fixable: mark === 'Correctable',
    fixesSome: true,
  });
}

export const rubocop: Reader = {
  name: 'rubocop',
  title: 'RuboCop and Standard',
  rules: [
    messageRule(
      [': C: ', ': W: ', ': E: ', ': F: ', ': R: '],
      /^(?<path>\S+):(?<line>\d+):(?<column>\d+): [CWEFR]: (?<message>.+)/,
      readOffence,
    ),
    // Standard leaves the severity out, and the `github` formatter the place.
    messageRule(
      DEPARTMENTS.flatMap((name) => [`: ${name}/`, `\n${name}/`]),
      /^(?: {2}(?<path>\S+):(?<line>\d+):(?<column>\d+): )?(?<message>[A-Z]\w+\/[\w/]+: .+)/,
      (hit, said) => ((said.at ?? hit.line.level === 'error') ? readOffence(hit, said) : undefined),
    ),
    totals(/^\d+ files? inspected, (\d+) offenses? detected/),
    rule(
      [
        'Error: unrecognized cop',
        '\nError: The `',
        'Error: RuboCop found unknown Ruby version',
        'Error: obsolete parameter',
      ],
      /^Error: (.*(?:cop|Cop|parameter).*)/,
      (hit, message) => ({
        subtype: 'build_config',
        cause: `RuboCop rejected its configuration: ${sentence(message)}`,
        fix: 'Update `.rubocop.yml` for the installed version of RuboCop, or load the plugin that defines the cop.',
        evidence: [hit.line, ...after(hit, 1)],
        places: [place('.rubocop.yml')],
      }),
    ),
  ],
};
