import type { Ecosystem } from '../reader.js';
import { bundler } from './bundler.js';
import { cucumber } from './cucumber.js';
import { rubyExceptions } from './exceptions.js';
import { jekyll } from './jekyll.js';
import { minitest } from './minitest.js';
import { rspec } from './rspec.js';
import { rubocop } from './rubocop.js';

export const ruby: Ecosystem = {
  name: 'ruby',
  title: 'Ruby',
  readers: [bundler, rubyExceptions, rspec, minitest, cucumber, rubocop, jekyll],
};
