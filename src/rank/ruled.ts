// A project's rule explains the failure that it matches, and no other.
import type { Candidate } from '../model/candidate.js';
import { has } from '../model/traits.js';
import { retyped } from './relate.js';

/** A shorter name, such as `add`, turns up in other tests' lines. */
const MIN_NAME_CHARS = 4;

/** The readers' findings, each explained by the rule that matches it, and then the rules that match none of them. */
export function withRules(found: readonly Candidate[], ruled: readonly Candidate[]): Candidate[] {
  const failures = found.filter(({ strength, test, subtype }) => {
    return strength === 'verdict' && (test !== undefined || has(subtype, 'source') || subtype === 'lint');
  });
  const rules = new Map<Candidate, Candidate>();
  const unmatched = ruled.filter((rule) => {
    const matched = matchedBy(rule, failures);
    for (const failure of matched) if (!rules.has(failure)) rules.set(failure, rule);
    return matched.length === 0;
  });
  const explained = found.map((each): Candidate => {
    const rule = rules.get(each);
    return rule ? { ...retyped(each, rule), tool: rule.tool, ecosystem: undefined, block: [] } : each;
  });
  return [...unmatched, ...explained];
}

/** A test's passage may run on into a summary that names others, so a name on the line counts first. */
function matchedBy({ evidence: [line] }: Candidate, failures: readonly Candidate[]): Candidate[] {
  const namedBy = ({ test }: Candidate) => {
    const names = test ? [test.name, test.name.split(/::| [>›] |\./).at(-1) ?? ''] : [];
    return names.find((name) => name.length >= MIN_NAME_CHARS && line.body.includes(name))?.length ?? 0;
  };
  const longest = Math.max(1, ...failures.map(namedBy));
  const ways = [
    ({ evidence }: Candidate) => evidence.includes(line),
    (failure: Candidate) => namedBy(failure) === longest,
    ({ block }: Candidate) => block.includes(line),
  ];
  return ways.map((way) => failures.filter(way)).find(({ length }) => length > 0) ?? [];
}
