// One cause out of the rules' reading and the model's.
import { GENERAL } from '../../model/candidate.js';
import { subtypeOf, withNote, type Cause, type LoggedCause } from '../../model/cause.js';
import { surroundingsOf } from '../../model/finding.js';
import type { Placement } from '../../model/fix.js';
import { distinctLocations, placementOf } from '../../model/placement.js';
import { toCandidate } from '../../rank/scan.js';
import type { FixStep } from '../../schema/analysis.js';
import { SURE, typeOf } from '../../schema/taxonomy.js';
import { agreementOf, confidenceIn } from './agreement.js';
import { patchFrom } from './check-edits.js';
import type { Grounded } from './check-reply.js';
import { checkSteps, type Grounds } from './check-steps.js';

export async function merge(cause: LoggedCause, answer: Grounded, grounds: Grounds): Promise<Cause> {
  const [ours, theirs] = [typeOf(subtypeOf(cause)), typeOf(answer.subtype)];
  if (theirs === 'unknown_error' && ours !== theirs) return cause;
  // The rules' certainty is measured and the model's is not, so it may explain a sure cause but not overturn it.
  if (cause.confidence >= SURE && ours !== theirs)
    return withNote(cause, { kind: 'dissent', cause: answer.root_cause });
  const agrees = answer.subtype === subtypeOf(cause) || agreementOf(answer, cause) === 'cause';
  // Where a rule has written the patch, the model's words would describe some other fix.
  const patched = cause.fix?.patch;
  if (patched && (agrees || !patched.needsReview)) return cause;

  const base = agrees ? cause : withoutFindings(cause, answer);
  const { steps, intact } = await checkSteps(answer.fix_steps, grounds);
  const patch = patchFrom(answer.edits, grounds.prompt.files);
  const editsHold = answer.edits.length === 0 || patch !== undefined;
  return {
    ...base,
    opinion: { subtype: answer.subtype, cause: answer.root_cause, evidence: answer.evidence },
    fix: { ...base.fix, basis: 'model', summary: answer.fix_summary, steps, patch, command: undefined },
    placement: withSteps(placementOf(base), steps),
    confidence: confidenceIn(answer, cause, intact && editsHold && !answer.miscited),
  };
}

/** What stays true when the rules picked the wrong passage: the jobs, their history, and what sets them apart. */
function withoutFindings(cause: LoggedCause, { subtype, root_cause, evidence }: Grounded): Cause {
  const { source, confidence, jobs, notes, fingerprint, proof, relatedIssues } = cause;
  const finding = { subtype, strength: 'clue', cause: root_cause, evidence } as const;
  const failure = toCandidate(finding, surroundingsOf(evidence[0], source.step, source.log.facts), { tool: GENERAL });
  return { failures: [failure], unlisted: 0, source, confidence, jobs, notes, fingerprint, proof, relatedIssues };
}

/** The places to change, then the rules' other places. A file that is yet to be made cannot be annotated. */
function withSteps(placement: Placement, steps: readonly FixStep[]): Placement {
  const toChange = steps.filter(({ action }) => action !== 'verify');
  const places = toChange.flatMap(({ action, file, line, change }) =>
    action === 'create' ? [] : { file, line, message: change },
  );
  const locations = distinctLocations([...places, ...placement.locations]);
  return { ...placement, locations, atFault: toChange.length > 0 ? [] : placement.atFault };
}
