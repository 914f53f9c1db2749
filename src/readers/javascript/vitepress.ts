import { brokenLink } from '../common/violation.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { bundler } from './rejected.js';
import { belowHeading, rollupError } from './rollup-error.js';

const VITEPRESS = bundler('VitePress', 'vitepress build', 'docs_build');

export const vitepress: Reader = {
  name: 'vitepress',
  title: 'VitePress',
  rules: [
    {
      cue: '(!) Found dead link ',
      pattern: /dead link (?<link>\S+) in file (?<path>\S+)/,
      read: ({ captures: [link, path] }) => brokenLink(link, 'the site has no such page', { path }),
    },
    {
      cue: '\nbuild error:\n',
      read: (hit) => {
        const message = belowHeading(hit);
        return message && !findFirst(after(hit, 2), /dead link/) ? VITEPRESS(message, rollupError(message)) : undefined;
      },
    },
  ],
};
