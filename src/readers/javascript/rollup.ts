import type { Reader } from '../reader.js';
import { rollupError } from './rollup-error.js';

export const rollup: Reader = {
  name: 'rollup',
  title: 'Rollup',
  rules: [
    {
      cue: '\n[!] ',
      pattern: /^\[!\] (?:\(plugin |\w*Error: )(?!.{0,30}TS\d)/,
      read: (hit) => rollupError(hit, 'Rollup'),
    },
  ],
};
