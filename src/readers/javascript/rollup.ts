import type { Reader } from '../reader.js';
import { bundler } from './rejected.js';
import { rollupError } from './rollup-error.js';

const ROLLUP = bundler('Rollup', 'rollup');

export const rollup: Reader = {
  name: 'rollup',
  title: 'Rollup',
  rules: [
    {
      cue: '\n[!] ',
      pattern: /^\[!\] (?:\(plugin |\w*Error: )(?!.{0,30}TS\d)/,
      read: (hit) => ROLLUP(hit, rollupError(hit)),
    },
  ],
};
