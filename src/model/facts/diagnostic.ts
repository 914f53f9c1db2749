/** A compiler, linter or formatter rejected source. The finding's first place says where. */
export interface DiagnosticFact {
  kind: 'diagnostic';
  check: 'syntax' | 'type_check' | 'compile' | 'link' | 'lint' | 'format' | 'docs_build' | 'bundle';
  /** The tool, as people write it: `TypeScript`, `ShellCheck`. */
  by: string;
  /** The rule or error code: `TS2322`, `no-unused-vars`. */
  code?: string | undefined;
  /** Whole, with its continuation lines. */
  message: string;
  /** Names in the source that it is about, where the message does not quote them. */
  symbols?: readonly string[] | undefined;
  /** The tool's own "did you mean". */
  rename?: { from: string; to: string } | undefined;
  /** What a formatter would change, as unified-diff lines from the first `---` header on. */
  diff?: readonly string[] | undefined;
}
