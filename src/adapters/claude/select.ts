import { subtypeOf, type Cause, type LoggedCause } from '../../model/cause.js';
import { has } from '../../model/traits.js';
import { SURE } from '../../schema/taxonomy.js';
import type { PromptOptions } from './options.js';

/** The causes to ask about, out of causes that are in order of importance. */
export function selectCauses(causes: readonly Cause[], { mode, maxCalls }: PromptOptions): LoggedCause[] {
  return causes
    .filter(canBeSent)
    .filter(({ confidence }) => mode === 'always' || confidence < SURE)
    .slice(0, maxCalls);
}

function canBeSent(cause: Cause): cause is LoggedCause {
  const hasOutput = cause.source?.step.lines.some(({ text }) => text !== '') ?? false;
  return hasOutput && !has(subtypeOf(cause), 'beyondLog');
}
