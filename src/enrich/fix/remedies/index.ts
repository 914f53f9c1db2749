import type { Plan } from '../plan.js';
import type { Scene } from '../scene.js';
import { fixAction } from './action.js';
import { fixExecutable } from './executable.js';
import { fixFormatting } from './formatter-diff.js';
import { fixPermission } from './permission.js';
import { fixPin, locateDependency } from './pin.js';
import { fixRenames } from './rename.js';
import { fixRuntimeNotFound, fixRuntimeTooOld } from './runtime.js';
import { fixUndeclared } from './undeclared.js';
import { fixVariable, locateInput } from './variable.js';

/** Carries out the remedy that the reader asked for. Nothing when the repository does not bear it out. */
export async function planFix(scene: Scene): Promise<Plan | undefined> {
  const remedy = scene.failures[0].remedy;
  switch (remedy?.kind) {
    case 'pin':
      return fixPin(scene, remedy);
    case 'dependency':
      return locateDependency(scene, remedy);
    case 'undeclared':
      return fixUndeclared(scene, remedy);
    case 'runtime-too-old':
      return fixRuntimeTooOld(scene, remedy);
    case 'runtime-not-found':
      return fixRuntimeNotFound(scene, remedy);
    case 'permission':
      return fixPermission(scene, remedy);
    case 'variable':
      return fixVariable(scene, remedy);
    case 'input':
      return locateInput(scene, remedy);
    case 'action':
      return fixAction(scene, remedy);
    case 'executable':
      return fixExecutable(scene, remedy);
    case 'rename':
      return fixRenames(scene);
    case 'diff':
      return fixFormatting(scene);
    case undefined:
      return undefined;
  }
}
