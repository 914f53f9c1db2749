import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';

const GIT_ENV = { PATH: process.env.PATH!, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' };

/** Gives a test file a way to make git checkouts, each with one commit on `main` and a branch `feature` checked out. */
export function useCheckout() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'faultline-checkout-')));
  afterAll(() => rmSync(root, { recursive: true }));

  return (
    files: Record<string, string> = {},
    remotes: Record<string, string> = { origin: 'git@github.com:acme/shop.git' },
  ) => {
    const home = mkdtempSync(join(root, 'home-'));
    const cwd = join(home, 'shop');
    const write = (path: string, content: string, mode = 0o644) => {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), content, { mode });
    };
    const git = (...args: string[]) =>
      execFileSync('git', ['-c', 'user.name=-', '-c', 'user.email=-', ...args], {
        cwd,
        env: GIT_ENV,
        encoding: 'utf8',
        stdio: 'pipe',
      }).trim();
    /** Stands in for GitHub's command line, so that no test reads the login of whoever runs it. */
    const setGh = (script: string) => write('../bin/gh', `#!/bin/sh\n${script}\n`, 0o755);

    setGh('exit 1');
    for (const [path, content] of Object.entries({ 'README.md': 'A shop.\n', ...files })) write(path, content);
    git('init', '--initial-branch=main');
    git('add', '--all');
    git('commit', '--message=Start');
    git('checkout', '-b', 'feature');
    for (const [name, address] of Object.entries(remotes)) git('remote', 'add', name, address);
    const env = { ...GIT_ENV, PATH: join(home, 'bin') + delimiter + GIT_ENV.PATH };
    return { cwd, env, git, write, setGh, sha: git('rev-parse', 'HEAD') };
  };
}
