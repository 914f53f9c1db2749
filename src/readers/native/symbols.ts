import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';

export function undefinedSymbol(symbol: string): Stated {
  return {
    subtype: 'link',
    strength: 'verdict',
    cause: `The linker found no definition of ${code(symbol)}.`,
    fix: `Define ${code(symbol)}, or add the source file or library that defines it to this target.`,
  };
}
