// The error types that Dependabot's updater reports, by what they call for.
import type { Subtype } from '../../schema/taxonomy.js';

export interface UpdaterError {
  types: RegExp;
  subtype: Subtype;
  /** Completes "Dependabot could not update X, because …". */
  because: string;
  fix: string;
  /** The updater's own line about it, where that is not an `ERROR`. */
  told?: RegExp;
  /** The type has other meanings too, and has this one only when that line is there. */
  onlyIfTold?: boolean;
  transient?: boolean;
}

export const UPDATER_ERRORS: readonly UpdaterError[] = [
  {
    types: /update_not_possible$/,
    subtype: 'resolution_conflict',
    because: 'other dependencies hold it below the version that is wanted',
    fix: 'Update the packages that depend on it, or force the fixed version with an override.',
    told: /The latest possible version/,
  },
  {
    types: /^dependency_file_not_resolvable$/,
    subtype: 'resolution_conflict',
    because: 'the package manager cannot resolve the dependencies',
    fix: 'Run the same update locally, settle the conflict that it reports, and commit the lockfile.',
  },
  {
    types: /^pull_request_exists_/,
    subtype: 'api_error',
    because: 'a pull request for that version already exists',
    fix: 'Merge the existing pull request, or reopen it if it was closed.',
    told: /Pull request already exists/,
  },
  {
    types: /^(?:security_update_)?dependency_not_found$/,
    subtype: 'package_not_found',
    because: 'the dependency is not in the manifests that it read',
    fix: 'Check that the manifest and lockfile are committed and in step. If the dependency is gone, dismiss its alert.',
  },
  {
    types: /^security_update_not_found$/,
    subtype: 'version_not_available',
    because: 'no release without the vulnerability is available',
    fix: 'Replace the dependency, or wait for a fixed release.',
    told: /can't find a published or compatible non-vulnerable/,
  },
  {
    types: /^security_update_not_needed$/,
    subtype: 'api_error',
    because: 'it is no longer vulnerable',
    fix: 'Nothing needs to change: dismiss the alert if it stays open.',
    told: /no longer vulnerable/,
  },
  {
    types: /^all_versions_ignored$/,
    subtype: 'invalid_input',
    because: 'an `ignore` rule excludes every version that it could move to',
    fix: 'Narrow that rule in `.github/dependabot.yml`, or update the dependency by hand.',
    told: /All updates for \S+ were ignored|all versions were ignored/,
  },
  {
    types: /^(?:dependency_file|directory)_not_found$|^path_dependencies_not_reachable$/,
    subtype: 'wrong_path',
    because: 'a manifest is not where its configuration points',
    fix: 'Correct `directory` and `package-ecosystem` in `.github/dependabot.yml`, or remove the entry if the project has no such files.',
  },
  {
    types: /^branch_not_found$|^misconfigured_tooling$/,
    subtype: 'invalid_input',
    because: 'its configuration, or the package manager’s, names something that is not there',
    fix: 'Correct `target-branch` in `.github/dependabot.yml`, or the package manager’s own configuration file.',
  },
  {
    types: /^dependency_file_not_supported$/,
    subtype: 'lockfile_out_of_date',
    because: 'no lockfile or exact requirement says which version is installed',
    fix: 'Commit a lockfile, or pin the dependency to an exact version in the manifest.',
    told: /without a lockfile/,
    onlyIfTold: true,
  },
  {
    types: /^dependency_file_not_(?:parseable|evaluatable|supported)$|^illformed_requirement$/,
    subtype: 'build_config',
    because: 'it cannot read a manifest, or finds no exact version in it',
    fix: 'Make the manifest install cleanly on its own, and commit its lockfile.',
  },
  {
    types:
      /^private_source_authentication_failure$|^git_dependencies_not_reachable$|^job_repo_not_found$|^git_token_auth_error$|_unauthorized$/,
    subtype: 'registry_auth',
    because: 'a private registry or repository refused it',
    fix: 'List the source under `registries` in `.github/dependabot.yml`, with a valid token stored as a Dependabot secret.',
  },
  {
    types: /^private_source_certificate_failure$/,
    subtype: 'tls',
    because: 'the certificate of a registry could not be verified',
    fix: 'Give the registry a certificate from a public authority, with its full chain.',
  },
  {
    types: /timed_out$|timeout$/,
    subtype: 'timeout',
    because: 'a registry did not answer in time',
    fix: 'Run the update again, and check that the registry is reachable from GitHub.',
    transient: true,
  },
  {
    types: /^server_error$|_bad_response$|^inconsistent_registry_response$|rate_limited$/,
    subtype: 'server_error',
    because: 'a registry or GitHub answered with an error',
    fix: 'Run the update again from the repository’s dependency graph.',
    transient: true,
  },
  {
    types: /^git_dependency_reference_not_found$|^go_module_path_mismatch$/,
    subtype: 'version_not_available',
    because: 'a dependency’s ref or module path no longer exists',
    fix: 'Point the dependency at its current path and at a ref that exists.',
  },
  {
    types: /^unresolvable_version$/,
    subtype: 'version_not_available',
    because: 'it cannot tell which version of a dependency the project uses',
    fix: 'Pin the dependency to a released tag or version, or list it under `ignore` in `.github/dependabot.yml`.',
  },
  {
    types: /^tool_(?:version|feature)_not_supported$/,
    subtype: 'runtime_version',
    because: 'it does not support the project’s version of the language or package manager',
    fix: 'Move the project to a version that Dependabot supports, and regenerate the lockfile with it.',
  },
  {
    types: /^missing_environment_variable$/,
    subtype: 'variable_unset',
    because: 'the package manager’s configuration reads a variable that Dependabot does not set',
    fix: 'Give the variable a default there, and put registry credentials under `registries` in `.github/dependabot.yml`.',
  },
  {
    types: /^out_of_disk$/,
    subtype: 'disk_full',
    because: 'it ran out of disk space',
    fix: 'Split the update into smaller directories, or run Dependabot on a larger runner.',
  },
  {
    types: /^out_of_memory$/,
    subtype: 'out_of_memory',
    because: 'it ran out of memory',
    fix: 'Update fewer dependencies in one group, or run Dependabot on a larger runner.',
  },
  {
    types: /^unknown_error$/,
    subtype: 'uncaught_exception',
    because: 'its updater crashed',
    fix: 'Run the same update locally to see whether the project is at fault. If it works, report the error to dependabot-core.',
  },
];

export const OTHER_ERROR: Omit<UpdaterError, 'types'> = {
  subtype: 'api_error',
  because: 'its updater gave up',
  fix: 'Open the update under Insights > Dependency graph > Dependabot for GitHub’s advice, or update the dependency by hand.',
};

/** The updater calls what a package manager throws an `unknown_error`. These messages amount to a type that it has. */
export const UNNAMED_ERRORS: readonly (readonly [RegExp, type: string])[] = [
  [
    /No solution found|ERESOLVE|ResolutionImpossible|version solving failed|failed to select a version|conflicting dependencies/,
    'dependency_file_not_resolvable',
  ],
  [/(?:read|write|connect) timeout reached|ETIMEDOUT|Read timed out/, 'timed_out'],
  [/\b50[234] (?:Bad|Service|Gateway)|ECONNRESET|reset by peer|end of file reached/, 'server_error'],
  [/No space left on device/, 'out_of_disk'],
];
