import { code, listOf } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { Stated } from '../../model/finding.js';
import { after, findAll, findFirst, nonBlank } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { conflict, packageOf, staleLock } from './requirements.js';

export const conda: Reader = {
  name: 'conda',
  title: 'conda, mamba and Pixi',
  rules: [
    {
      cue: ['\nPackagesNotFoundError', '\nResolvePackageNotFound', '\nPackageNotFoundError: '],
      read(hit) {
        const listed = findAll(after(hit, 20, /^Current channels/), /^\s+- (?:\S+::)?(\w.*)/);
        if (listed.length === 0) return undefined;
        const finding = notInChannels(listed.map(({ captures }) => captures[0]));
        return { ...finding, evidence: [hit.line, ...listed.slice(0, 5).map(({ line }) => line)] };
      },
    },
    {
      cue: ['Could not solve for environment specs', 'Encountered problems while solving', '\nUnsatisfiableError'],
      read: readUnsolvable,
    },
    {
      cue: ['CondaHTTPError: HTTP '],
      pattern: /HTTP (000|5\d\d|429) [^<]{0,60}<([^>]+)/,
      read: ({ captures: [status, url] }) => ({
        subtype: status === '000' ? 'connection' : 'server_error',
        strength: 'verdict',
        cause: `conda could not fetch ${code(url)} (HTTP ${status}).`,
        fix: "Re-run the job. If it fails again, check the channel's address and status.",
        transient: !/localhost|127\.0\.0\.1/.test(url),
      }),
    },
    {
      cue: 'CondaToSNonInteractiveError',
      read: () => ({
        subtype: 'registry_auth',
        strength: 'verdict',
        cause: "Anaconda's default channels cannot be used until their terms of service are accepted.",
        fix: 'Use `conda-forge` without the default channels, or run `conda tos accept` if you agree to the terms.',
      }),
    },
    {
      cue: ['lock-file not up-to-date with the ', 'lock file not up-to-date with the '],
      read: () => ({ ...staleLock('pixi.lock', 'pixi.toml', 'pixi lock'), tool: 'pixi' }),
    },
  ],
};

function notInChannels(specs: readonly string[]): Stated {
  const names = listOf(specs.map((spec) => code(spec)));
  const versioned = specs.some((spec) => /[=<> ]\d/.test(spec));
  return {
    subtype: versioned ? 'version_not_available' : 'package_not_found',
    strength: 'verdict',
    cause: `The configured conda channels do not offer ${names} for this platform.`,
    fix: `Correct the ${versioned ? 'version' : 'name'} of ${names}, or add a channel that has it.`,
  };
}

function readUnsolvable(hit: Hit): Stated {
  const passage = nonBlank(after(hit, 30, /^Process completed|^critical /));
  const absent = findFirst(passage, /^\s*(?:[└├]─ (\S.*) does not exist|- nothing provides requested (\S.*))/);
  const block = [hit.line, ...passage];
  if (absent) {
    const spec = absent.captures.join('').replace(/ [=*]\*? ?\*$/, '');
    return { ...notInChannels([spec]), evidence: [absent.line, hit.line], block };
  }
  const demands = findAll(passage, /^[\s│]*(?:[└├]─|-) (?:package |nothing provides )?(\w.*)/).slice(0, 4);
  const texts = demands.map(({ captures }) => captures[0]);
  return {
    ...conflict(texts.join(' ') || hit.line.body, unique(texts.map(packageOf))),
    remedy: undefined,
    evidence: [hit.line, ...demands.map(({ line }) => line)],
    block,
  };
}
