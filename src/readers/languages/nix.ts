import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { staleLock } from '../common/dependencies.js';
import { placesIn, valueIn } from '../common/passages.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';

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
          cause: `Nix found a hash mismatch: what ${name} fetched is not what is recorded for it.`,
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
        const [at] = placesIn(
          where ? [where.line] : [],
          / at (?:\/nix\/store\/\w+-source\/)?(?<path>\S+\.nix):(?<line>\d+):(?<column>\d+)/,
        );
        if (!at && hit.captures[0].startsWith('syntax')) return undefined;
        return {
          subtype: 'build_config',
          strength: 'verdict',
          cause: `Nix could not evaluate ${at ? code(baseName(at.path)) : 'the expression'}: ${sentence(hit.captures[0])}`,
          next: 'Evaluate it with `--show-trace`, to see what leads there.',
          evidence: [hit.line, where?.line],
          places: [at],
        };
      },
    },
    { cue: 'requires lock file changes but', read: () => staleLock('nix') },
    {
      cue: ["error: builder for '", "error: Cannot build '"],
      pattern: /'(\/nix\/store\/[^']+)'/,
      read: ({ captures: [path] }) => ({
        subtype: 'compile',
        strength: 'symptom',
        cause: `The derivation ${derivation(path)} failed to build.`,
        next: 'Build it with `--print-build-logs`, or run `nix log` on it, to see all that its builder printed.',
      }),
    },
  ],
};
