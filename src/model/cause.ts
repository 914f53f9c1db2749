import type { NonEmpty } from '../base/lists.js';
import type { Analysis, Job, Metadata } from '../schema/analysis.js';
import type { Severity, Subtype } from '../schema/taxonomy.js';
import type { Breakage, RedSpell } from './breakage.js';
import type { Candidate } from './candidate.js';
import type { Fix, Placement } from './fix.js';
import type { JobLog, LogLine, Step } from './log.js';
import type { Move, Note } from './note.js';
import type { Place } from './place.js';
import { isNew, type Proof } from './proof.js';
import { culpritOf, type Suspect } from './suspect.js';
import { has, severityOf } from './traits.js';

/** One thing that went wrong. Each stage adds what it learns, as data, and `toAnalysis` puts it into words. */
export interface Cause {
  /** Its failed tests or errors. The report describes the first. */
  failures: NonEmpty<Candidate>;
  /** How many more the tool counted than were read. */
  unlisted: number;
  /** The tool's count, with those that its other causes list. */
  total?: number | undefined;
  /** It gathers the failures that a job's other causes left, which have nothing else in common. */
  mixed?: boolean | undefined;
  /** Its failures went wrong in several ways, and share only the part of the change that explains them. */
  joined?: boolean | undefined;
  /** Absent for a cause that GitHub reported outside any log. */
  source?: CauseSource | undefined;
  confidence: number;
  /** The jobs that show it themselves. `source` is the first one's. */
  jobs: readonly Job[];
  notes: readonly Note[];
  fingerprint?: string | undefined;

  proof?: Proof | undefined;
  /** How often the history file has its first failure. */
  seen?: Metadata['seen'];
  /** A package that moved under code that did not, and so is the real cause. */
  upgrade?: Move | undefined;
  relatedIssues?: Analysis['related_issues'];
  /** It left no job of the default branch standing. */
  blocksAll?: boolean | undefined;
  /** The parts of the change that probably caused it, best first. */
  suspects?: readonly Suspect[] | undefined;
  placement?: Placement | undefined;
  fix?: Fix | undefined;
  /** Redacted lines around the first location. */
  snippet?: { start: number; lines: readonly string[] } | undefined;
  opinion?: Opinion | undefined;
  redSpell?: RedSpell | undefined;
  breakage?: Breakage | undefined;
  owners?: readonly string[] | undefined;
  /** What asking a model cost, even where its answer was not taken. */
  usage?: Metadata['model'];
}

export type LoggedCause = Cause & { source: CauseSource };

export interface CauseSource {
  log: JobLog;
  step: Step;
  /** 0 in the step that failed the job, and more in those that failed after it. */
  turn: number;
  /** The step's other candidates, best first: all of them, or those that score above a floor. */
  rivals: (floor?: number) => Candidate[];
  /** Lines beyond the cause's own that are worth quoting, as far as there is doubt. */
  doubts: readonly LogLine[];
  /** The instruction that an image's build stopped at. */
  instruction: readonly Place[];
}

/** A model's reading, which takes the place of the rules' words. Its fix is the cause's `fix`. */
export interface Opinion {
  subtype: Subtype;
  cause: string;
  evidence: NonEmpty<LogLine>;
}

const BROKEN_BY_BUMPS: readonly Subtype[] = ['type_check', 'compile', 'test_error', 'uncaught_exception'];

export function hasLog(cause: Cause): cause is LoggedCause {
  return cause.source !== undefined;
}

export function subtypeOf(cause: Cause): Subtype {
  const { subtype } = cause.failures[0];
  const link = culpritOf(cause)?.link;
  const isBump = link?.kind === 'package' && link.from && link.to && BROKEN_BY_BUMPS.includes(subtype);
  return cause.opinion?.subtype ?? (cause.upgrade || isBump ? 'api_incompatible' : subtype);
}

export function isTransient(cause: Cause): boolean {
  return cause.proof?.kind === 'flaky' || isTransientByLog(cause);
}

/** Whether its failures alone show that, with no other run as proof. */
export function isTransientByLog({ failures }: Cause): boolean {
  return failures.every(({ transient }) => transient);
}

/** Whether a pass on the same code would show it to be flaky, and not mended from outside. */
export function canFlake(cause: Cause): boolean {
  return has(cause.failures[0].subtype, 'canFlake') || isTransient(cause);
}

/** Whether a job only repeated other jobs' results, or was stopped from outside. */
export function isConsequence({ failures: [{ subtype }] }: Cause): boolean {
  return subtype === 'upstream_job_failed' || subtype === 'cancelled';
}

/** An outage, a flake, and a failure that was already there are no change's fault. */
export function mayBeBlamed(cause: Cause): boolean {
  const isExplained = cause.upgrade !== undefined || isTransient(cause) || isConsequence(cause);
  return hasLog(cause) && isNew(cause.proof) && !isExplained;
}

export function severityOfCause(cause: Cause): Severity {
  const [{ subtype, severity }] = cause.failures;
  if (cause.blocksAll) return 'Critical';
  if (cause.opinion && cause.opinion.subtype !== subtype) return severityOf(cause.opinion.subtype);
  return severity ?? (isTransientByLog(cause) ? 'Low' : severityOf(subtype));
}

/** Its own jobs, then those that only failed in its wake. */
export function allJobsOf({ jobs, notes }: Cause): Job[] {
  return [...jobs, ...notes.flatMap((note) => ('jobs' in note ? note.jobs : []))];
}

export function withNote(cause: Cause, note: Note | undefined): Cause {
  return note ? { ...cause, notes: [...cause.notes, note] } : cause;
}
