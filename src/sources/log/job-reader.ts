import { deserialize, serialize } from 'node:v8';
import { noFacts, type JobFacts, type JobLog, type Step, type StepHint } from '../../model/log.js';
import type { Passage } from './blocks.js';
import { peek, type CleanOptions } from './clean.js';
import { noteDirectories } from './directories.js';
import { noteFacts } from './facts.js';
import { FACTS_BYTES } from './limits.js';
import { JOB_START, findMarker } from './markers.js';
import { withoutFraming } from './other-ci.js';
import { provesPass } from './passing.js';
import type { RawStep } from './raw-step.js';
import { Splitter } from './splitter.js';
import { StepPicker, type Picked } from './step-picker.js';
import { toStep } from './step.js';
import { PASSED, stepsOfUnmarked, type Steps } from './unmarked.js';
import { noteUploads } from './uploads.js';
import { workdirsOf } from './workdirs.js';

const JOB_NAME = /Complete job name: ([^\n]{1,400})/;
const SETTING = / {2}[\w-]{1,100}: [^\n]{8,2000}/g;

export interface JobOptions extends CleanOptions {
  hint?: StepHint | undefined;
  /** Where the job may have run. It counts if the log names it, and no other. */
  workspace?: string | undefined;
  /** Called when the step that is to be diagnosed had more errors than could be kept. */
  onLoss(): void;
}

/** Reads one job's log, a passage at a time. */
export class JobReader {
  readonly #facts = noFacts();
  readonly #picker: StepPicker;
  readonly #splitter = new Splitter((step) => {
    this.#learnSecrets(step);
    noteUploads(this.#facts, step, this.options);
    this.#picker.add(step);
  });
  #bytes = 0;
  #hasStart = false;

  constructor(
    private name: string | undefined,
    readonly firstLine: number,
    private readonly options: JobOptions,
  ) {
    this.#picker = new StepPicker(options.hint);
  }

  /** Whether it has read anything that only a job prints. */
  get hasBegun(): boolean {
    return this.#hasStart || this.#splitter.hasSteps;
  }

  get hasEnded(): boolean {
    return this.#splitter.reachedEnd;
  }

  /** Returns the number of the line that follows the passage. */
  add(passage: Passage): number {
    const { raw } = passage;
    if (this.#bytes < FACTS_BYTES) {
      noteFacts(this.#facts, raw);
      this.#hasStart ||= findMarker(JOB_START, raw, 0) !== undefined;
      this.name ??= JOB_NAME.exec(raw)?.[1];
    }
    const { workspace } = this.options;
    if (workspace && this.#facts.workspaces.length === 0 && raw.includes(`${workspace}/`))
      this.#facts.workspaces.push(workspace);
    this.#bytes += raw.length;
    return this.#splitter.add(passage);
  }

  /** `isWhole` is false when reading stopped early, after which nothing proves that all was well. */
  end(isWhole: boolean): JobLog {
    this.#splitter.end();
    const name = this.name === undefined ? undefined : this.options.redactor.text(peek(this.name));
    const steps = this.#steps(isWhole);
    this.#facts.workdirs = steps.failedSteps.flatMap(workdirsOf);
    for (const { lines } of steps.failedSteps) noteDirectories(lines, this.#facts);
    // A copy, because each fact is a slice that would keep a block of the log alive.
    return Object.assign(steps, { name, facts: deserialize(serialize(this.#facts)) as JobFacts });
  }

  #steps(isWhole: boolean): Steps {
    const { hint } = this.options;
    const { hasSteps, reachedEnd } = this.#splitter;
    const failures = this.#picker.failures();
    const first = failures[0] ?? this.#picker.fallback();
    const mayHavePassed = isWhole && !hint && this.#hasStart && reachedEnd;
    if (!first || (mayHavePassed && hasSteps && failures.length === 0)) return PASSED;

    if (first.step.output.isLossy) this.options.onLoss();
    const decoded = (step: RawStep) => toStep(step, this.options);
    const failed = ({ step, mayBeTolerated }: Picked): Step => ({ ...decoded(step), mayBeTolerated });
    const step = failed(first);
    step.name = hint?.name ?? step.name;
    if (!hasSteps && !first.step.failed) {
      const found = stepsOfUnmarked(step, mayHavePassed);
      if (hint) return { ...found, outcome: 'failed' };
      const isAllSeen = isWhole && !this.#hasStart && !first.step.output.isLossy;
      return found.outcome === 'unknown' && isAllSeen && provesPass(found.failedSteps[0] ?? step, this.#facts)
        ? PASSED
        : found;
    }
    if (!hasSteps && this.#hasStart) step.kind = 'setup';
    let earlierSteps: JobLog['earlierSteps'] | undefined;
    return {
      outcome: failures.length > 0 || hint ? 'failed' : 'unknown',
      failedSteps: [hasSteps ? step : withoutFraming(step).step, ...failures.slice(1).map(failed)],
      // Decoded on first use, because few failures need them.
      get earlierSteps() {
        return (earlierSteps ??= first.earlier.map(decoded));
      },
    };
  }

  /** A secret that the runner did not know shows in a header's `env:` block, and may be printed again without its name. */
  #learnSecrets({ kind, header, output }: RawStep): void {
    // In a copy from the browser, headers are not yet told from output.
    const passages = kind === 'plain' ? output.passages().filter(({ raw }) => /^ {0,2}env:/m.test(raw)) : [header];
    for (const passage of passages) {
      for (const [setting] of passage?.raw.matchAll(SETTING) ?? []) this.options.redactor.learn(setting.trim());
    }
  }
}
