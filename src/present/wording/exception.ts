import { code, sentence } from '../../base/prose.js';
import type { ExceptionFact } from '../../model/facts/exception.js';
import type { Words } from '../../model/words.js';

export function exceptionWords({ thrown }: ExceptionFact): Words {
  return { cause: `The program stopped on ${code(thrown.type ?? 'an error')}: ${sentence(thrown.message)}` };
}
