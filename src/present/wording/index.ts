import type { Candidate } from '../../model/candidate.js';
import type { Fact } from '../../model/finding.js';
import type { Words } from '../../model/words.js';
import { inCircumstances } from './circumstances.js';
import { dependencyWords } from './dependency.js';
import { diagnosticWords } from './diagnostic/index.js';
import { exceptionWords } from './exception.js';
import { remoteWords } from './remote.js';
import { testWords } from './test.js';

/** What to say of one failure. */
export function wordsFor(failure: Candidate): Words {
  return inCircumstances(wordsOf(failure, failure.fact), failure);
}

function wordsOf(failure: Candidate, fact: Fact): Words {
  switch (fact.kind) {
    case 'test':
      return testWords(fact, failure, fact.because && wordsOf(failure, fact.because));
    case 'exception':
      return exceptionWords(fact, failure, fact.because && wordsOf(failure, fact.because));
    case 'diagnostic':
      return diagnosticWords(fact, failure);
    case 'dependency':
      return dependencyWords(fact, failure);
    case 'remote':
      return remoteWords(fact, failure);
    default:
      return fact;
  }
}
