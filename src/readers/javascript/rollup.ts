import { rule, type Reader } from '../reader.js';
import { bundlerNamed } from './rejected.js';
import { rollupError } from './rollup-error.js';

const ROLLUP = bundlerNamed('Rollup', 'rollup');

export const rollup: Reader = {
  name: 'rollup',
  title: 'Rollup',
  rules: [rule(/^\[!\] (?:\(plugin |\w*Error: )(?!.{0,30}TS\d)/, (hit) => ROLLUP(hit, rollupError(hit)))],
};
