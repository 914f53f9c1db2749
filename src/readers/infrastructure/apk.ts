import { code } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { unknownPackage, unknownVersion } from './packages.js';

export const apk: Reader = {
  name: 'apk',
  title: 'apk',
  rules: [
    {
      cue: ['ERROR: unable to select packages', 'ERROR: unsatisfiable constraints'],
      read(hit) {
        const block = after(hit, 20, /^\S/);
        const missing = findFirst(block, /^ +(\S+) \((?:no such package|missing)\)/);
        if (missing) {
          return {
            ...unknownPackage(
              'apk',
              missing.captures[0],
              'Install with `apk add --no-cache`, which reads a fresh index.',
            ),
            evidence: [missing.line, hit.line],
            block,
          };
        }
        const pin = findFirst(block, /breaks: world\[([^=~<>\]]+)[=~<>]+([^=~<>\]]+)\]/);
        if (pin)
          return { ...unknownVersion('apk', pin.captures[0], pin.captures[1]), evidence: [pin.line, hit.line], block };
        return {
          subtype: 'resolution_conflict',
          strength: 'verdict',
          cause: `apk cannot install the packages together, starting with ${code(block[0]?.body ?? 'the first')}.`,
          fix: 'Take all packages from the repositories of one Alpine release.',
          evidence: [hit.line, ...block.slice(0, 4)],
        };
      },
    },
  ],
};
