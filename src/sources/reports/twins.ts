// A failure that both a log and a report tell of.
import { unique } from '../../base/lists.js';
import type { Candidate } from '../../model/candidate.js';
import { failureId } from '../../model/identity.js';
import { baseName } from '../../model/paths.js';
import type { TestCase } from './report.js';

/** Writers can be told to name tests in any way, so where ids differ, less has to do. */
const LIKENESSES: readonly ((failure: Candidate) => string | undefined)[] = [
  (failure) => `${failureId(failure)} ${spotOf(failure) ?? ''}`,
  (failure) => failure.test && failureId(failure),
  ({ test }) => test && lettersOf(test.name),
  (failure) => (spotOf(failure) === undefined ? undefined : `${codeOf(failure)} ${spotOf(failure) ?? ''}`),
];

/** The logged failure behind each reported one that has any. None is given twice. */
export function twinsOf(reported: readonly Candidate[], logged: readonly Candidate[]): Map<Candidate, Candidate> {
  const twins = new Map<Candidate, Candidate>();
  const free = new Set(logged);
  for (const likeness of LIKENESSES) {
    const keys = new Map([...free].map((failure) => [failure, likeness(failure)]));
    for (const failure of reported) {
      const key = twins.has(failure) ? undefined : likeness(failure);
      const twin = key === undefined ? undefined : [...free].find((each) => keys.get(each) === key);
      if (twin && free.delete(twin)) twins.set(failure, twin);
    }
  }
  return twins;
}

/** The telling that says more, under the log's name for it and with the log's way to run it. */
export function bestOf(reported: Candidate, logged: Candidate): Candidate {
  if (logged.ruled || detailOf(logged) >= detailOf(reported)) return logged;
  const { test, tool, seen, reproduce = reported.reproduce } = logged;
  const fact = reported.fact.kind === 'test' && test ? { ...reported.fact, test } : reported.fact;
  const evidence = [reported.evidence[0], ...unique([...reported.evidence.slice(1), ...logged.evidence])] as const;
  return { ...reported, fact, test, tool, seen, reproduce, evidence };
}

export function namesTest({ test }: Candidate, { name }: TestCase): boolean {
  return test !== undefined && lettersOf(name) !== '' && lettersOf(test.name).endsWith(lettersOf(name));
}

function detailOf({ fact, strength, comparison, places }: Candidate): number {
  if (fact.kind !== 'test') return Number(fact.kind === 'diagnostic') * Infinity;
  const hasWords = Boolean(fact.message) || Boolean(fact.thrown?.message) || comparison !== undefined;
  const signs = [strength === 'verdict', hasWords && !fact.withheldBy, comparison, places.some(({ line }) => line)];
  return signs.filter(Boolean).length;
}

function spotOf({ places: [at] }: Candidate): string | undefined {
  return at?.line === undefined ? undefined : `${baseName(at.path)}:${at.line}`;
}

function codeOf({ fact }: Candidate): string {
  return fact.kind === 'diagnostic' ? (fact.code ?? '') : (fact.kind ?? '');
}

function lettersOf(name: string): string {
  return name.replace(/[^\p{L}\p{N}]/gu, '');
}
