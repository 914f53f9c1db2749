import * as z from 'zod';
import { clip } from '../base/clip.js';
import type { Redactor } from '../redact/redactor.js';
import { MAX_EVIDENCE_CHARS, withMetadata, type Analysis } from '../schema/analysis.js';
import { FaultlineError } from '../schema/problem.js';
import { listForm, reportSchema, type Report } from '../schema/report.js';

const MAX_TITLE_CHARS = 200;

/** The gate that every analysis leaves through: redacted and validated. */
export function conclude(given: readonly Analysis[], redactor: Redactor): Report {
  const analyses = given.map((analysis) => redacted(analysis, redactor));
  // For one report, compiling a faster parser costs more than it saves.
  const result = reportSchema.safeParse(listForm(analyses), { jitless: true });
  if (result.success) return result.data;
  throw new FaultlineError(
    'schema_violation',
    `Faultline built an invalid analysis. ${z.prettifyError(result.error)}`,
    {
      hint: 'This is a bug in Faultline. Please report it with this message.',
    },
  );
}

/** Fields whose values are Faultline's own words, which must survive a `redact` value such as `test`. */
function ownWords({
  failure_type,
  subtype,
  severity,
}: Analysis): Pick<Analysis, 'failure_type' | 'subtype' | 'severity'> {
  return { failure_type, subtype, severity };
}

function redacted(analysis: Analysis, redactor: Redactor): Analysis {
  const clean = redactor.data(analysis);
  const { engine, origin, patch, fingerprint, fix_basis, failures } = analysis.metadata ?? {};
  // A patch with a secret masked in it would not apply, or would write the mask into the file.
  const withheld = clean.metadata?.patch === patch ? {} : { patch: undefined, auto_apply: false };
  const commit = clean.metadata?.broken_by;
  return withMetadata(
    {
      ...clean,
      ...ownWords(analysis),
      evidence: clean.evidence.map((line) => clip(line, MAX_EVIDENCE_CHARS)),
      fix_steps: clean.fix_steps.map((step, at) => ({
        ...step,
        action: analysis.fix_steps[at]?.action ?? step.action,
      })),
    },
    {
      engine,
      origin,
      fingerprint,
      fix_basis,
      failures: clean.metadata?.failures?.map((failure, at) => ({ ...failure, id: failures?.[at]?.id ?? failure.id })),
      // Cut only now, since half of a secret is not known for one.
      ...(commit && { broken_by: { ...commit, title: clip(commit.title, MAX_TITLE_CHARS) } }),
      ...withheld,
    },
  );
}
