import { sentence } from '../../base/prose.js';
import { after, capture, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { lintError, sourceError } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';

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

function readOffence({ captures: [path, line, column, text] }: Hit) {
  const [mark, cop, message = text] = capture(/^(?:\[(\w+)\] )?([A-Z]\w+\/[\w/]+): (.+)/, text) ?? [];
  if (mark === 'Corrected') return undefined;
  const at = path ? place(path, line, column) : undefined;
  if (cop === 'Lint/Syntax') return sourceError('RuboCop', message, at, { subtype: 'syntax' });
  return lintError(cop ?? 'RuboCop', message, at, {
    reproduce: commandLine('bundle exec rubocop', path),
    command: mark === 'Correctable' ? 'bundle exec rubocop --autocorrect' : undefined,
  });
}

export const rubocop: Reader = {
  name: 'rubocop',
  title: 'RuboCop and Standard',
  rules: [
    {
      cue: [': C: ', ': W: ', ': E: ', ': F: ', ': R: '],
      pattern: /^(\S+):(\d+):(\d+): [CWEFR]: (.+)/,
      read: readOffence,
    },
    {
      // Standard leaves the severity out, and the `github` formatter the place.
      cue: DEPARTMENTS.flatMap((name) => [`: ${name}/`, `\n${name}/`]),
      pattern: /^(?: {2}(\S+):(\d+):(\d+): )?([A-Z]\w+\/[\w/]+: .+)/,
      read: (hit) => (hit.captures[0] || hit.line.level === 'error' ? readOffence(hit) : undefined),
    },
    {
      cue: [
        'Error: unrecognized cop',
        '\nError: The `',
        'Error: RuboCop found unknown Ruby version',
        'Error: obsolete parameter',
      ],
      pattern: /^Error: (.*(?:cop|Cop|parameter).*)/,
      read: (hit) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `RuboCop rejected its configuration: ${sentence(hit.captures[0])}`,
        fix: 'Update `.rubocop.yml` for the installed version of RuboCop, or load the plugin that defines the cop.',
        evidence: [hit.line, ...after(hit, 1)],
        places: [place('.rubocop.yml')],
      }),
    },
  ],
};
