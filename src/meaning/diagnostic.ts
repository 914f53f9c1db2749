import type { Meaning } from '../model/candidate.js';
import type { DiagnosticFact } from '../model/facts/diagnostic.js';

export function diagnosticMeaning({ check, symbols = [], rename, diff }: DiagnosticFact): Meaning {
  return {
    subtype: check,
    subjects: symbols,
    remedy: rename ? { kind: 'rename', ...rename } : diff && { kind: 'diff', lines: diff },
  };
}
