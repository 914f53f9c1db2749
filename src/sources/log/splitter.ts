import { countLines, lineStart, nextLineStart, type Passage } from './blocks.js';
import { headerIn } from './header.js';
import { HEADER, HEADER_END, JOB_END, POST_STEP, findMarker, labelsOf, timeAt } from './markers.js';
import { RawStep } from './raw-step.js';

const BOUNDARY = /##\[(?:group\]Run |end-action )|Post job cleanup\.|Cleaning up orphan processes/g;
const BOUNDARY_PARTS = ['##[', POST_STEP, JOB_END];
/** A group's own end, or what shows that it has none. */
const GROUP_END = /##\[(?:endgroup\]|group\]|error\])|Post job cleanup\.|Cleaning up orphan processes/g;
/** GitHub refuses a workflow file of this size, so no header is longer. */
const MAX_GROUP_BYTES = 512 * 1024;

/** Cuts one job's log into steps as it streams by, handing on each step when it ends. */
export class Splitter {
  /** A step's header was seen, so this is a runner's own log. */
  hasSteps = false;
  reachedEnd = false;

  #step = new RawStep('plain');
  /** A `Run …` group, held until its end shows whether it is a header. */
  #group: Passage | undefined;
  #line = 1;

  constructor(private readonly onStep: (step: RawStep) => void) {}

  /** Returns the number of the line that follows the passage. */
  add({ line, raw }: Passage): number {
    this.#line = line;
    let at = 0;
    while (at < raw.length) at = this.#group ? this.#readGroup(this.#group, raw, at) : this.#readOutput(raw, at);
    return this.#line;
  }

  end(): void {
    if (this.#group) this.#settle(this.#group, false);
    this.onStep(this.#step);
  }

  /** Takes output up to the next boundary, and that boundary's line. */
  #readOutput(raw: string, from: number): number {
    // Plain searches are several times faster than the pattern, and most blocks hold no boundary.
    const mayHoldOne = from > 0 || BOUNDARY_PARTS.some((part) => raw.includes(part));
    const boundary = mayHoldOne ? findMarker(BOUNDARY, raw, from) : undefined;
    const start = boundary ? lineStart(raw, boundary.index) : raw.length;
    if (start > from) this.#step.add(this.#take(raw, from, start));
    if (!boundary) return start;

    const end = nextLineStart(raw, start);
    const passage = this.#take(raw, start, end);
    const [marker] = boundary;
    if (marker === HEADER) this.#group = passage;
    else if (marker === POST_STEP || marker === JOB_END) this.#beginCleanUp(passage, marker);
    // The runner states how each step of a composite action ended, after `continue-on-error`.
    else if (passage.raw.includes(';conclusion=success')) this.#step.failed = false;
    return end;
  }

  #readGroup(group: Passage, raw: string, from: number): number {
    const marker = findMarker(GROUP_END, raw, from);
    const isClosed = marker?.[0] === HEADER_END;
    const end = marker ? (isClosed ? nextLineStart : lineStart)(raw, marker.index) : raw.length;
    group.raw += this.#take(raw, from, end).raw;
    if (marker || group.raw.length > MAX_GROUP_BYTES) this.#settle(group, isClosed);
    return end;
  }

  #settle(group: Passage, isClosed: boolean): void {
    this.#group = undefined;
    const found = headerIn(group.raw, isClosed);
    if (!found) {
      this.#step.add(group);
      return;
    }
    if (this.#step.kind === 'plain') this.#step.kind = 'setup';
    this.hasSteps = true;
    this.reachedEnd = false;
    const header = { line: group.line, raw: group.raw.slice(0, found.length) };
    this.#begin(new RawStep(found.kind, found.title, header), header, HEADER);
    const output = group.raw.slice(found.length);
    if (output) this.#step.add({ line: group.line + countLines(header.raw), raw: output });
  }

  #beginCleanUp(passage: Passage, marker: string): void {
    this.reachedEnd ||= marker === JOB_END;
    // In text without markers these words are left in place, for whoever looks for its steps later.
    if (this.hasSteps || this.#step.failed || this.#step.kind === 'post')
      this.#begin(new RawStep('post'), passage, marker);
    else this.#step.add(passage);
  }

  #begin(step: RawStep, { raw }: Passage, marker: string): void {
    this.onStep(this.#step);
    this.#step = step;
    step.startedAt = timeAt(raw, raw.indexOf(marker));
    step.name = labelsOf(raw)?.step;
  }

  #take(raw: string, start: number, end: number): Passage {
    const passage = { line: this.#line, raw: raw.slice(start, end) };
    this.#line += countLines(passage.raw);
    return passage;
  }
}
