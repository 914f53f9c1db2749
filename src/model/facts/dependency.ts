import type { Manager } from '../managers.js';
import type { Registry } from '../remedy.js';

/** A package, module, library or runtime is missing, does not fit, or cannot be trusted. */
export interface DependencyFact {
  kind: 'dependency';
  problem:
    | 'package_not_found'
    | 'module_not_found'
    | 'system_library'
    | 'version_not_available'
    | 'resolution_conflict'
    | 'runtime_version'
    | 'lockfile_out_of_date'
    | 'checksum_mismatch'
    | 'security_audit';
  /**
   * A package as its registry spells it, a module as it is imported, a library or header, a `Runtime` such as `node`,
   * or another tool as people write it. Empty when the log names none.
   */
  name: string;
  /** More packages with the same problem, or on the other side of a conflict. */
  others?: readonly string[] | undefined;
  /** The manager that reported it. Where only the registry is known, the step shows which manager the project uses. */
  manager?: Manager | undefined;
  registry?: Registry | undefined;
  /** A version or a range. An exact pin has no operator. */
  wanted?: string | undefined;
  /** The version that is installed, locked or running. */
  found?: string | undefined;
  /** The versions that the log lists, in its order. Of a vulnerable package, those that fix it. */
  available?: readonly string[] | undefined;
  /** The package or file that asks for it, unless that is the project itself. */
  neededBy?: string | undefined;
  /** The Debian package that the tool names for a missing library. */
  providedBy?: string | undefined;
  /** The id of a security advisory. */
  advisory?: string | undefined;
  /** The tool's own account, where the other fields cannot hold it: who needs what, or an advisory's title. */
  detail?: string | undefined;
  /** What changes the answer. */
  qualifier?:
    | 'offline' // The manager was told not to download it.
    | 'not_installed' // It is declared, but the install did not run.
    | 'stale_index' // The job did not refresh the manager's index.
    | 'withdrawn' // The version was published, and taken back.
    | 'platform' // It exists, but not for this system.
    | 'targeted' // `found` is what the project compiles for, which need not be what the job runs.
    | 'no_lockfile'
    | undefined;
}
