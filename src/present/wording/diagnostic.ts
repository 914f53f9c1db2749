import { sentence } from '../../base/prose.js';
import type { DiagnosticFact } from '../../model/facts/diagnostic.js';
import type { Words } from '../../model/words.js';

export function diagnosticWords({ by, message }: DiagnosticFact): Words {
  return { cause: `${by} rejected the code: ${sentence(message)}` };
}
