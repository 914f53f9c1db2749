import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, findFirst } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

export const nodeGyp: Reader = {
  name: 'node-gyp',
  title: 'node-gyp',
  rules: [
    rule(/gyp ERR! stack Error: (?:Could not find any|Can't find|not found:) (Visual Studio|\w+)/, (hit, tool) => ({
      subtype: 'command_not_found',
      subjects: [tool],
      cause: `node-gyp needs ${tool} to compile ${addOn(hit)}, and found no version that it can use.`,
      fix: `Install ${tool} before the packages, or upgrade node-gyp so that it recognises the runner's version.`,
    })),
    rule('gyp ERR! stack Error: ', /failed with exit code/, buildFailed),
  ],
};

function buildFailed(hit: Hit): Stated {
  const version = findFirst(after(hit, 15), /gyp ERR! node -v v(\S+)/);
  return {
    subtype: 'compile',
    strength: 'clue',
    cause: `node-gyp could not compile ${addOn(hit)}${version ? ` for Node.js ${version.captures[0]}` : ''}.`,
    fix: `Upgrade ${addOn(hit)} to a release that supports this version of Node.js, or use the version that it was written for.`,
    evidence: [hit.line, version?.line],
  };
}

function addOn(hit: Hit): string {
  const [directory = ''] = findFirst(after(hit, 15), /gyp ERR! cwd (.*)/)?.captures ?? [];
  const name = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/y.exec(directory.replaceAll('\\', '/'))?.[1];
  return name ? code(name) : 'the native add-on';
}
