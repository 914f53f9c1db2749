import type { Meaning } from '../model/candidate.js';
import type { DependencyFact } from '../model/facts/dependency.js';
import { MANAGERS } from '../model/managers.js';
import type { Remedy } from '../model/remedy.js';
import { isRuntime } from '../model/runtimes.js';

export function dependencyMeaning(fact: DependencyFact): Meaning {
  const { problem, name, others = [] } = fact;
  return { subtype: problem, subjects: [name, ...others].filter(Boolean), remedy: name ? remedyFor(fact) : undefined };
}

function remedyFor(fact: DependencyFact): Remedy | undefined {
  const { problem, name, manager, wanted, available, qualifier } = fact;
  if (problem === 'runtime_version')
    return isRuntime(name) && wanted ? { kind: 'runtime-too-old', runtime: name, required: wanted } : undefined;

  const registry = fact.registry ?? (manager && MANAGERS[manager].registry);
  // In these cases the manifest is right.
  if (!registry || qualifier === 'offline' || qualifier === 'not_installed') return undefined;
  if (problem === 'lockfile_out_of_date') return undefined;
  if (problem === 'system_library')
    return fact.neededBy ? { kind: 'dependency', registry, name: fact.neededBy } : undefined;

  if (problem === 'module_not_found') return { kind: 'undeclared', registry, module: name };
  // A Python range has several parts, and no one of them is known to be at fault.
  if (problem === 'version_not_available' && wanted && available && (registry !== 'pypi' || /^\d/.test(wanted)))
    return { kind: 'pin', registry, name, wanted, available };
  return { kind: 'dependency', registry, name };
}
