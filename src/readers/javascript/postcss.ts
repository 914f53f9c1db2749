import { checker, messageRule } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import type { Reader } from '../reader.js';

export const postcss: Reader = {
  name: 'postcss',
  title: 'PostCSS',
  rules: [
    messageRule(
      'CssSyntaxError: ',
      /CssSyntaxError: (?:[\w-]+: )?(?<path>\S{1,300}):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
      checker('PostCSS', 'syntax', builtBy('postcss')),
    ),
    {
      cue: 'use `tailwindcss` directly as a PostCSS plugin',
      read: () => ({
        subtype: 'api_incompatible',
        strength: 'verdict',
        cause: 'The PostCSS configuration loads `tailwindcss`, which is no longer a PostCSS plugin from version 4 on.',
        fix: 'Install `@tailwindcss/postcss` and name it in the PostCSS configuration, or stay on `tailwindcss` 3.',
        remedy: { kind: 'dependency', registry: 'npm', name: 'tailwindcss' },
      }),
    },
  ],
};
