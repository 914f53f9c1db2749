/** Whose manifest a package belongs in. */
export type Registry = 'pypi' | 'npm' | 'go' | 'cargo' | 'maven' | 'gem' | 'composer' | 'nuget' | 'docker';

export type Runtime = 'node' | 'python' | 'go' | 'java' | 'ruby' | 'dotnet' | 'php' | 'rust';

/**
 * What a finding needs from the repository, as data. A reader knows only the log; `fix/` turns a remedy into a line
 * and, where the edit is mechanical, a patch. Every string here comes from the log, so `fix/` trusts none of them.
 */
export type Remedy =
  /** A pinned version that the registry does not offer. `available` is what the log lists, in its order. */
  | { kind: 'pin'; registry: Registry; name: string; wanted: string; available: readonly string[] }
  /** A declared dependency is at fault, and only its line is wanted. Maven names are `group:artifact`. */
  | { kind: 'dependency'; registry: Registry; name: string }
  /** An import that no installed package provides. `module` is as imported: `yaml`, not `PyYAML`. */
  | { kind: 'undeclared'; registry: Registry; module: string }
  /** The workflow sets a runtime that is too old. `required` is a version or a range: `17`, `>=3.10`, `^20 || >=22`. */
  | { kind: 'runtime-too-old'; runtime: Runtime; required: string }
  /** A set-up action found no such version, as when YAML reads an unquoted `3.10` as `3.1`. */
  | { kind: 'runtime-not-found'; runtime: Runtime; requested: string }
  /** The token lacks a scope, spelled as under `permissions:`. */
  | { kind: 'permission'; scope: string; access: 'read' | 'write' }
  /** The step needs an environment variable. */
  | { kind: 'variable'; name: string; secret: boolean }
  /** An input of the failed `uses:` step is missing or wrong. */
  | { kind: 'input'; name: string }
  /** A `uses:` line names an action that is retired or cannot be resolved. `action` is `owner/repo`. */
  | { kind: 'action'; action: string; ref?: string | undefined; retired: boolean }
  /** A script lacks its execute bit. */
  | { kind: 'executable'; path: string }
  /** The compiler's own "did you mean", at the finding's first place. */
  | { kind: 'rename'; from: string; to: string }
  /** A diff that a formatter printed, as unified-diff lines from its first `---` header on. */
  | { kind: 'diff'; lines: readonly string[] };
