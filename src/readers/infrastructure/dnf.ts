import { code } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { verdictIfLast } from '../common/ending.js';
import { noPackage } from '../common/dependencies.js';

export const dnf: Reader = {
  name: 'dnf',
  title: 'dnf, yum and pacman',
  rules: [
    {
      cue: ['Unable to find a match: ', 'No match for argument: ', '\nNo package ', 'error: target not found: '],
      pattern:
        /(?:Unable to find a match|No match for argument|target not found): (?<name>\S+)|^No package (?<yum>\S+) available/,
      read: (hit) =>
        noPackage(hit.line.body.includes('target') ? 'pacman' : 'dnf', hit.captures.join(''), {
          strength: verdictIfLast(hit, 20),
        }),
    },
    {
      cue: ['Failed to download metadata for repo', 'Cannot find a valid baseurl for repo'],
      pattern: /^(?:Error: Failed|Cannot find) .{1,40} for repo:? '?([^\s':]+)/,
      read: ({ captures: [repository] }) => ({
        subtype: 'download_failed',
        strength: 'verdict',
        cause: `No mirror served the package repository ${code(repository)}.`,
        fix: 'If the distribution has reached its end of life, as CentOS 7 and 8 have, move to a maintained image. Otherwise re-run the job.',
      }),
    },
    {
      cue: 'nothing provides ',
      pattern: /- nothing provides (?<needed>\S.{0,200}?) needed by (?<name>\S+)/,
      read: ({ captures: [needed, name] }) => ({
        subtype: 'resolution_conflict',
        strength: 'verdict',
        cause: `${code(name)} needs ${code(needed)}, which no enabled repository provides.`,
        fix: `Enable the repository that has ${code(needed)}, or install a build made for this release.`,
      }),
    },
  ],
};
