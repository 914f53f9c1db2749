// One analysis out of the rules' and the model's.
import { wordsFor } from '../../present/wording/index.js';
import { quoted } from '../../present/evidence.js';
import { severityOf } from '../../model/traits.js';
import { unique } from '../../base/lists.js';
import type { Analysis, FixStep, Location } from '../../schema/analysis.js';
import { SURE, typeOf } from '../../schema/taxonomy.js';
import { agreementOf, confidenceIn } from './agreement.js';
import { patchFrom } from './check-edits.js';
import type { Grounded } from './check-reply.js';
import { checkSteps, type Grounds } from './check-steps.js';
import type { LoggedCause } from './select.js';

export async function merge(cause: LoggedCause, answer: Grounded, grounds: Grounds): Promise<Analysis> {
  const { analysis: rules } = cause;
  const type = typeOf(answer.subtype);
  if (type === 'unknown_error' && rules.failure_type !== type) return rules;
  // The rules' certainty is measured and the model's is not, so it may explain a sure cause but not overturn it.
  if (rules.confidence >= SURE && rules.failure_type !== type) {
    return withFactor(rules, `Claude read the log differently: ${answer.root_cause}`);
  }
  const agrees = answer.subtype === rules.subtype || agreementOf(answer, cause) === 'cause';
  // Where a rule has written the patch, the model's words would describe some other fix.
  if (rules.metadata?.auto_apply || (agrees && rules.metadata?.patch)) return rules;
  return rewritten(agrees ? rules : withoutFinding(cause), cause, answer, grounds);
}

async function rewritten(base: Analysis, cause: LoggedCause, answer: Grounded, grounds: Grounds): Promise<Analysis> {
  const { subtype, root_cause, fix_summary } = answer;
  const { steps, intact } = await checkSteps(answer.fix_steps, grounds);
  const patch = patchFrom(answer.edits, grounds.prompt.files);
  const editsHold = answer.edits.length === 0 || patch !== undefined;
  const evidence = quoted(answer.evidence);
  const toChange = steps.filter(({ action }) => action !== 'verify');
  return {
    ...base,
    failure_type: typeOf(subtype),
    subtype,
    root_cause,
    fix_summary,
    severity: subtype === base.subtype ? base.severity : severityOf(subtype),
    confidence: confidenceIn(answer, cause, intact && editsHold && !answer.miscited),
    evidence,
    affected_files: toChange.length > 0 ? unique(toChange.map(({ file }) => file)) : base.affected_files,
    fix_steps: steps.length > 0 ? steps : [{ action: 'verify', file: '', change: fix_summary }],
    metadata: {
      ...base.metadata,
      engine: 'claude',
      locations: locationsOf(toChange, base.metadata?.locations ?? []),
      patch,
      auto_apply: false,
    },
  };
}

/** What stays true when the rules picked the wrong passage: the jobs, their history, and what sets them apart. */
function withoutFinding({ analysis, source }: LoggedCause): Analysis {
  const { jobs, fingerprint, origin, origin_reason, origin_url } = analysis.metadata ?? {};
  const { factors = [] } = wordsFor(source.instances[0]);
  return {
    ...analysis,
    affected_files: [],
    contributing_factors: analysis.contributing_factors?.filter((factor) => !factors.includes(factor)),
    alternative_fixes: undefined,
    tags: analysis.tags?.filter((tag) => tag === 'flaky'),
    estimated_time: undefined,
    metadata: { jobs, fingerprint, origin, origin_reason, origin_url, transient: false },
  };
}

/** The places to change, then the rules' other places. A file that is yet to be made cannot be annotated. */
function locationsOf(steps: readonly FixStep[], known: readonly Location[]): Location[] {
  const places = steps.flatMap(({ action, file, line, change }) =>
    action === 'create' ? [] : { file, line, message: change },
  );
  return [...places, ...known].filter(
    ({ file, line }, at, all) => at === all.findIndex((each) => each.file === file && each.line === line),
  );
}

function withFactor(analysis: Analysis, factor: string): Analysis {
  return { ...analysis, contributing_factors: [...(analysis.contributing_factors ?? []), factor] };
}
