import { once } from '../base/once.js';
import type { Candidate, Group } from '../model/candidate.js';
import type { Baseline, JobFacts, LogLine, Step } from '../model/log.js';
import { shapeOf } from '../model/shape.js';
import type { Reader } from '../readers/reader.js';
import { withExcuses } from './excused.js';
import { exitStatusCandidate } from './general/exit-status.js';
import { generalCandidates } from './general/general.js';
import { weighLines } from './general/weigh.js';
import { explained, linesShownBy, toGroups, withoutRetellings } from './relate.js';
import { withRules } from './ruled.js';
import { scan, type Scan } from './scan.js';
import {
  CLUE,
  SEEN_WHEN_PASSING,
  exitStatusScore,
  lesserScore,
  projectRuleScore,
  verdictScore,
  type Scale,
} from './scores.js';

export interface RankOptions {
  baseline?: Baseline | undefined;
  projectRules?: Reader | undefined;
  /** Lines that something beyond the log shows not to have failed the step. */
  dismissed?: ReadonlySet<LogLine> | undefined;
}

/** The causes that a step's output suggests, likeliest first: all of them, or those that score above a floor. */
export type Ranking = (floor?: number) => Group[];

export function rank(step: Step, facts: JobFacts, { baseline, projectRules, dismissed }: RankOptions = {}): Ranking {
  const positions = new Map(step.lines.map((line, index) => [line, index]));
  const scale = { step, position: (line: LogLine) => positions.get(line) ?? 0 };
  const { candidates: found, harmless } = scan(step, facts, projectRules);
  for (const line of dismissed ?? []) harmless.add(line);
  const builtIn = withExcuses(explained(found.filter(({ ruled }) => !ruled)), step)
    // The job has survived this one before.
    .map((each): Candidate => (isVerdict(each) && isFamiliar(each, baseline) ? { ...each, strength: 'clue' } : each));
  const matters = ({ evidence }: Candidate) => !harmless.has(evidence[0]);
  const read = withRules(
    builtIn.filter(matters),
    found.filter((each) => each.ruled && matters(each)),
  );

  const verdicts = groupsOf(read.filter(isVerdict), scale).map((group) =>
    scored(group, group[0].ruled ? projectRuleScore(group, scale) : verdictScore(group, scale)),
  );
  // Weighing how lines read is half the work, and beside a strong verdict it is seldom asked for.
  let weighed: Group[] | undefined;
  const above = once((floor: number) => {
    const lesser = floor >= CLUE ? [] : (weighed ??= weigh({ candidates: read, harmless }, scale, facts, baseline));
    const groups = [...verdicts, ...lesser].filter(([{ score }]) => score > floor);
    return withoutRetellings(groups.sort((a, b) => b[0].score - a[0].score));
  });
  return (floor = -Infinity) => above(floor);
}

/** The causes below a verdict: readers' clues and symptoms, lines that no reader knows, and the exit status. */
function weigh(
  { candidates: read, harmless }: Pick<Scan, 'candidates' | 'harmless'>,
  scale: Scale,
  facts: JobFacts,
  baseline: Baseline | undefined,
): Group[] {
  const { step } = scale;
  const excused = linesShownBy(read.filter((each) => each.excused));
  const likelihoods = weighLines(
    step.lines.filter((line) => !harmless.has(line) && !excused.has(line)),
    new Set(read.map(({ evidence }) => evidence[0])),
  );
  const claimed = new Set(read.flatMap(({ evidence }) => evidence));
  const unread = generalCandidates(
    step,
    facts,
    [...likelihoods].filter(([line]) => !claimed.has(line)),
  );
  const lesser = [...read.filter((each) => !isVerdict(each)), ...unread];
  const groups = groupsOf(lesser, scale).map((group) =>
    scored(group, lesserScore(group, likelihoods, scale) - (isFamiliar(group[0], baseline) ? SEEN_WHEN_PASSING : 0)),
  );
  const exit = exitStatusCandidate(step, facts, unread[0]?.evidence[0]);
  return exit ? [...groups, scored([exit], exitStatusScore(exit))] : groups;
}

function isVerdict({ strength }: Candidate): boolean {
  return strength === 'verdict';
}

/** Whether the job prints it when it passes too. */
function isFamiliar({ evidence, strength }: Candidate, baseline: Baseline | undefined): boolean {
  // A verdict's headline alone can be a test's name, or a line that every failure of the tool shares.
  const telling = strength === 'verdict' ? evidence : [evidence[0]];
  return telling.every(({ body }) => baseline?.shapes.has(shapeOf(body)));
}

function groupsOf(candidates: readonly Candidate[], { position }: Scale): Group[] {
  return toGroups(candidates.toSorted((a, b) => position(a.evidence[0]) - position(b.evidence[0])));
}

function scored(group: Group, score: number): Group {
  for (const instance of group) instance.score = score;
  return group;
}
