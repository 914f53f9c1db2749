import type { NonEmpty } from '../base/lists.js';
import type { Subtype } from '../schema/taxonomy.js';
import type { Reading } from './facts/diagnostic.js';
import type { StatedFact } from './facts/stated.js';
import type { Comparison, TestId } from './facts/test.js';
import type { Fact, Sighting, Strength, Surroundings } from './finding.js';
import type { LogLine } from './log.js';
import type { Mistake } from './mistake.js';
import type { Place } from './place.js';
import type { Remedy } from './remedy.js';

/** The tool of a finding that no reader made. */
export const GENERAL = 'general';

/** What a fact amounts to. */
export interface Meaning {
  subtype: Subtype;
  /** The names that it is about: symbols, packages, hosts. They tell it from others, and link it to a change. */
  subjects: readonly string[];
  /** Only when a plain re-run will probably pass. */
  transient?: boolean | undefined;
  /** What to look up or edit in the repository. */
  remedy?: Remedy | undefined;
  /** What an exception shows to be wrong with the code. */
  mistake?: Mistake | undefined;
  /** What a diagnostic shows to be wrong, and in whose code. */
  reading?: Reading | undefined;
}

/** A finding with its meaning, its defaults filled in, and the ranker's opinion of it. */
export interface Candidate extends Sighting, Meaning, Pick<StatedFact, 'severity' | 'runbook' | 'typeOnly'> {
  fact: Fact;
  strength: Strength;
  seen: Surroundings;
  tool: string;
  ecosystem?: string | undefined;
  /** The id of the rule that read it. */
  rule?: string | undefined;
  evidence: NonEmpty<LogLine>;
  block: readonly LogLine[];
  places: readonly Place[];
  test?: TestId | undefined;
  comparison?: Comparison | undefined;
  score: number;
  /** The ranker chose the subtype from the finding's context, and not the reader from its format. */
  inferred?: boolean;
  /** Its rule matched more lines than were read, so a count of its kind is a lower bound. */
  sampled?: boolean;
  /** How many more failures its tool counted than were read. */
  unlisted?: number | undefined;
  /** The line in which its tool counted them. */
  totals?: LogLine | undefined;
  /** One of the project's own rules read or explained it. */
  ruled?: boolean | undefined;
  /** The step's script carries on when this tool fails. */
  excused?: boolean;
}

/** One tool's findings of one family, or the repeats of one message, in the log's order. */
export type Group = NonEmpty<Candidate>;
