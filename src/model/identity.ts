import { createHash } from 'node:crypto';
import type { Diagnosis, DiagnosisSource } from './cause.js';
import type { Candidate } from './candidate.js';
import { unique } from '../base/lists.js';
import type { JobFacts } from './log.js';
import type { Subtype } from '../schema/taxonomy.js';
import { essence } from './essence.js';

/** Each shell and compiler has its own words for these, and the name of what is missing says it all. */
const TOLD_BY_NAME: readonly Subtype[] = ['command_not_found', 'system_library'];
const C_SOURCE = /\.(?:c|cc|cpp|cxx|h|hh|hpp)$/;
const QUOTED_BY_COMPILER = /['‘](?:class |struct )?([^'’]{1,200})['’]/g;

/** Equal for the same cause across jobs, systems and runs. */
export function fingerprint(diagnosis: Diagnosis): string {
  return createHash('sha256')
    .update(JSON.stringify(identitiesOf(diagnosis)))
    .digest('hex')
    .slice(0, 16);
}

/** What each failed test or error of a cause is, in a fixed order. */
export function identitiesOf({ analysis, source }: Diagnosis): string[] {
  if (!source) return [`${analysis.subtype ?? ''}\n${essence(analysis.root_cause)}`];
  return unique(source.instances.map((instance) => identify(instance, source))).sort();
}

export function identify(instance: Candidate, source: DiagnosisSource): string {
  return `${instance.subtype}\n${particulars(instance, source)}`;
}

function particulars(instance: Candidate, { log: { facts }, step }: DiagnosisSource): string {
  const { remedy, test, places, evidence, strength, subtype, subjects: names } = instance;
  // The rest of such a message lists the versions on offer, which depend on the system.
  if (remedy?.kind === 'pin') return `${remedy.name} ${remedy.wanted}`;
  if (remedy?.kind === 'undeclared') return remedy.module;

  const headline = essence(evidence[0].body, facts);
  // A test's place may be any frame of its stack.
  if (test) return [relativeName(`${test.scope ?? ''} ${test.name}`, facts), headline].join('\n');

  if (TOLD_BY_NAME.includes(subtype) && names.length > 0) return essence(names.join(' '));

  const file = essence(places[0]?.path ?? '', facts);
  // GCC, Clang and MSVC agree on nothing but the names that they quote.
  const symbols = subtype === 'compile' && C_SOURCE.test(file) ? [...headline.matchAll(QUOTED_BY_COMPILER)] : [];
  if (symbols.length > 0) return [file, ...unique(symbols.map(([, symbol]) => symbol)).sort()].join('\n');

  // A headline can be as bare as "cannot find symbol" or "exit code 1". The reader's names, or the step, say more.
  const isVague = strength === 'symptom' || subtype === 'unrecognized' || subtype === 'no_output';
  return [file, headline, essence(isVague ? step.title : names.join(' '), facts)].join('\n');
}

/** A test's name, in which every other character counts. */
function relativeName(test: string, { workspaces }: JobFacts): string {
  return workspaces.reduce((name, workspace) => name.replace(`${workspace}/`, ''), test.replaceAll('\\', '/'));
}
