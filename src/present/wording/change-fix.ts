// What to do, once it is known which part of the change caused a failure.
import { code } from '../../base/prose.js';
import type { Candidate } from '../../model/candidate.js';
import type { Cause } from '../../model/cause.js';
import { placementOf } from '../../model/placement.js';
import { culpritOf, leavesUsesBehind, type Bump, type Suspect } from '../../model/suspect.js';
import type { Analysis, FixStep, Location } from '../../schema/analysis.js';
import { typeOf } from '../../schema/taxonomy.js';
import { placeName } from '../labels.js';

const MAX_VALUE_CHARS = 60;

export interface ChangeFix {
  summary: string;
  steps: FixStep[];
  alternatives?: Analysis['alternative_fixes'];
}

/** Nothing where the change adds nothing to what the log says. `hasOwn`: the log's reader knows a fix. */
export function changeFix(cause: Cause, failure: Candidate, hasOwn: boolean): ChangeFix | undefined {
  const culprit = culpritOf(cause);
  // A project's own rule has the last word.
  if (!culprit || failure.ruled) return undefined;
  const { link } = culprit;
  const [use] = placementOf(cause).locations;
  if (link.kind === 'package') {
    const isAboutVersions = typeOf(failure.subtype).startsWith('dependency') && failure.subtype !== 'api_incompatible';
    return hasOwn && isAboutVersions ? undefined : afterBump(link, culprit, use);
  }
  if (leavesUsesBehind(culprit)) return use && followUp(culprit, use);
  if (link.kind === 'test' || link.kind === 'place' || link.kind === 'file') return undefined;
  if (failure.test && ['assertion', 'snapshot'].includes(failure.subtype)) return eitherOr(culprit, failure, use);
  const undo = undoing(culprit);
  return culprit.action === 'added' || (hasOwn && !culprit.edit)
    ? undefined
    : { summary: `${capital(undo)}.`, steps: [step(culprit, undo)] };
}

function afterBump({ name, from, to }: Bump, culprit: Suspect, use: Location | undefined): ChangeFix | undefined {
  if (from === undefined || to === undefined) return undefined;
  const adapt = `adapt ${use ? at(use) : 'the code'} to ${code(name)} ${to}`;
  const pin = `pin ${code(name)} to ${from} in ${code(culprit.file)}`;
  return {
    summary: `${capital(adapt)}, or ${pin}.`,
    steps: [use ? step(use, adapt) : step(culprit, pin)],
    alternatives: [
      {
        description: `${capital(pin)}.`,
        pros: ['Needs no change to the code.'],
        cons: [`Forgoes ${to}, and only puts the work off.`],
      },
    ],
  };
}

function followUp(culprit: Suspect, use: Location): ChangeFix | undefined {
  const { link, file } = culprit;
  const fix = (change: string, or = '') => ({
    summary: `${capital(change)} at ${at(use)}${or}.`,
    steps: [step(use, change)],
  });
  if (link.kind === 'renamed' || (link.kind === 'moved' && link.to))
    return fix(`change ${code(link.from)} to ${code(link.to ?? '')}`);
  if (link.kind === 'moved') return fix(`stop using ${code(link.from)}`, ', or restore that file');
  if (link.kind === 'name' && link.fate === 'removed')
    return fix(`stop using ${code(link.name)}`, `, or restore it in ${code(file)}`);
  return 'name' in link
    ? fix(`follow the new declaration of ${code(link.name)}`, `, or ${undoing(culprit)}`)
    : undefined;
}

/** Only the author knows whether the new behaviour is meant. */
function eitherOr(
  culprit: Suspect,
  { comparison, subtype, command }: Candidate,
  test: Location | undefined,
): ChangeFix {
  const values = [comparison?.actual, comparison?.expected].flatMap((value) =>
    value && value.length <= MAX_VALUE_CHARS && !value.includes('\n') ? code(value) : [],
  );
  const expectation = test ? `the test at ${at(test)}` : 'the test';
  const accept =
    subtype === 'snapshot'
      ? `update the snapshot${command ? ` with ${code(command, 200)}` : ''}`
      : values.length === 2
        ? `make ${expectation} expect ${values.join(' in place of ')}`
        : `update ${expectation}`;
  const undo = undoing(culprit);
  return {
    summary: `Either ${undo} or, if the new behaviour is meant, ${accept}.`,
    steps: [step(culprit, undo)],
    alternatives: [
      {
        description: `${capital(accept)}.`,
        pros: ['Keeps the change.'],
        cons: ['Hides a bug, unless the new behaviour is meant.'],
      },
    ],
  };
}

function undoing(culprit: Suspect): string {
  const { edit, action } = culprit;
  if (edit?.from && edit.to) return `change ${code(edit.to)} back to ${code(edit.from)} at ${at(culprit)}`;
  if (edit) return `${edit.from ? `put ${code(edit.from)} back` : `take ${code(edit.to)} out again`} at ${at(culprit)}`;
  return `${{ added: 'correct what was added', removed: 'restore what was removed', changed: 'restore the old behaviour' }[action]} at ${at(culprit)}`;
}

function step({ file, line }: Pick<Location, 'file' | 'line'>, change: string): FixStep {
  return { action: 'update', file, line, change: `${capital(change)}.` };
}

function at(place: Pick<Location, 'file' | 'line'>): string {
  return code(placeName(place), 200);
}

function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
