import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { staleLock } from '../common/dependencies.js';
import { after, findFirst, placesIn, valueIn } from '../lines.js';
import { rule, symptom, type Reader } from '../reader.js';

/** A derivation's name, without the store's directory and hash. */
function derivation(path: string): string {
  return code(path.replace(/^\/nix\/store\/\w+-|\.drv$/g, ''));
}

export const nix: Reader = {
  name: 'nix',
  title: 'Nix',
  rules: [
    rule(/hash mismatch in fixed-output derivation '([^']+)'/, (hit) => {
      const hashes = after(hit, 2);
      const [name, actual] = [derivation(hit.captures[0]), valueIn(hashes, /got: +(\S+)/)];
      return {
        subtype: 'checksum_mismatch',
        cause: `Nix found a hash mismatch: what ${name} fetched is not what is recorded for it.`,
        fix: `If the source or its dependencies were meant to change, set the hash of ${name} to ${actual ? code(actual) : 'the new one'}.`,
        evidence: [hit.line, ...hashes],
      };
    }),
    rule(
      [
        "error: undefined variable '",
        "error: attribute '",
        'error: syntax error, unexpected',
        'error: infinite recursion',
        'error: The option `',
        'error: cannot coerce',
        'called without required argument',
      ],
      /^ *error: (.+)/,
      (hit, message) => {
        const where = findFirst([hit.line, ...after(hit, 3)], / at \S+\.nix:\d/);
        const [at] = placesIn(
          where ? [where.line] : [],
          / at (?:\/nix\/store\/\w+-source\/)?(?<path>\S+\.nix):(?<line>\d+):(?<column>\d+)/,
        );
        if (!at && message.startsWith('syntax')) return undefined;
        return {
          subtype: 'build_config',
          cause: `Nix could not evaluate ${at ? code(baseName(at.path)) : 'the expression'}: ${sentence(message)}`,
          next: 'Evaluate it with `--show-trace`, to see what leads there.',
          evidence: [hit.line, where?.line],
          places: [at],
        };
      },
    ),
    rule('requires lock file changes but', () => staleLock('nix')),
    symptom(["error: builder for '", "error: Cannot build '"], /'(\/nix\/store\/[^']+)'/, (_, path) => ({
      subtype: 'compile',
      cause: `The derivation ${derivation(path)} failed to build.`,
      next: 'Build it with `--print-build-logs`, or run `nix log` on it, to see all that its builder printed.',
    })),
  ],
};
