import { clip } from '../base/clip.js';
import { unique } from '../base/lists.js';
import { GENERAL, type Candidate } from '../model/candidate.js';
import { allJobsOf, isTransient, isTransientByLog, severityOfCause, subtypeOf, type Cause } from '../model/cause.js';
import { complaintOf, failureId } from '../model/identity.js';
import { baseName } from '../model/paths.js';
import type { Place } from '../model/place.js';
import { affectedFilesOf, placementOf } from '../model/placement.js';
import { MAX_EVIDENCE_CHARS, type Analysis, type Failure, type Location } from '../schema/analysis.js';
import { typeOf } from '../schema/taxonomy.js';
import { breakageOf } from './breakage.js';
import { withCommands } from './commands.js';
import { evidenceOf } from './evidence.js';
import { passageOf } from './passage.js';
import { valueDiff } from './value-diff.js';
import { causeWords, countOf } from './wording/cause.js';
import { fixWords } from './wording/fix.js';
import { wordsFor } from './wording/index.js';
import { noteWords } from './wording/note.js';
import { originWords } from './wording/origin.js';
import { toReported } from './wording/suspect.js';

const MAX_FAILURES = 50;
const MAX_VALUE_CHARS = 300;

/** The only place that builds an Analysis. It is not yet redacted. */
export function toAnalysis(cause: Cause): Analysis {
  const { failures, notes, fix, opinion, snippet } = cause;
  const first = located(withCommands(cause), cause.placement?.ofFailures.get(failures[0]));
  const subtype = subtypeOf(cause);
  const placement = placementOf(cause);
  const words = wordsFor(first);
  const advice = fixWords(cause, first, words);
  const transient = isTransient(cause);
  const tool = first.tool === GENERAL ? undefined : first.tool;
  const passing = isTransientByLog(cause);
  const tags = [first.ecosystem, tool, passing ? 'transient' : '', cause.proof?.kind === 'flaky' ? 'flaky' : ''];
  const legs = notes.find(({ kind }) => kind === 'legs');
  const evidence = evidenceOf(cause);
  const diff = first.comparison && valueDiff(first.comparison);
  const passage = passageOf(cause, diff).join('\n');
  return {
    failure_type: typeOf(subtype),
    subtype: first.typeOnly && !opinion ? undefined : subtype,
    root_cause: causeWords(cause, words),
    fix_summary: advice.summary,
    severity: severityOfCause(cause),
    confidence: cause.confidence,
    affected_files: affectedFilesOf(cause),
    evidence,
    fix_steps: advice.steps,
    contributing_factors: ifAny([...(words.factors ?? []), ...notes.flatMap(noteWords), ...(fix?.factors ?? [])]),
    alternative_fixes: advice.alternatives,
    tags: unique(tags.flatMap((tag) => (tag ? [tag] : []))),
    related_issues: cause.relatedIssues,
    estimated_time: estimate(cause),
    metadata: {
      engine: opinion ? 'claude' : 'rules',
      tool,
      fingerprint: cause.fingerprint,
      jobs: ifAny(allJobsOf(cause)),
      locations: [...placement.locations],
      failed_tests: ifAny(unique(failures.flatMap(({ test }) => test?.name ?? [])).slice(0, MAX_FAILURES)),
      failures: failures.slice(0, MAX_FAILURES).map((each) => toFailure(each, placement.ofFailures.get(each))),
      failure_count: countOf(cause),
      ...valuesOf(first),
      value_diff: diff?.join('\n'),
      passage: passage === evidence.join('\n') ? undefined : passage,
      totals: first.totals && clip(first.totals.body.trim().replace(/\s+/g, ' '), MAX_VALUE_CHARS),
      source: snippet && { start_line: snippet.start, text: snippet.lines.join('\n') },
      only_in: legs && noteWords(legs)[0],
      reproduce: first.reproduce,
      runbook: first.runbook,
      fix_basis: advice.basis,
      suspects: cause.suspects?.map(toReported),
      transient,
      ...originWords(cause),
      seen: cause.seen,
      ...breakageOf(cause),
      owners: ifAny([...(cause.owners ?? [])]),
      patch: fix?.patch?.diff,
      auto_apply: fix?.patch || opinion ? fix?.patch?.needsReview === false : undefined,
      model: cause.usage,
    },
  };
}

/** The failure with its place as the repository has it, so that its words give the whole path. */
function located(failure: Candidate, at: Location | undefined): Candidate {
  const isSame = (place: Place | undefined) => at && place && baseName(place.path) === baseName(at.file);
  const { places, reading } = failure;
  const index = places.findIndex(isSame);
  if (!at || index < 0) return failure;
  const place = { ...places[index], path: at.file, line: at.line ?? places[index]?.line, within: undefined };
  return {
    ...failure,
    places: places.with(index, place),
    reading: reading && isSame(reading.at) ? { ...reading, at: place } : reading,
  };
}

function toFailure(failure: Candidate, at: Location | undefined): Failure {
  const { test, fact, subtype } = failure;
  const code = fact.kind === 'diagnostic' ? fact.code : fact.kind === 'exception' ? fact.thrown.type : undefined;
  return {
    id: failureId(failure),
    name: clip(test?.name ?? code ?? subtype, MAX_EVIDENCE_CHARS),
    file: at?.file,
    line: at?.line,
    message: clip(complaintOf(failure), MAX_VALUE_CHARS),
    ...valuesOf(failure),
  };
}

function valuesOf({ comparison }: Candidate): Pick<Failure, 'expected' | 'actual'> {
  if (!comparison) return {};
  return { expected: clip(comparison.expected, MAX_VALUE_CHARS), actual: clip(comparison.actual, MAX_VALUE_CHARS) };
}

function estimate(cause: Cause): string {
  const [{ command, transient, remedy, subtype }] = cause.failures;
  const count = countOf(cause);
  if (command !== undefined || transient === true || remedy !== undefined) return 'minutes';
  if (subtype === 'crash' || subtype === 'out_of_memory' || count > 20) return 'hours';
  const needsThought = ['test_assertion_failure', 'runtime_exception', 'dependency_version_mismatch', 'unknown_error'];
  return needsThought.includes(typeOf(subtype)) || count > 5 ? 'hour' : 'minutes';
}

function ifAny<T>(items: T[]): T[] | undefined {
  return items.length > 0 ? items : undefined;
}
