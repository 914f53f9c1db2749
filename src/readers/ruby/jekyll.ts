import { code } from '../../base/prose.js';
import { after, capture, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { missingModule, sourceError } from '../common/findings.js';
import { opening, unwrapped } from '../common/passages.js';

export const jekyll: Reader = {
  name: 'jekyll',
  title: 'Jekyll',
  rules: [
    {
      cue: 'Liquid Exception: ',
      pattern: /Liquid Exception: (.+) in (\S+)$/,
      read(hit) {
        const [message, path] = hit.captures;
        // Liquid counts lines from the end of the front matter, so its number is not the file's.
        return sourceError('Jekyll', message, place(path), {
          subtype: 'docs_build',
          block: [hit.line, ...after(hit, 100, /^$/)],
        });
      },
    },
    {
      cue: 'Conversion error: ',
      pattern: /while converting '([^']+)'/,
      read(hit) {
        const said = opening(after(hit, 2), 1);
        const folder = capture(/@ dir_chdir0? - (?:\/github\/workspace\/)?(\S+)/, said[0]?.body)?.[0];
        if (folder) {
          return {
            subtype: 'wrong_path',
            strength: 'verdict',
            cause: `Jekyll was told to build the site in ${code(folder)}, which does not exist.`,
            fix: `Commit the site to ${code(folder)}, or choose the folder that holds it under Settings, Pages.`,
            evidence: [...said, hit.line],
          };
        }
        return sourceError('Jekyll', unwrapped(said), place(hit.captures[0]), {
          subtype: 'docs_build',
          evidence: [...said, hit.line],
        });
      },
    },
    {
      cue: ['Dependency Error: Yikes!', ' theme could not be found'],
      read({ line }) {
        const module = capture(/you don't have (\S+) or|The (\S+) theme/, line.body)?.join('');
        if (!module) return undefined;
        return missingModule(module, 'the `Gemfile`', {
          strength: 'verdict',
          cause: `The site uses ${code(module)}, which is not installed.`,
          remedy: { kind: 'undeclared', registry: 'gem', module },
        });
      },
    },
  ],
};
