// How the findings of different readers bear on each other.
import { groupBy } from '../base/lists.js';
import type { Candidate, Group } from '../model/candidate.js';
import { isLocal, isPrivate } from '../model/hosts.js';
import type { LogLine } from '../model/log.js';
import { shapeOf } from '../model/shape.js';
import { has } from '../model/traits.js';

/** An exception that only passes on the failure of a program that it ran. */
const PASSED_ON =
  /Command failed|CalledProcessError|non-zero (?:exit|return)|(?:failed with|exited with)(?: exit)? (?:code|status)|Error compiling objects/;
const TEST_FILE =
  /(?:^|[\\/])(?:test_\w{1,100}\.|(?:__)?(?:tests?|specs?)(?:__)?[\\/])|(?:[._-](?:test|spec|cy)|Tests?)\.\w{1,5}$/;
const LOCAL_HOST = /localhost|127\.0\.0\.1|0\.0\.0\.0|\[?::1\b/;

/** One run of a tool reports the subtypes of a family side by side. */
export function familyOf({ subtype, test }: Candidate): string {
  if (test || has(subtype, 'test')) return 'tests';
  return has(subtype, 'source') ? 'source' : subtype;
}

/** A test that threw, or a program that died, takes the type of a finding that explains its message. */
export function explained(candidates: readonly Candidate[]): Candidate[] {
  const clues = new Map<LogLine, Candidate>();
  const outages = new Map<LogLine, Candidate>();
  for (const each of candidates) {
    if (each.strength !== 'symptom' && !has(each.subtype, 'openEnded')) clues.set(each.evidence[0], each);
    if (each.fact.kind === 'remote' && each.transient) outages.set(each.evidence[0], each);
  }
  return candidates.map((candidate) => {
    const outage = outageBehind(candidate, outages);
    if (outage) return retyped(candidate, outage);
    if (!has(candidate.subtype, 'openEnded')) return candidate;
    const clue = candidate.evidence.map((line) => clues.get(line)).find(Boolean);
    if (clue?.strength === 'verdict' && clue.ecosystem !== 'system' && !candidate.test) return candidate;
    // A test's own server that refuses it is the test's failure, not the network's.
    if (clue && !(candidate.test && isOwnSetUp(clue))) return retyped(candidate, clue);
    return candidate.test ? candidate : inContext(candidate);
  });
}

function isOwnSetUp({ fact, transient, evidence }: Candidate): boolean {
  if (fact.kind !== 'remote' || transient) return LOCAL_HOST.test(evidence[0].body);
  return fact.host === undefined || isLocal(fact.host) || isPrivate(fact.host);
}

/** A build tool or a test gives up in its own words when a server fails it, and quotes the reason. */
function outageBehind(candidate: Candidate, outages: ReadonlyMap<LogLine, Candidate>): Candidate | undefined {
  const { subtype, test, comparison, evidence, block, strength } = candidate;
  if (strength !== 'verdict' || comparison || !(test ? subtype === 'assertion' : subtype === 'build_config'))
    return undefined;
  // What a test logs on its way may have been survived.
  const quoted = test
    ? evidence.filter(({ body }) => !/assert|expect(?!ed (?:error|status))|want/i.test(body))
    : [...evidence, ...block];
  return quoted.map((line) => outages.get(line)).find(Boolean);
}

/** What an exception amounts to when no test runner's reader has claimed it. */
function inContext(candidate: Candidate): Candidate {
  const { evidence, places } = candidate;
  if (PASSED_ON.test(evidence[0].body)) return { ...candidate, strength: 'symptom' };
  if (!places.slice(0, 3).some(({ path }) => TEST_FILE.test(path))) return candidate;
  return {
    ...candidate,
    subtype: /assert|expect/i.test(evidence[0].body) ? 'assertion' : 'test_error',
    inferred: true,
  };
}

/** A finding that takes its type and headline from the one that explains it. */
export function retyped(candidate: Candidate, clue: Candidate): Candidate {
  const { fact } = candidate;
  const [headline] = clue.evidence;
  return {
    ...candidate,
    ...clue,
    // The clue explains what the reader saw, and does not take its place.
    fact: fact.kind === 'test' || fact.kind === 'exception' ? { ...fact, because: clue.fact } : clue.fact,
    test: candidate.test ?? clue.test,
    comparison: candidate.comparison ?? clue.comparison,
    unlisted: clue.ruled ? 0 : candidate.unlisted,
    help: clue.help ?? candidate.help,
    reproduce: clue.reproduce ?? candidate.reproduce,
    tool: candidate.tool,
    ecosystem: candidate.ecosystem,
    strength: clue.strength === 'verdict' ? 'verdict' : candidate.strength,
    evidence: [headline, ...new Set([...clue.evidence, ...candidate.evidence].filter((line) => line !== headline))],
    inferred: clue.strength !== 'verdict',
    block: candidate.block,
    places: [...clue.places, ...candidate.places],
  };
}

/** A tool's verdicts of one family go together, and so do repeats of one message. */
export function toGroups(candidates: readonly Candidate[]): Group[] {
  return groupBy(candidates, (candidate) => {
    const { tool, strength, evidence } = candidate;
    return [tool, strength, familyOf(candidate), strength === 'verdict' ? '' : shapeOf(evidence[0].body)].join('\n');
  });
}

export function linesShownBy(candidates: readonly Candidate[]): Set<LogLine> {
  return new Set(candidates.flatMap(({ evidence, block }) => [...evidence, ...block]));
}

/** Drops each cause that is only another reading of a better one's passage. */
export function withoutRetellings(bestFirst: readonly Group[]): Group[] {
  const told = new Set<LogLine>();
  return bestFirst.filter((group) => {
    if (told.has(group[0].evidence[0])) return false;
    for (const line of linesShownBy(group)) told.add(line);
    return true;
  });
}
