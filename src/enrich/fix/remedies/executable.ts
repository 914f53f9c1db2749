import { code } from '../../../base/prose.js';
import { shellWord } from '../../../base/shell.js';
import type { Plan, RemedyOf } from '../plan.js';
import { resolvePath } from '../resolve-path.js';
import type { Scene } from '../scene.js';

/** Gives a committed script its execute bit. */
export async function fixExecutable(scene: Scene, remedy: RemedyOf<'executable'>): Promise<Plan | undefined> {
  const path = await resolvePath(scene, { path: remedy.path });
  const file = path === undefined || scene.files.executables.has(path) ? undefined : await scene.read(path);
  if (!file) return undefined;
  const command = `git update-index --chmod=+x -- ${shellWord(file.path)}`;
  const change = `Commit ${code(file.path)} with its execute bit`;
  return {
    steps: [{ action: 'update', file: file.path, line: file.text === '' ? undefined : 1, change: `${change}.` }],
    summary: `${change}: run ${code(command, 300)}.`,
    patch: {
      changes: [{ file: file.path, before: '', after: '', executable: true }],
      // Only the file's own first line proves that it is meant to be run.
      origin: file.text.startsWith('#!') ? 'repository' : 'log',
    },
  };
}
