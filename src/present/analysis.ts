import { plural } from '../base/prose.js';
import { unique } from '../base/lists.js';
import { clip } from '../base/clip.js';
import type { JobFacts } from '../model/log.js';
import { MAX_EVIDENCE_CHARS, type Analysis, type FixStep, type Location } from '../schema/analysis.js';
import { typeOf } from '../schema/taxonomy.js';
import type { DiagnosisSource } from '../model/cause.js';
import type { Candidate } from '../model/candidate.js';
import { failedInstruction } from '../readers/common/dockerfile.js';
import { evidenceOf } from './evidence.js';
import { GENERAL } from '../rank/general/general.js';
import { relativePath } from '../model/paths.js';
import { wordsFor } from './wording/index.js';
import { severityOf } from '../model/traits.js';

const MAX_LOCATIONS = 10;
const MAX_TESTS = 50;
const MAX_VALUE_CHARS = 300;

/** The analysis that the log alone supports. */
export function describe(source: DiagnosisSource, confidence: number): Analysis {
  const { instances, log, step } = source;
  const [first] = instances;
  const stated = 'subtype' in first.fact ? first.fact : undefined;
  const words = wordsFor(first);
  const fix = words.fix ?? words.next ?? first.help ?? 'No fix is known for this.';
  const inSource = locationsOf(instances, log.facts);
  const locations =
    inSource.length > 0 ? inSource : locationsOf([{ ...first, places: failedInstruction(step) }], log.facts);
  const tests = unique(instances.flatMap(({ test }) => test?.name ?? []));
  const transient = instances.every((each) => each.transient === true);
  const severity = stated?.severity ?? (transient ? 'Low' : severityOf(first.subtype));
  const tool = first.tool === GENERAL ? undefined : first.tool;
  return {
    failure_type: typeOf(first.subtype),
    subtype: stated?.typeOnly ? undefined : first.subtype,
    root_cause: `${words.cause}${othersOf(instances, tests)}`,
    fix_summary: fix,
    severity,
    confidence,
    affected_files: unique(locations.map(({ file }) => file)),
    evidence: evidenceOf(source, confidence),
    fix_steps: fixStepsOf(fix, first, locations[0]),
    contributing_factors: words.factors && [...words.factors],
    alternative_fixes: words.alternatives,
    tags: unique([first.ecosystem, tool, transient ? 'transient' : undefined].filter((tag) => tag !== undefined)),
    estimated_time: estimate(first, Math.max(tests.length, locations.length)),
    metadata: {
      engine: 'rules',
      tool,
      locations,
      failed_tests: tests.length > 0 ? tests.slice(0, MAX_TESTS) : undefined,
      expected: first.comparison && clip(first.comparison.expected, MAX_VALUE_CHARS),
      actual: first.comparison && clip(first.comparison.actual, MAX_VALUE_CHARS),
      reproduce: first.reproduce,
      runbook: stated?.runbook,
      transient,
      origin: 'unknown',
    },
  };
}

function othersOf(instances: readonly Candidate[], tests: readonly string[]): string {
  const more = instances.some(({ sampled }) => sampled) ? ' or more' : '';
  if (tests.length > 0) return tests.length > 1 ? ` ${plural(tests.length - 1, 'other test')}${more} failed too.` : '';
  const places = unique(instances.flatMap(({ places: [at] }) => (at ? `${at.path}:${at.line ?? ''}` : [])));
  return places.length > 1 ? ` The log shows ${plural(places.length - 1, 'other place')}${more} to fix.` : '';
}

/** For each instance, its best place in the project's own files. */
function locationsOf(instances: readonly Candidate[], facts: JobFacts): Location[] {
  const locations = new Map<string, Location>();
  for (const { places, evidence } of instances) {
    for (const { path, line, column, message = evidence[0].body } of places) {
      const file = relativePath(path, facts);
      if (file === undefined) continue;
      const key = `${file}:${line ?? ''}`;
      if (!locations.has(key))
        locations.set(key, {
          file,
          line,
          column,
          message: clip(message.trim(), MAX_EVIDENCE_CHARS),
        });
      break;
    }
  }
  return [...locations.values()].slice(0, MAX_LOCATIONS);
}

function fixStepsOf(fix: string, { command, reproduce }: Candidate, location: Location | undefined): FixStep[] {
  const steps: FixStep[] = [];
  if (command)
    steps.push({ action: 'verify', file: '', change: command, description: 'Run this, and commit what it changes.' });
  else if (location) steps.push({ action: 'update', file: location.file, line: location.line, change: fix });
  else steps.push({ action: 'verify', file: '', change: fix });
  if (reproduce && reproduce !== command)
    steps.push({ action: 'verify', file: '', change: reproduce, description: 'Run this to confirm the fix.' });
  return steps;
}

function estimate({ subtype, command, transient, remedy }: Candidate, instances: number): string {
  if (command !== undefined || transient === true || remedy !== undefined) return 'minutes';
  if (subtype === 'crash' || subtype === 'out_of_memory' || instances > 20) return 'hours';
  const needsThought = ['test_assertion_failure', 'runtime_exception', 'dependency_version_mismatch', 'unknown_error'];
  return needsThought.includes(typeOf(subtype)) || instances > 5 ? 'hour' : 'minutes';
}
