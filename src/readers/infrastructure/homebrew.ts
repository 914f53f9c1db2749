import { code, sentence } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { verdictIfLast } from '../common/ending.js';
import { badChecksum, noPackage } from '../common/dependencies.js';

export const homebrew: Reader = {
  name: 'homebrew',
  title: 'Homebrew',
  rules: [
    {
      cue: ['No available formula', "' is unavailable: No Cask"],
      pattern: /with the name "(?<formula>[^"]+)"|Cask '(?<cask>[^']+)' is unavailable/,
      read: ({ captures }) => noPackage('homebrew', captures.join('')),
    },
    {
      cue: 'has been disabled because it',
      pattern: /^(?:Error: )?(?<name>\S+) has been disabled because (?<reason>it[^!]+)/,
      read: ({ captures: [name, reason] }) => ({
        subtype: 'version_not_available',
        strength: 'verdict',
        cause: `Homebrew has disabled ${code(name)}, because ${sentence(reason)}`,
        fix: `Install a maintained version or a replacement of ${code(name)}.`,
      }),
    },
    {
      cue: 'The `brew link` step did not complete',
      read(hit) {
        const link = findFirst(after(hit, 6), /^Could not symlink (\S+)/);
        return {
          subtype: 'resolution_conflict',
          strength: 'clue',
          cause: `Homebrew could not link ${link ? code(link.captures[0]) : 'a formula'}, because the runner image already has that file.`,
          fix: 'Install with `brew install --overwrite`, or unlink the formula that owns the file first.',
          evidence: [hit.line, link?.line],
        };
      },
    },
    {
      cue: ['SHA256 mismatch', 'SHA-256 mismatch'],
      pattern: /SHA-?256 mismatch$/,
      read: (hit) =>
        badChecksum('homebrew', findFirst(after(hit, 3), /File: \S{1,300}--(\S+)/)?.captures[0] ?? '', {
          strength: verdictIfLast(hit, 10),
          evidence: [hit.line, ...after(hit, 3)],
        }),
    },
    {
      cue: [' is already installed from ', ' was installed from the ', 'because conflicting formulae are installed'],
      pattern: /(\S{1,80}) (?:is already installed from|was installed from the|because conflicting)/,
      read: (hit) => ({
        subtype: 'resolution_conflict',
        strength: verdictIfLast(hit, 12),
        cause: `Homebrew cannot install ${code(hit.captures[0])} beside the copy or rival that the runner image has.`,
        fix: `Use the installed one, or run \`brew uninstall\` on it before installing ${code(hit.captures[0])}.`,
      }),
    },
  ],
};
