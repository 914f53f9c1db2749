// What makes two failures the same one. It rests on facts and log lines, never on a report's words or on other failures.
import { createHash } from 'node:crypto';
import { unique } from '../base/lists.js';
import type { Candidate } from './candidate.js';
import { essence, essenceWithValues } from './essence.js';
import type { TestId } from './facts/test.js';
import type { Surroundings } from './finding.js';
import { chainIn } from './frames.js';
import type { JobFacts } from './log.js';
import { baseName, insideOneOf } from './paths.js';
import { has } from './traits.js';

const TEST_FILE = /\.(?:[cm]?[jt]sx?|py|rb|php|dart|exs|feature)$/;
const ABSOLUTE = /^(?:[a-z]:)?\//i;
const GO_TEST = /^(?:Test|Example|Fuzz|Benchmark)\w*(?:\/|$)/;
/** How modules are usually named: `github.com/owner/name`, `host.example/name` or a bare name. */
const GO_MODULE =
  /^(?:(?:github\.com|gitlab\.com|bitbucket\.org|golang\.org)\/[^/]+\/|[\w-]+\.[\w.-]+\/)?[^/]+(?:\/v\d+)?(?:\/|$)/;
const C_SOURCE = /\.(?:c|cc|cpp|cxx|h|hh|hpp)$/;
const QUOTED_BY_COMPILER = /['‘](?:class |struct )?([^'’]{1,200})['’]/g;

/** The same for the same test or error in every run, whether a log or a report told of it. */
export function failureId(failure: Candidate): string {
  return digest(failure.test ? testKey(failure.test, failure.seen) : errorKey(failure));
}

/** Tools repeat their failures in a summary, and compile one file for several targets. */
export function occurrenceOf(failure: Candidate): string {
  const {
    test,
    seen,
    places: [place],
  } = failure;
  if (test) return plainName(`${test.scope ?? ''} ${test.name}`, seen.facts);
  return `${failureId(failure)} ${place?.line ?? ''} ${place?.column ?? ''}`;
}

/** A failure and the way that it failed, whatever values it had. */
export function signatureOf(failure: Candidate): string {
  return `${failureId(failure)} ${failure.test ? essence(complaintOf(failure), failure.seen.facts) : ''}`;
}

/** What went wrong, with the values of a test's verdict: one that gets another has not failed the same way. */
export function mannerOf(failure: Candidate): string {
  const { comparison, subtype, seen } = failure;
  const values = comparison ? [comparison.expected, comparison.actual] : [];
  const reduce = isJudgement(failure) ? essenceWithValues : essence;
  return [subtype, ...[complaintOf(failure), ...values].map((text) => reduce(text, seen.facts))].join('\n');
}

/** Equal for the same cause across jobs, systems and runs. */
export function fingerprintOf(failures: readonly Candidate[]): string {
  // An error is one cause however many tests meet it, and the least key does not depend on their order.
  const keys = failures.map((failure) =>
    failure.test && (isJudgement(failure) || failure.subtype === 'test_timeout')
      ? signatureOf(failure)
      : errorKey(failure),
  );
  return digest(keys.reduce((least, key) => (key < least ? key : least)));
}

/** What the tool said of a failure: for a chain of exceptions, of its origin. */
export function complaintOf({ fact, evidence }: Candidate): string {
  const thrown = chainIn(fact).at(-1);
  const message = 'message' in fact && typeof fact.message === 'string' ? fact.message : '';
  return [thrown?.type, thrown?.message].filter(Boolean).join(': ') || message || evidence[0].body.trim();
}

/** Whether a test itself found the result wrong, and did not just meet an error on its way. */
export function isJudgement({ subtype }: Candidate): boolean {
  return subtype === 'assertion' || subtype === 'snapshot';
}

/** Only what a runner's log and its report both tell. */
function testKey(test: TestId, seen: Surroundings): string {
  return `${scopeKey(test, seen)} ${plainName(test.name, seen.facts)}`;
}

/** A log and a report join a name's parts in different ways. */
function plainName(name: string, facts: JobFacts): string {
  return withoutWorkspace(name, facts)
    .replace(/ [›>] /g, ' ')
    .trim();
}

/** As much of a test's whereabouts as tells it from its namesakes, in a form that a log and a report share. */
function scopeKey({ scope = '', name }: TestId, { line: { directory = '' }, facts }: Surroundings): string {
  const whole = withoutWorkspace(scope === '.' ? baseName(facts.workspaces[0] ?? '') : scope, facts);
  const path = whole.replace(/^\.\//, '');
  if (path === directory) return path;
  // The start of an absolute path is one machine's.
  if (TEST_FILE.test(path)) return ABSOLUTE.test(path) ? path.split('/').slice(-2).join('/') : path;
  const own = insideOneOf([directory], path) ?? path;
  // Gradle and `dotnet test` leave out a class's package.
  if (!own.includes('/') && (own.includes('.') || /^[A-Z][\w$]*\./.test(name))) return '';
  const unversioned = own.replace(/\/v\d+$/, '');
  // gotestsum's log leaves out the module.
  const inModule = whole === path ? unversioned.replace(GO_MODULE, '') : unversioned;
  return (GO_TEST.test(name) && inModule) || (unversioned.split(/\/|::/).at(-1) ?? '');
}

function withoutWorkspace(text: string, { workspaces }: JobFacts): string {
  return workspaces.reduce((rest, workspace) => rest.replaceAll(`${workspace}/`, ''), text.replaceAll('\\', '/'));
}

function errorKey(failure: Candidate): string {
  return `${failure.subtype}\n${particularsOf(failure).join('\n')}`;
}

function particularsOf(failure: Candidate): string[] {
  const { remedy, places, strength, subtype, subjects, seen } = failure;
  // The rest of such a message lists the versions on offer, which depend on the system.
  if (remedy?.kind === 'pin') return [remedy.name, remedy.wanted];
  if (remedy?.kind === 'undeclared') return [remedy.module];
  const names = essence(subjects.toSorted().join(' '), seen.facts);
  if (has(subtype, 'toldByName') && names) return [names];

  const file = essence(places[0]?.path ?? '', seen.facts);
  const complaint = essence(complaintOf(failure), seen.facts);
  // GCC, Clang and MSVC agree on nothing but the names that they quote.
  const quoted = subtype === 'compile' && C_SOURCE.test(file) ? [...complaint.matchAll(QUOTED_BY_COMPILER)] : [];
  if (quoted.length > 0) return [file, ...unique(quoted.map(([, symbol = '']) => symbol)).sort()];

  // A message can be as bare as "cannot find symbol" or "exit code 1". Its subjects, or the step, say more.
  const isVague = strength === 'symptom' || subtype === 'unrecognized' || subtype === 'no_output';
  return [file, complaint, 'thrown' in failure.fact ? '' : names, isVague ? essence(seen.step.title, seen.facts) : ''];
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
