// Short ways to write a dependency finding. Each is a verdict, unless its details say otherwise.
import type { DependencyFact } from '../../model/facts/dependency.js';
import type { Finding } from '../../model/finding.js';
import { MANAGERS, type Manager } from '../../model/managers.js';

export type Unmet = Finding<DependencyFact>;

type Details = Partial<Omit<Unmet, 'kind' | 'problem' | 'name'>>;

export function unmet(problem: Unmet['problem'], name: string, details: Details = {}): Unmet {
  return { kind: 'dependency', problem, name, ...details };
}

export function noPackage(manager: Manager, name: string, details?: Details): Unmet {
  return unmet('package_not_found', name, { manager, ...details });
}

export function noVersion(manager: Manager, name: string, wanted: string, details?: Details): Unmet {
  return unmet('version_not_available', name, { manager, wanted, ...details });
}

export function noLibrary(name: string, details?: Details): Unmet {
  return unmet('system_library', name, details);
}

/** `names` begins with the package that the others disagree on. */
export function conflict(manager: Manager, names: readonly string[], details?: Details): Unmet {
  const [name = '', ...others] = new Set(names);
  return unmet('resolution_conflict', name, { manager, others, ...details });
}

/** `name` is a `Runtime`, such as `node`, or any other tool as people write it. */
export function needsRuntime(name: string, wanted: string, details?: Details): Unmet {
  return unmet('runtime_version', name, { wanted, ...details });
}

/** `names` are the packages on which the lockfile and the manifest differ. */
export function staleLock(manager: Manager, names: readonly string[] = [], details?: Details): Unmet {
  const { lockfile, relock } = MANAGERS[manager];
  const [name = '', ...others] = new Set(names.filter(Boolean));
  const places = lockfile && details?.qualifier !== 'no_lockfile' ? [{ path: lockfile }] : [];
  return unmet('lockfile_out_of_date', name, { manager, others, command: relock, places, ...details });
}

export function badChecksum(manager: Manager, name: string, details?: Details): Unmet {
  return unmet('checksum_mismatch', name, { manager, ...details });
}
