import { place } from '../lines.js';
import type { Reader } from '../reader.js';
import { sourceError } from './source-error.js';

export const postcss: Reader = {
  name: 'postcss',
  title: 'PostCSS',
  rules: [
    {
      cue: 'CssSyntaxError: ',
      pattern: /CssSyntaxError: (?:[\w-]+: )?(\S{1,300}):(\d+):(\d+): (.*)/,
      read: (hit) => {
        const [path, line, column, message] = hit.captures;
        return sourceError(hit, 'PostCSS', message, place(path, line, column), 'syntax');
      },
    },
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
