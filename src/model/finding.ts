import type { DependencyFact } from './facts/dependency.js';
import type { DiagnosticFact } from './facts/diagnostic.js';
import type { ExceptionFact } from './facts/exception.js';
import type { RemoteFact } from './facts/remote.js';
import type { StatedFact } from './facts/stated.js';
import type { TestFact } from './facts/test.js';
import type { JobFacts, LogLine, Step } from './log.js';
import type { Place } from './place.js';

/** What a reader saw. `meaning/` decides what it amounts to, and `present/wording/` says it. */
export type Fact = TestFact | ExceptionFact | DiagnosticFact | DependencyFact | RemoteFact | StatedFact;

/**
 * How much a finding says about why the step failed.
 * - `verdict`: the tool's own report of why it gave up, such as a compile error, a failed test or a resolver error.
 * - `clue`: a real cause that programs also print and survive, such as a refused connection or a logged traceback.
 * - `symptom`: only that something failed, such as `make: *** Error 2`. It is reported when nothing better is found.
 */
export type Strength = 'verdict' | 'clue' | 'symptom';

/** Where a reader saw a fact, and what goes with any kind of fact. */
export interface Sighting {
  /** `verdict`, unless given. */
  strength?: Strength | undefined;
  /** The lines to quote, the headline first. Defaults to the matched line. Gaps and blank lines are dropped. */
  evidence?: readonly (LogLine | undefined)[] | undefined;
  /** The whole passage. It goes into the excerpt, and other findings inside it are weighed as part of this one. */
  block?: readonly LogLine[] | undefined;
  /** Best first. The project's own frames of a thrown exception go before them. */
  places?: readonly (Place | undefined)[] | undefined;
  /** The remedy that the tool printed, in its own words. It is only ever quoted. */
  help?: string | undefined;
  /** The shortest command that shows the failure locally. Pass log text through `shellWord`. */
  reproduce?: string | undefined;
  /** The command that makes the fix, such as running the formatter. Pass log text through `shellWord`. */
  command?: string | undefined;
  /** Only where the reader's name would be wrong, as when one format serves several tools. */
  tool?: string | undefined;
}

/** Every reader yields this shape, and one ranker weighs them all. */
export type Finding<Seen extends Fact = Fact> = Seen & Sighting;

export type Stated = Finding<StatedFact>;

/** A line in its step and its job. */
export interface Surroundings {
  line: LogLine;
  /** All the step's lines, and where `line` stands among them. */
  lines: readonly LogLine[];
  index: number;
  step: Step;
  facts: JobFacts;
}

export function surroundingsOf(line: LogLine, step: Step, facts: JobFacts): Surroundings {
  return { line, lines: step.lines, index: step.lines.indexOf(line), step, facts };
}
