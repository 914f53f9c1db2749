import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { after, capture, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { untagged } from './tags.js';

export const groovy: Reader = {
  name: 'groovy',
  title: 'Groovy compiler',
  rules: [
    {
      cue: ['.groovy: ', ".gradle': "],
      pattern: untagged(/^(?:(?:build|settings) file '|script ')?(\S.{0,400}?\.(?:groovy|gradle))'?: (\d+): (.+)/),
      read(hit) {
        const [path, line, text] = hit.captures;
        const message = text.split(' @ line ', 1).join('');
        const file = code(baseName(path));
        const missing = capture(/^unable to resolve class (\S+)/, message)?.[0];
        return {
          subtype: path.endsWith('.gradle')
            ? 'build_config'
            : /^(?:unexpected|expecting)/i.test(message)
              ? 'syntax'
              : 'compile',
          strength: 'verdict',
          cause: `${file} does not compile: ${sentence(message)}`,
          fix: missing
            ? `Import ${code(missing)}, or add the dependency that provides it.`
            : `Correct ${file} at or after line ${line}.`,
          block: [hit.line, ...after(hit, 3, /^$/)],
          places: [place(path, line)],
        };
      },
    },
  ],
};
