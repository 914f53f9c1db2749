import { rule, type Reader } from '../reader.js';
import { bundler } from './rejected.js';
import { rollupError } from './rollup-error.js';

const ROLLUP = bundler('Rollup', 'rollup');

export const rollup: Reader = {
  name: 'rollup',
  title: 'Rollup',
  rules: [rule(/^\[!\] (?:\(plugin |\w*Error: )(?!.{0,30}TS\d)/, (hit) => ROLLUP(hit, rollupError(hit)))],
};
