import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';
import { bundleFile } from './bundle.js';
import { runnerLog } from './logs.js';
import { PIP_LOG } from './reference-case.js';

export interface Shell {
  /** Files in the current folder. `pip.log` and `odd.log` are always there. */
  files?: Record<string, string | Uint8Array>;
  /** In place of a new folder. */
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string | Uint8Array;
}

/** A failure that no reader knows. */
export const ODD_LINE = 'error: the widget press jammed on batch blue';
export const ODD_LOG = runnerLog({ run: './press', output: `warming up\n${ODD_LINE}`, exitCode: 1 });

/** Gives a test file a way to run the bundled command line, in a new folder each time. */
export function useCli() {
  const root = mkdtempSync(join(tmpdir(), 'faultline-test-'));
  afterAll(() => rmSync(root, { recursive: true }));

  return async (
    command: string | string[],
    { files, env, stdin, cwd = mkdtempSync(join(root, 'cli-')) }: Shell = {},
  ) => {
    for (const [path, content] of Object.entries({ 'pip.log': PIP_LOG, 'odd.log': ODD_LOG, ...files })) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content);
    }
    const args = Array.isArray(command) ? command : command.split(' ').filter(Boolean);
    const child = spawn(process.execPath, [bundleFile('cli.js'), ...args], {
      cwd,
      // With no PATH, programs would still be looked for in the system's folders, and `gh` may be logged in.
      env: { GH_CONFIG_DIR: root, ...env },
    });
    child.stdin.end(stdin);
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    return { status, stdout, stderr, cwd, json: () => JSON.parse(stdout) };
  };
}

export function jsonLines(stdout: string) {
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}
