import type { Meaning } from '../model/candidate.js';
import type { DependencyFact } from '../model/facts/dependency.js';

export function dependencyMeaning({ problem, name, registry }: DependencyFact): Meaning {
  if (problem === 'module_not_found')
    return { subtype: problem, subjects: [name], remedy: registry && { kind: 'undeclared', registry, module: name } };
  return { subtype: problem, subjects: [name], remedy: registry && { kind: 'dependency', registry, name } };
}
