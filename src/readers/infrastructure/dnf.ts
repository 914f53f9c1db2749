import { code } from '../../base/prose.js';
import { noPackage } from '../common/dependencies.js';
import { verdictIfLast } from '../common/ending.js';
import { rule, type Reader } from '../reader.js';

export const dnf: Reader = {
  name: 'dnf',
  title: 'dnf, yum and pacman',
  rules: [
    rule(
      ['Unable to find a match: ', 'No match for argument: ', '\nNo package ', 'error: target not found: '],
      /(?:Unable to find a match|No match for argument|target not found): (?<name>\S+)|^No package (?<yum>\S+) available/,
      (hit) =>
        noPackage(hit.line.body.includes('target') ? 'pacman' : 'dnf', hit.captures.join(''), {
          strength: verdictIfLast(hit, 20),
        }),
    ),
    rule(
      ['Failed to download metadata for repo', 'Cannot find a valid baseurl for repo'],
      /^(?:Error: Failed|Cannot find) .{1,40} for repo:? '?([^\s':]+)/,
      (_, repository) => ({
        subtype: 'download_failed',
        cause: `No mirror served the package repository ${code(repository)}.`,
        fix: 'If the distribution has reached its end of life, as CentOS 7 and 8 have, move to a maintained image. Otherwise re-run the job.',
      }),
    ),
    rule(/- nothing provides (?<needed>\S.{0,200}?) needed by (?<name>\S+)/, (_, needed, name) => ({
      subtype: 'resolution_conflict',
      cause: `${code(name)} needs ${code(needed)}, which no enabled repository provides.`,
      fix: `Enable the repository that has ${code(needed)}, or install a build made for this release.`,
    })),
  ],
};
