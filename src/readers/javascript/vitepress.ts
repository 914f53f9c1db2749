import { code } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { belowHeading, rollupError } from './rollup-error.js';
import { fileName } from './stack.js';

export const vitepress: Reader = {
  name: 'vitepress',
  title: 'VitePress',
  rules: [
    {
      cue: '(!) Found dead link ',
      pattern: /dead link (\S+) in file (\S+)/,
      read: (hit) => {
        const [link, path] = hit.captures;
        return {
          subtype: 'broken_links',
          strength: 'verdict',
          cause: `${fileName(path, hit)} links to ${code(link)}, which is not a page of the site.`,
          fix: `Correct the link to ${code(link)}, or add that page.`,
          places: [{ path }],
        };
      },
    },
    {
      cue: '\nbuild error:\n',
      read: (hit) => {
        const message = belowHeading(hit);
        return message && !findFirst(after(hit, 2), /dead link/)
          ? rollupError(message, 'VitePress', 'docs_build')
          : undefined;
      },
    },
  ],
};
