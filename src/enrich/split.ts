import { describe } from '../present/analysis.js';
import type { Cause, Diagnosis, DiagnosisSource } from '../model/cause.js';
import { unique } from '../base/lists.js';
import { withMetadata, type Analysis } from '../schema/analysis.js';
import { fingerprint, identify } from '../model/identity.js';

/**
 * A job that fails its neighbours' test and one more has their cause and another. This parts each job's failed tests
 * by the jobs that they fail in, unless that would make more causes than there were.
 */
export function splitSharedTests(diagnoses: readonly Diagnosis[]): readonly Diagnosis[] {
  if (diagnoses.length < 2) return diagnoses;
  const tests = diagnoses.map(({ source }) =>
    source?.instances.every(({ test }) => test) ? source.instances.map((each) => identify(each, source)) : [],
  );
  const failsIn = new Map<string, number[]>();
  for (const [index, own] of tests.entries()) {
    for (const test of unique(own)) failsIn.set(test, [...(failsIn.get(test) ?? []), index]);
  }

  const parts = diagnoses.flatMap((diagnosis, index) => {
    const { source, analysis } = diagnosis;
    const where = tests[index]?.map((test) => String(failsIn.get(test))) ?? [];
    if (!source || unique(where).length < 2) return diagnosis;
    return unique(where).flatMap((jobs) => {
      const [first, ...rest] = source.instances.filter((_instance, at) => where[at] === jobs);
      return first ? narrowed(analysis, source, [first, ...rest]) : [];
    });
  });
  const count = (list: readonly Diagnosis[]) => new Set(list.map(fingerprint)).size;
  return parts.length > diagnoses.length && count(parts) <= count(diagnoses) ? parts : diagnoses;
}

function narrowed(
  { confidence, contributing_factors, metadata }: Analysis,
  whole: DiagnosisSource,
  instances: Cause,
): Diagnosis {
  const source = { ...whole, instances };
  // The factors so far are about the first test.
  const analysis = {
    ...describe(source, confidence),
    ...(instances[0] === whole.instances[0] && { contributing_factors }),
  };
  return { source, analysis: withMetadata(analysis, { jobs: metadata?.jobs }) };
}
