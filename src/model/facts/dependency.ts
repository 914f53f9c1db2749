import type { Registry } from '../remedy.js';

/** A package, module or runtime is missing, or does not fit. */
export interface DependencyFact {
  kind: 'dependency';
  problem: 'package_not_found' | 'module_not_found' | 'version_not_available' | 'resolution_conflict';
  /** A package as its registry spells it, or a module as it is imported. */
  name: string;
  registry?: Registry | undefined;
  wanted?: string | undefined;
  /** The versions that the log lists, in its order. */
  available?: readonly string[] | undefined;
}
