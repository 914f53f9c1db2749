import { checker, messageRule } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import { rule, type Reader } from '../reader.js';

export const postcss: Reader = {
  name: 'postcss',
  title: 'PostCSS',
  rules: [
    messageRule(
      /CssSyntaxError: (?:[\w-]+: )?(?<path>\S{1,300}):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
      checker('PostCSS', 'syntax', builtBy('postcss')),
    ),
    rule('use `tailwindcss` directly as a PostCSS plugin', () => ({
      subtype: 'api_incompatible',
      cause: 'The PostCSS configuration loads `tailwindcss`, which is no longer a PostCSS plugin from version 4 on.',
      fix: 'Install `@tailwindcss/postcss` and name it in the PostCSS configuration, or stay on `tailwindcss` 3.',
      remedy: { kind: 'dependency', registry: 'npm', name: 'tailwindcss' },
    })),
  ],
};
