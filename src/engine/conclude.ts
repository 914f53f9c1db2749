import * as z from 'zod';
import type { Diagnosis } from '../model/cause.js';
import type { Redactor } from '../redact/redactor.js';
import { clip } from '../base/clip.js';
import { MAX_EVIDENCE_CHARS, withMetadata, type Analysis } from '../schema/analysis.js';
import { FaultlineError } from '../schema/problem.js';
import { listForm, reportSchema, type Report } from '../schema/report.js';
import { SEVERITIES, confidenceBand } from '../schema/taxonomy.js';

const BANDS = ['low', 'medium', 'high', 'very high'];

/** The gate that every analysis leaves through: ordered, redacted and validated. */
export function conclude(diagnoses: readonly Diagnosis[], redactor: Redactor): Report {
  const analyses = byImportance(diagnoses).map(({ analysis }) => redacted(analysis, redactor));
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

/** Known causes first, then by confidence band, severity and number of jobs. Jobs that were allowed to fail come last. */
export function byImportance(diagnoses: readonly Diagnosis[]): Diagnosis[] {
  return diagnoses.toSorted((a, b) => {
    const other = importance(b.analysis);
    return (
      importance(a.analysis)
        .map((value, at) => (other[at] ?? 0) - value)
        .find(Boolean) ?? 0
    );
  });
}

function importance({ failure_type, confidence, severity, metadata }: Analysis): number[] {
  const jobs = metadata?.jobs ?? [];
  return [
    Number(jobs.length === 0 || jobs.some((job) => !job.allowed_to_fail)),
    Number(failure_type !== 'unknown_error'),
    BANDS.indexOf(confidenceBand(confidence)),
    SEVERITIES.indexOf(severity),
    jobs.length,
  ];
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
  const { engine, origin, patch, fingerprint } = analysis.metadata ?? {};
  // A patch with a secret masked in it would not apply, or would write the mask into the file.
  const withheld = clean.metadata?.patch === patch ? {} : { patch: undefined, auto_apply: false };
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
    { engine, origin, fingerprint, ...withheld },
  );
}
