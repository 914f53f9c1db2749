import { code } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { sourceError, staleLockfile, symptom } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { placesIn, valueIn } from '../common/passages.js';

/** A derivation's name, without the store's directory and hash. */
function derivation(path: string): string {
  return code(path.replace(/^\/nix\/store\/\w+-|\.drv$/g, ''));
}

export const nix: Reader = {
  name: 'nix',
  title: 'Nix',
  rules: [
    {
      cue: 'hash mismatch in fixed-output derivation',
      pattern: /derivation '([^']+)'/,
      read(hit) {
        const hashes = after(hit, 2);
        const [name, actual] = [derivation(hit.captures[0]), valueIn(hashes, /got: +(\S+)/)];
        return {
          subtype: 'checksum_mismatch',
          strength: 'verdict',
          cause: `What ${name} fetched does not match the hash that is recorded for it.`,
          fix: `If the source or its dependencies were meant to change, set the hash of ${name} to ${actual ? code(actual) : 'the new one'}.`,
          evidence: [hit.line, ...hashes],
        };
      },
    },
    {
      cue: [
        "error: undefined variable '",
        "error: attribute '",
        'error: syntax error, unexpected',
        'error: infinite recursion',
        'error: The option `',
        'error: cannot coerce',
        'called without required argument',
      ],
      pattern: /^ *error: (.+)/,
      read(hit) {
        const where = findFirst([hit.line, ...after(hit, 3)], / at \S+\.nix:\d/);
        const [at] = placesIn(where ? [where.line] : [], / at (?:\/nix\/store\/\w+-source\/)?(\S+\.nix):(\d+):(\d+)/);
        if (!at && hit.captures[0].startsWith('syntax')) return undefined;
        return sourceError('Nix', hit.captures[0], at, { subtype: 'build_config', evidence: [hit.line, where?.line] });
      },
    },
    {
      cue: 'requires lock file changes but',
      read: () =>
        staleLockfile('flake.lock', '`flake.lock` does not match the inputs in `flake.nix`.', 'nix flake lock'),
    },
    {
      cue: ["error: builder for '", "error: Cannot build '"],
      pattern: /'(\/nix\/store\/[^']+)'/,
      read: ({ captures: [path] }) =>
        symptom('compile', `The derivation ${derivation(path)} failed to build.`, commandLine('nix log', path)),
    },
  ],
};
