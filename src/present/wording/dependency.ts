import type { Candidate } from '../../model/candidate.js';
import type { DependencyFact } from '../../model/facts/dependency.js';
import { managerOf } from '../../model/managers.js';
import type { Words } from '../../model/words.js';
import { libraryWords } from './dependency/library.js';
import { moduleWords, packageWords } from './dependency/missing.js';
import { checksumWords, lockfileWords, vulnerabilityWords } from './dependency/trust.js';
import { conflictWords, runtimeWords, versionWords } from './dependency/versions.js';

const WORDS = {
  package_not_found: packageWords,
  module_not_found: moduleWords,
  system_library: libraryWords,
  version_not_available: versionWords,
  resolution_conflict: conflictWords,
  runtime_version: runtimeWords,
  lockfile_out_of_date: lockfileWords,
  checksum_mismatch: checksumWords,
  security_audit: vulnerabilityWords,
};

export function dependencyWords(fact: DependencyFact, { seen, command }: Candidate): Words {
  const traits = managerOf(fact, seen.step) ?? { title: 'The package manager', source: 'its sources' };
  return WORDS[fact.problem](fact, { traits, command, step: seen.step, facts: seen.facts });
}
