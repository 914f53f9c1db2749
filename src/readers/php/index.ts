import type { Ecosystem } from '../reader.js';
import { phpstan, psalm } from './analysers.js';
import { composer } from './composer.js';
import { php as interpreter } from './php.js';
import { phpt } from './phpt.js';
import { pest, phpunit } from './phpunit.js';
import { phpcs, phpCsFixer } from './style.js';

export const php: Ecosystem = {
  name: 'php',
  title: 'PHP',
  readers: [composer, interpreter, phpunit, pest, phpt, phpstan, psalm, phpcs, phpCsFixer],
};
