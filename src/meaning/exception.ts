import type { Meaning } from '../model/candidate.js';
import type { ExceptionFact } from '../model/facts/exception.js';

export function exceptionMeaning({ thrown }: ExceptionFact): Meaning {
  return { subtype: 'uncaught_exception', subjects: thrown.type ? [thrown.type] : [] };
}
