import { brokenLink } from '../common/gates.js';
import { after, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { bundlerNamed } from './rejected.js';
import { belowHeading, rollupError } from './rollup-error.js';

const VITEPRESS = bundlerNamed('VitePress', 'vitepress build', 'docs_build');

export const vitepress: Reader = {
  name: 'vitepress',
  title: 'VitePress',
  rules: [
    rule(/\(!\) Found dead link (?<link>\S+) in file (?<path>\S+)/, (_, link, path) =>
      brokenLink(link, 'the site has no such page', { path }),
    ),
    rule('\nbuild error:\n', (hit) => {
      const message = belowHeading(hit);
      return message && !findFirst(after(hit, 2), /dead link/) ? VITEPRESS(message, rollupError(message)) : undefined;
    }),
  ],
};
