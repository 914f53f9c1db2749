import type { Meaning } from '../model/candidate.js';
import type { Fact, Surroundings } from '../model/finding.js';
import { dependencyMeaning } from './dependency.js';
import { diagnosticMeaning } from './diagnostic/index.js';
import { conflictIn, exceptionMeaning } from './exception.js';
import { remoteMeaning } from './remote.js';
import { testMeaning } from './test.js';

/** What a fact amounts to. It is decided here alone, whichever tool told of it. */
export function interpret(fact: Fact, seen: Surroundings): Meaning {
  switch (fact.kind) {
    case 'test':
      return conflictIn(fact, seen) ?? (fact.because ? interpret(fact.because, seen) : testMeaning(fact, seen));
    case 'exception':
      return conflictIn(fact, seen) ?? (fact.because ? interpret(fact.because, seen) : exceptionMeaning(fact, seen));
    case 'diagnostic':
      return diagnosticMeaning(fact, seen);
    case 'dependency':
      return dependencyMeaning(fact);
    case 'remote':
      return remoteMeaning(fact, seen);
    default:
      return { subtype: fact.subtype, subjects: fact.subjects ?? [], transient: fact.transient, remedy: fact.remedy };
  }
}
