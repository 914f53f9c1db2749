import picomatch from 'picomatch';
import { legOf } from '../../../model/legs.js';
import type { CurrentJob, RunJob } from '../../../model/run.js';
import { DEFAULT_MAX_JOBS } from '../defaults.js';
import { failedStep, hasStarted, isFailure, isRunning } from './job.js';

export interface Selection {
  /** Job-name globs. One that starts with `!` excludes. */
  jobs?: readonly string[] | undefined;
  /** Only this job. */
  jobId?: number | undefined;
  maxJobs?: number | undefined;
  /** Set when Faultline is a step of the run that it analyses. */
  currentJob?: CurrentJob | undefined;
}

/** The jobs that may have failed: those to read, and those past the cap. Only its annotations tell why a job was cancelled. */
export function selectJobs(all: readonly RunJob[], selection: Selection): { chosen: RunJob[]; unread: RunJob[] } {
  const { jobs: globs = [], jobId, maxJobs = DEFAULT_MAX_JOBS, currentJob } = selection;
  const matches = nameMatcher(globs);
  const failingHere = currentJob?.failed ? findCurrent(all, currentJob) : undefined;
  const suspects = all
    .filter((job) => job === failingHere || isSuspect(job))
    .filter(({ id, name }) => (jobId ?? id) === id && matches(name));
  const ordered = byTurns(suspects);
  return { chosen: ordered.slice(0, maxJobs), unread: ordered.slice(maxJobs) };
}

/** Whether the globs leave none of the run's jobs, as when one is misspelled. */
export function selectsNothing(all: readonly RunJob[], { jobs: globs = [] }: Selection): boolean {
  const matches = nameMatcher(globs);
  return all.length > 0 && !all.some(({ name }) => matches(name));
}

/** Whether anything in the run has failed, whatever the selection. */
export function isSuspect(job: RunJob): boolean {
  return isRunning(job) ? isFailure(failedStep(job)?.conclusion) : isFailure(job.conclusion) || isCancelled(job);
}

function isCancelled(job: RunJob): boolean {
  return job.conclusion === 'cancelled';
}

/** The selected jobs that have not ended, but for the one that Faultline is a step of. */
export function unfinishedJobs(all: readonly RunJob[], { jobs: globs = [], jobId, currentJob }: Selection): RunJob[] {
  const matches = nameMatcher(globs);
  const own = currentJob && findCurrent(all, currentJob);
  return all.filter((job) => isRunning(job) && job !== own && (jobId ?? job.id) === job.id && matches(job.name));
}

/** A job that has only just started may be listed without its runner, or as still queued. */
function findCurrent(all: readonly RunJob[], { runnerName }: CurrentJob): RunJob | undefined {
  const running = all.filter(isRunning);
  const possible = running.filter((job) => !runnerName || !job.runnerName);
  const started = possible.filter(hasStarted);
  const [only, rival] = started.length > 0 ? started : possible;
  return running.find((job) => job.runnerName === runnerName) ?? (rival ? undefined : only);
}

/** One job of each matrix before a second of any, and within a matrix the failed legs before the cancelled. */
function byTurns(jobs: readonly RunJob[]): RunJob[] {
  const taken = new Map<string, number>();
  return jobs
    .toSorted((a, b) => Number(isCancelled(a)) - Number(isCancelled(b)))
    .map((job) => {
      const { matrix } = legOf(job.name);
      const turn = taken.get(matrix) ?? 0;
      taken.set(matrix, turn + 1);
      return { job, turn };
    })
    .sort((a, b) => a.turn - b.turn)
    .map(({ job }) => job);
}

/** A job's name is not a path: `*` crosses the `/` of a reusable workflow, and round brackets are plain text. */
function nameMatcher(globs: readonly string[]): (name: string) => boolean {
  const flat = (text: string) => text.replaceAll('/', '∕');
  const anyOf = (patterns: readonly string[]) => {
    const escaped = patterns.filter(Boolean).map((pattern) => flat(pattern).replace(/[()|]/g, '\\$&'));
    const isMatch = picomatch(escaped, { dot: true, nonegate: true, windows: false });
    // A name also stands for all the legs of its matrix.
    return (name: string) => patterns.includes(name) || isMatch(flat(name)) || isMatch(flat(legOf(name).matrix));
  };
  const included = globs.filter((glob) => !glob.startsWith('!'));
  const isIncluded = included.length > 0 ? anyOf(included) : () => true;
  const isExcluded = anyOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (name) => isIncluded(name) && !isExcluded(name);
}
