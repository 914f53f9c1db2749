import { GENERAL } from '../model/candidate.js';
import type { Cause } from '../model/cause.js';
import type { StatedFact } from '../model/facts/stated.js';
import { noFacts, type LogLine, type Step } from '../model/log.js';
import type { Location } from '../schema/analysis.js';
import { toCandidate } from './scan.js';

/** A cause that is known from something other than a log's lines. */
export interface Statement extends StatedFact {
  confidence: number;
  /** The headline first. */
  evidence: readonly string[];
  /** Already the repository's own. */
  locations?: readonly Location[] | undefined;
}

export function statedCause(
  statement: Statement,
  teller: Parameters<typeof toCandidate>[2] = { tool: GENERAL },
): Cause {
  const { confidence, evidence, locations = [], ...fact } = statement;
  const lineOf = (text: string, at: number): LogLine => ({ number: at + 1, text, body: text });
  const lines = evidence.flatMap((text) => text.split(/[\r\n]/)).map(lineOf);
  const step: Step = { kind: 'plain', title: '', script: [], inputs: {}, env: {}, lines };
  const seen = { line: lines[0] ?? lineOf('', 0), lines, index: 0, step, facts: noFacts() };
  const failure = toCandidate({ ...fact, strength: 'verdict', evidence: lines }, seen, teller);
  const [first] = locations;
  const placement = first && { locations, atFault: locations, ofFailures: new Map([[failure, first]]), folder: '' };
  return { failures: [failure], unlisted: 0, confidence, jobs: [], notes: [], placement };
}

/** The same for what GitHub itself reports. */
export function platformCause(statement: Statement): Cause {
  return statedCause(statement, { tool: 'github', ecosystem: 'actions' });
}
