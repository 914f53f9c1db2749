import { likeliestOf } from '../../../model/repository.js';
import type { SourceFile } from '../edit.js';
import { inFolder, type Scene } from '../scene.js';
import { child, children, parseYaml, textOf, type Entry } from '../yaml.js';

/** A step, and the workflow or action that it is written in. */
export interface WrittenStep {
  file: SourceFile;
  step: Entry;
}

/** A workflow's steps, each followed by those of the project's own composite action that it uses. */
export async function withLocalActions(
  scene: Scene,
  file: SourceFile,
  steps: readonly Entry[],
): Promise<WrittenStep[]> {
  const written: WrittenStep[] = [];
  for (const step of steps) {
    const uses = textOf(child(step, 'uses'));
    const names = uses.startsWith('./') ? ['action.yml', 'action.yaml'] : [];
    const path = likeliestOf(
      scene.files,
      names.map((name) => inFolder(uses, name)),
    );
    written.push({ file, step }, ...(path === undefined ? [] : await stepsOfAction(scene, path)));
  }
  return written;
}

export async function stepsOfAction({ read }: Scene, path: string): Promise<WrittenStep[]> {
  const file = await read(path);
  return file ? children(child(parseYaml(file.text), 'runs', 'steps')).map((step) => ({ file, step })) : [];
}
