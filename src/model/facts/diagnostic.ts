import type { Package } from '../frames.js';
import type { Place } from '../place.js';

/** A compiler, linter or formatter rejected source. The finding's first place says where. */
export interface DiagnosticFact {
  kind: 'diagnostic';
  check: 'syntax' | 'type_check' | 'compile' | 'link' | 'lint' | 'format' | 'docs_build' | 'bundle';
  /** The tool, as people write it: `TypeScript`, `ShellCheck`. */
  by: string;
  /** The rule or error code: `TS2322`, `no-unused-vars`. */
  code?: string | undefined;
  /** Whole, with its continuation lines. Empty when a formatter only names the file. */
  message: string;
  /** Names in the source that it is about, where the message does not quote them. */
  symbols?: readonly string[] | undefined;
  /** The tool's own "did you mean", where the message does not hold it. */
  rename?: { from: string; to: string } | undefined;
  /** What a formatter would change, as unified-diff lines from the first `---` header on. */
  diff?: readonly string[] | undefined;
  /** It is only a warning, and this option makes it fail the step: `-Werror`. */
  fatalBy?: string | undefined;
  /** The finding's `command` mends some of the step's problems, and the tool does not say whether this is one. */
  fixesSome?: boolean | undefined;
}

/** The mistakes that compilers and linters report, whatever words each has for them. */
export type FlawKind =
  | 'conflict_marker'
  | 'syntax'
  | 'misspelt'
  | 'misspelt_word'
  | 'unknown_name'
  | 'unknown_member'
  | 'not_exported'
  | 'missing_module'
  | 'missing_stubs'
  | 'duplicate_module'
  | 'missing_file'
  | 'missing_library'
  | 'not_generated'
  | 'unused_import'
  | 'unused'
  | 'needless_suppression'
  | 'unchecked_result'
  | 'line_too_long'
  | 'wrong_arguments'
  | 'missing_field'
  | 'wrong_type'
  | 'untyped'
  | 'nullable'
  | 'unimplemented'
  | 'overrides_nothing'
  | 'unhandled'
  | 'inaccessible'
  | 'duplicate'
  | 'deprecated'
  | 'not_exhaustive'
  | 'moved'
  | 'newer_language'
  | 'unstable_feature'
  | 'undefined_symbol'
  | 'duplicate_symbol';

/** What a diagnostic's message means. */
export interface Flaw {
  kind: FlawKind;
  /** The symbol, module or file at fault. */
  name?: string | undefined;
  /** The type or module that should have it. */
  owner?: string | undefined;
  /** What the tool wants there: a name, a type, a length or a version. */
  wanted?: string | undefined;
  found?: string | undefined;
}

/** What a diagnostic amounts to, for its wording. */
export interface Reading {
  flaw: Flaw | undefined;
  /** Its first place in the project's own files, or else its first. */
  at: Place | undefined;
  /** Set when the rejected code is not the project's. */
  dependency: Package | undefined;
}
