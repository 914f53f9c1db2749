import { CueIndex } from '../base/cue-index.js';
import { interpret } from '../meaning/index.js';
import type { Candidate } from '../model/candidate.js';
import type { Finding, Surroundings } from '../model/finding.js';
import { projectFrames } from '../model/frames.js';
import { occurrenceOf } from '../model/identity.js';
import type { JobFacts, LogLine, Step } from '../model/log.js';
import { under } from '../model/paths.js';
import { ECOSYSTEMS } from '../readers/index.js';
import { toCaptures } from '../readers/lines.js';
import { rulesOf, type Hit, type Reader, type Rule } from '../readers/reader.js';
import { FIRST_MATCHES, sample } from './sample.js';

interface Registered {
  rule: Rule;
  id?: string | undefined;
  tool: string;
  ecosystem?: string | undefined;
  ruled?: boolean;
}

export interface Scan {
  candidates: Candidate[];
  /** Lines that a reader knows did not fail the step. */
  harmless: Set<LogLine>;
  /** Tests that passed on a retry. */
  retried: Candidate[];
  /** The ids of the rules that made something of a line. */
  fired: Set<string | undefined>;
}

let builtIn: CueIndex<Registered> | undefined;

/** Runs every reader over a step. The candidates are not yet scored. */
export function scan(step: Step, facts: JobFacts, projectRules?: Reader): Scan {
  builtIn ??= indexReaders();
  const cued = [...builtIn.search(step.lines)];
  // A project's patterns have no literal part to look for first.
  const everyLine = projectRules ? step.lines.map((_, index) => index) : [];
  for (const [id, rule] of projectRules ? rulesOf(projectRules) : []) {
    cued.push([{ rule, id, tool: projectRules?.name ?? '', ruled: true }, everyLine]);
  }

  const result: Scan = { candidates: [], harmless: new Set(), retried: [], fired: new Set() };
  const tallies = new Map<string, { line: LogLine; count: number }[]>();
  const readers = new Map<Candidate, string>();
  for (const [{ rule, ...source }, indexes] of cued) {
    const hits = hitsOf(rule, indexes, step, facts);
    if ('harmless' in rule) {
      for (const line of hits.flatMap((hit) => rule.harmless(hit))) {
        result.harmless.add(line);
        result.fired.add(source.id);
      }
      continue;
    }
    if ('retried' in rule) {
      for (const hit of hits.slice(0, FIRST_MATCHES)) {
        for (const test of rule.retried(hit)) {
          result.retried.push(toCandidate({ kind: 'test', test, strength: 'symptom' }, hit, source));
          result.fired.add(source.id);
        }
      }
      continue;
    }
    if ('tally' in rule) {
      const counts = hits.map((hit) => ({ line: hit.line, count: rule.tally(hit) })).filter(({ count }) => count > 0);
      tallies.set(source.tool, (tallies.get(source.tool) ?? []).concat(counts));
      if (hits.length > 0) result.fired.add(source.id);
      continue;
    }
    const { readings, sampled } = sample(hits, (hit) => [rule.read(hit) ?? []].flat());
    for (const [hit, finding] of readings) {
      result.fired.add(source.id);
      const candidate = { ...toCandidate(finding, hit, source), sampled };
      result.candidates.push(candidate);
      readers.set(candidate, source.tool);
    }
  }
  for (const [reader, counts] of tallies) {
    if (counts.length === 0) continue;
    const tally = counts.reduce((sum, { count }) => sum + count, 0);
    const counted = result.candidates.filter((each) => readers.get(each) === reader && each.strength === 'verdict');
    const unlisted = Math.max(0, tally - new Set(counted.map(occurrenceOf)).size);
    for (const candidate of counted) {
      const totals = counts.find(({ line }) => line.number >= candidate.seen.line.number)?.line;
      Object.assign(candidate, { unlisted, totals, sampled: false });
    }
  }
  return result;
}

/** The index of the last line that a reader's rule matches, or -1. */
export function lastKnownLine(lines: readonly LogLine[]): number {
  builtIn ??= indexReaders();
  const lasts = [...builtIn.search(lines)].map(([{ rule }, indexes]) =>
    'read' in rule
      ? (indexes.findLast((index) => !rule.pattern || rule.pattern.exec(lines[index]?.body ?? '')) ?? -1)
      : -1,
  );
  return Math.max(-1, ...lasts);
}

export function toCandidate(finding: Finding, seen: Surroundings, source: Omit<Registered, 'rule'>): Candidate {
  const { strength = 'verdict', block = [], help, reproduce, command, tool = source.tool } = finding;
  const quoted = [...new Set(finding.evidence)].filter((each): each is LogLine => Boolean(each?.body.trim()));
  const [headline = seen.line, ...support] = quoted;
  const { directory } = seen.line;
  const frames = 'thrown' in finding && finding.thrown ? projectFrames(finding.thrown, seen.facts) : [];
  return {
    ...interpret(finding, seen),
    test: finding.kind === 'test' ? finding.test : undefined,
    comparison: 'comparison' in finding ? finding.comparison : undefined,
    fact: finding,
    seen,
    strength,
    block,
    help,
    reproduce,
    command,
    tool,
    ecosystem: source.ecosystem,
    rule: source.id,
    ruled: source.ruled,
    ...('subtype' in finding && { severity: finding.severity, runbook: finding.runbook, typeOnly: finding.typeOnly }),
    evidence: [headline, ...support],
    places: [...frames, ...(finding.places ?? [])]
      .filter((place) => place !== undefined)
      .map((place) => (directory ? under(directory, place) : place)),
    score: 0,
  };
}

function indexReaders(): CueIndex<Registered> {
  const index = new CueIndex<Registered>();
  for (const { name: ecosystem, readers } of ECOSYSTEMS) {
    for (const reader of readers) {
      for (const [id, rule] of rulesOf(reader)) {
        const registered = { rule, id, tool: reader.name, ecosystem };
        for (const cue of [rule.cue].flat()) index.add(cue, registered);
      }
    }
  }
  return index;
}

function hitsOf({ pattern }: Rule, indexes: readonly number[], step: Step, facts: JobFacts): Hit[] {
  const { lines } = step;
  return indexes.flatMap((index) => {
    const line = lines[index];
    const match = line && (pattern ? pattern.exec(line.body) : []);
    return line && match ? { line, captures: toCaptures(match), lines, index, step, facts } : [];
  });
}
