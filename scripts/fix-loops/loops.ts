/** One project under `__tests__/fixtures/fix-loops/`. Its workflow says what to run. */
export interface Loop {
  name: string;
  /** Programs that must be on PATH. */
  needs: string[];
  /** The job gets its own Python environment, whose whole index is these stubs: `name==version` or `name==version:module`. */
  wheels?: string[];
  /** Only GitHub's runner prints this failure, so `failed.log` is written in its format and not recorded. */
  writtenLog?: boolean;
  /** Only GitHub's runner can act on the patch, so actionlint has the last word. */
  needsRunner?: boolean;
}

export const LOOPS: readonly Loop[] = [
  { name: 'relax-pin', needs: ['python3'], wheels: ['pytest==8.3.4'] },
  { name: 'move-pin', needs: ['python3'], wheels: ['rich==13.7.1', 'rich==13.9.4'] },
  { name: 'move-crate', needs: ['cargo'] },
  { name: 'add-requirement', needs: ['python3'], wheels: ['attrs==25.1.0', 'PyYAML==6.0.2:yaml'] },
  { name: 'add-crate', needs: ['cargo'] },
  { name: 'add-gem', needs: ['bundle'] },
  { name: 'execute-bit', needs: [] },
  { name: 'rename-typescript', needs: [] },
  { name: 'rename-c', needs: ['gcc'] },
  { name: 'format-go', needs: ['gofmt'] },
  { name: 'format-python', needs: ['ruff'] },
  { name: 'map-secret', needs: ['python3', 'actionlint'] },
  { name: 'map-token', needs: ['gh', 'actionlint'] },
  { name: 'grant-permission', needs: ['gh', 'actionlint'] },
  { name: 'raise-runtime', needs: ['npm', 'actionlint'], needsRunner: true },
  { name: 'quote-version', needs: ['actionlint'], writtenLog: true },
  { name: 'retired-action', needs: ['actionlint'], writtenLog: true },
];

/** One project under `__tests__/fixtures/command-loops/`, whose failure shows only when a command runs in its package. */
export interface CommandLoop extends Pick<Loop, 'name' | 'needs'> {
  /** The report also gives a command that makes the fix. */
  mends?: boolean;
}

export const COMMAND_LOOPS: readonly CommandLoop[] = [
  { name: 'package-config', needs: ['pnpm', 'vitest'], mends: true },
  { name: 'jest-after-cd', needs: ['npm'] },
  { name: 'tsc-workspace', needs: ['npm'] },
  { name: 'prettier-check', needs: ['npm'], mends: true },
  { name: 'pytest-service', needs: ['pytest'] },
  { name: 'go-module', needs: ['go'] },
  { name: 'cargo-workspace', needs: ['cargo'] },
  { name: 'make-script', needs: ['make', 'gcc'] },
];
