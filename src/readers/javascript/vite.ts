import type { Reader } from '../reader.js';
import { wrongEngine } from './packages.js';
import { belowHeading, rollupError } from './rollup-error.js';

export const vite: Reader = {
  name: 'vite',
  title: 'Vite',
  rules: [
    {
      cue: 'error during build:\n',
      read: (hit) => {
        const message = belowHeading(hit);
        // esbuild's own line, which follows this one, says more.
        return message && !message.line.body.includes('Transform failed with')
          ? rollupError(message, 'Vite')
          : undefined;
      },
    },
    {
      cue: 'Vite requires Node.js version',
      pattern: /using Node\.js ([\d.]*\d)\. Vite requires Node\.js version ([\d.]+)/,
      read: ({ captures: [actual, required] }) => ({
        ...wrongEngine('Vite', 'node', `>=${required}`, actual),
        strength: 'clue',
      }),
    },
  ],
};
