import { needsRuntime } from '../common/dependencies.js';
import { rule, type Reader } from '../reader.js';
import { bundlerNamed } from './rejected.js';
import { belowHeading, rollupError } from './rollup-error.js';

const VITE = bundlerNamed('Vite', 'vite build');

export const vite: Reader = {
  name: 'vite',
  title: 'Vite',
  rules: [
    rule('error during build:\n', (hit) => {
      const message = belowHeading(hit);
      // esbuild's own line, which follows this one, says more.
      return message && !message.line.body.includes('Transform failed with')
        ? VITE(message, rollupError(message))
        : undefined;
    }),
    rule(/using Node\.js (?<found>[\d.]*\d)\. Vite requires Node\.js version (?<wanted>[\d.]+)/, (_, found, wanted) =>
      needsRuntime('node', `>=${wanted}`, { found, neededBy: 'vite', strength: 'clue' }),
    ),
  ],
};
