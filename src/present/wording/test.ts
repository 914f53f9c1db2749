import { code, sentence } from '../../base/prose.js';
import type { TestFact } from '../../model/facts/test.js';
import type { Words } from '../../model/words.js';

export function testWords({ test, message, thrown, comparison }: TestFact): Words {
  if (comparison)
    return {
      cause: `The test ${code(test.name)} expected ${code(comparison.expected)} but got ${code(comparison.actual)}.`,
    };
  const said = message ?? (thrown && [thrown.type, thrown.message].filter(Boolean).join(': '));
  return { cause: `The test ${code(test.name)} failed${said ? `: ${sentence(said)}` : '.'}` };
}
