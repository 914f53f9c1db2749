import type { Meaning } from '../model/candidate.js';
import type { TestFact } from '../model/facts/test.js';

export function testMeaning({ ending, thrown }: TestFact): Meaning {
  const threw = thrown !== undefined && !/assert|expect/i.test(thrown.type ?? '');
  return { subtype: ending ?? (threw ? 'test_error' : 'assertion'), subjects: [] };
}
