import { code } from '../../base/prose.js';
import { checker, messageRule } from '../common/checker.js';
import { unmet } from '../common/dependencies.js';
import { cli } from '../common/invocation.js';
import { after, capture, opening, place, unwrapped } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const JEKYLL = checker('Jekyll', 'docs_build', cli('jekyll build', { from: 'gem' }));

export const jekyll: Reader = {
  name: 'jekyll',
  title: 'Jekyll',
  rules: [
    // Liquid counts lines from the end of the front matter, so its number is not the file's.
    messageRule(/Liquid Exception: (?<message>.+) in (?<path>\S+)$/, (hit, said) =>
      JEKYLL(hit, { ...said, block: [hit.line, ...after(hit, 100, /^$/)] }),
    ),
    rule('Conversion error: ', /while converting '([^']+)'/, (hit, path) => {
      const said = opening(after(hit, 2), 1);
      const folder = capture(/@ dir_chdir0? - (?:\/github\/workspace\/)?(\S+)/, said[0]?.body)?.[0];
      if (folder) {
        return {
          subtype: 'wrong_path',
          cause: `Jekyll was told to build the site in ${code(folder)}, which does not exist.`,
          fix: `Commit the site to ${code(folder)}, or choose the folder that holds it under Settings, Pages.`,
          evidence: [...said, hit.line],
        };
      }
      return JEKYLL(hit, { message: unwrapped(said), at: place(path), evidence: [...said, hit.line] });
    }),
    rule(['Dependency Error: Yikes!', ' theme could not be found'], ({ line }) => {
      const module = capture(/you don't have (?<gem>\S+) or|The (?<theme>\S+) theme/, line.body)?.join('');
      return module ? unmet('module_not_found', module, { manager: 'bundler' }) : undefined;
    }),
  ],
};
