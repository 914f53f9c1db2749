import { code, sentence } from '../../base/prose.js';
import { badChecksum, noPackage } from '../common/dependencies.js';
import { verdictIfLast } from '../common/ending.js';
import { after, findFirst, valueIn } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

export const homebrew: Reader = {
  name: 'homebrew',
  title: 'Homebrew',
  rules: [
    rule(
      ['No available formula', "' is unavailable: No Cask"],
      /with the name "(?<formula>[^"]+)"|Cask '(?<cask>[^']+)' is unavailable/,
      ({ captures }) => noPackage('homebrew', captures.join('')),
    ),
    rule(/^(?:Error: )?(?<name>\S+) has been disabled because (?<reason>it[^!]+)/, (_, name, reason) => ({
      subtype: 'version_not_available',
      cause: `Homebrew has disabled ${code(name)}, because ${sentence(reason)}`,
      fix: `Install a maintained version or a replacement of ${code(name)}.`,
    })),
    clue('The `brew link` step did not complete', (hit) => {
      const link = findFirst(after(hit, 6), /^Could not symlink (\S+)/);
      return {
        subtype: 'resolution_conflict',
        cause: `Homebrew could not link ${link ? code(link.captures[0]) : 'a formula'}, because the runner image already has that file.`,
        fix: 'Install with `brew install --overwrite`, or unlink the formula that owns the file first.',
        evidence: [hit.line, link?.line],
      };
    }),
    rule(/SHA-?256 mismatch$/, (hit) =>
      badChecksum('homebrew', valueIn(after(hit, 3), /File: \S{1,300}--(\S+)/) ?? '', {
        strength: verdictIfLast(hit, 10),
        evidence: [hit.line, ...after(hit, 3)],
      }),
    ),
    rule(
      [' is already installed from ', ' was installed from the ', 'because conflicting formulae are installed'],
      /(\S{1,80}) (?:is already installed from|was installed from the|because conflicting)/,
      (hit) => ({
        subtype: 'resolution_conflict',
        strength: verdictIfLast(hit, 12),
        cause: `Homebrew cannot install ${code(hit.captures[0])} beside the copy or rival that the runner image has.`,
        fix: `Use the installed one, or run \`brew uninstall\` on it before installing ${code(hit.captures[0])}.`,
      }),
    ),
  ],
};
