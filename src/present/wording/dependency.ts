import { code } from '../../base/prose.js';
import type { DependencyFact } from '../../model/facts/dependency.js';
import type { Words } from '../../model/words.js';

export function dependencyWords({ name }: DependencyFact): Words {
  return { cause: `${code(name)} could not be resolved.` };
}
