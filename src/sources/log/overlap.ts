// `background` and `parallel` steps write into one log, so a step's lines may stand under the headers of later ones.
import { nextLineStart, type Passage } from './blocks.js';
import { timeOfLine } from './markers.js';
import { RawStep } from './raw-step.js';
import type { StepHint } from '../../model/log.js';

/** The API's times are whole seconds. */
export const CLOCK_SLACK_MS = 1000;
/** In what the runner prints for `wait` and `cancel` steps. */
const BACKGROUND = ' background step(s)';

/** Gathers all that was printed while the failed step ran. */
export class Overlap {
  /** The step whose header opens that time, and what has been gathered under that header. */
  #window: { opener: RawStep; gathered: RawStep } | undefined;
  #isOverlapped = false;

  constructor(private readonly hint: StepHint) {}

  add(step: RawStep): void {
    const { startedAt: from, completedAt: to } = this.hint;
    const { startedAt } = step;
    if (from === undefined || to === undefined || startedAt === undefined || startedAt < from) return;
    const end = to + CLOCK_SLACK_MS;
    if (startedAt >= end) return;
    // Of those that start in its first second, the earlier ones were over in no time.
    if (startedAt < from + CLOCK_SLACK_MS && !this.#isNamed()) {
      this.#window = { opener: step, gathered: new RawStep(step.kind, step.title, step.header) };
    }
    if (!this.#window) return;
    const { opener, gathered } = this.#window;
    // It ended under its own header.
    if (opener.erroredAt !== undefined && opener.erroredAt >= to && opener.erroredAt < end) {
      this.#window = undefined;
      return;
    }
    const passages = step.output.passages();
    for (const passage of passages.map((each) => before(each, end))) if (passage.raw) gathered.add(passage);
    // A composite action has headers inside its time too, but a script has none of its own.
    const interruptsScript = opener.kind === 'run' && (this.#isNamed() || startedAt >= from + 2 * CLOCK_SLACK_MS);
    const outlastsIt = step === opener && step.erroredAt !== undefined && step.erroredAt >= end;
    this.#isOverlapped ||=
      (step !== opener && interruptsScript) || outlastsIt || passages.some(({ raw }) => raw.includes(BACKGROUND));
  }

  /** The failed step with all of that output, if another ran beside it. */
  step(): RawStep | undefined {
    return this.#isOverlapped && this.#window?.gathered.failed ? this.#window.gathered : undefined;
  }

  #isNamed(): boolean {
    return this.#window !== undefined && this.hint.name === `Run ${this.#window.opener.title}`;
  }
}

/** The lines of a passage that were written before a time. */
function before({ line, raw }: Passage, end: number): Passage {
  const isLate = (start: number) => (timeOfLine(raw, start) ?? 0) >= end;
  const last = raw.lastIndexOf('\n', raw.length - 2) + 1;
  if (!isLate(last)) return { line, raw };
  let at = 0;
  while (!isLate(at)) at = nextLineStart(raw, at);
  return { line, raw: raw.slice(0, at) };
}
