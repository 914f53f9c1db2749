import { code } from '../../base/prose.js';
import type { Step } from '../../model/log.js';

/** `owner/repo` of a `uses:` step, in lower case, or nothing for a script. */
export function actionOf({ kind, title }: Step): string | undefined {
  return kind === 'action' ? title.split('@')[0]?.toLowerCase() : undefined;
}

/** The step, as the subject of a sentence. */
export function stepName(step: Step): string {
  const action = actionOf(step);
  return action ? code(action) : 'The step';
}
