import { lineStart, nextLineStart } from './blocks.js';
import { JobReader, type JobOptions } from './job-reader.js';
import { MAX_JOBS_PER_LOG } from './limits.js';
import { JOB_START, findMarker, firstJobLabel, labelsOf } from './markers.js';
import type { JobLog } from '../../model/log.js';

/** Deals a log's lines out to its jobs. */
export class Jobs {
  /** By label. A job stays open until its end is seen, in case its lines resume after another's. */
  readonly #open = new Map<string | undefined, JobReader>();
  readonly #notPassed: { log: JobLog; line: number }[] = [];
  #passed: JobLog[] = [];
  #label: string | undefined;
  #line = 1;

  constructor(private readonly options: Omit<JobOptions, 'labelled'>) {}

  get isOverfull(): boolean {
    return this.#notPassed.length > MAX_JOBS_PER_LOG;
  }

  add(block: string): void {
    // A hint comes with the log of a single job, whatever that job printed.
    if (this.options.hint) this.#read(block);
    else for (const part of cutAtJobStarts(block)) this.#addPart(part);
  }

  end(isWhole: boolean): JobLog[] {
    for (const label of this.#open.keys()) this.#close(label, isWhole);
    const failed = this.#notPassed.sort((a, b) => a.line - b.line).map(({ log }) => log);
    return failed.length > 0 ? failed : this.#passed;
  }

  #addPart({ raw, startsJob }: Part): void {
    if (this.#line === 1 || startsJob) this.#turnTo(firstJobLabel(raw));
    if (startsJob && this.#open.get(this.#label)?.hasBegun) this.#close(this.#label);
    let at = 0;
    while (at < raw.length && !this.isOverfull) {
      const next = this.#label === undefined ? undefined : nextJob(raw, at, this.#label);
      const end = next?.at ?? raw.length;
      if (end > at) this.#read(raw.slice(at, end));
      if (next) this.#turnTo(next.label);
      at = end;
    }
  }

  #turnTo(label: string | undefined): void {
    if (label === this.#label) return;
    const left = this.#open.get(this.#label);
    // What comes before the first labelled line, such as a shell's prompt, is no job.
    if (this.#label === undefined && !left?.hasBegun) this.#open.delete(undefined);
    else if (left?.hasEnded) this.#close(this.#label);
    this.#label = label;
    const [oldest] = this.#open.keys();
    if (this.#open.size > MAX_JOBS_PER_LOG) this.#close(oldest);
  }

  #read(raw: string): void {
    const label = this.#label;
    const reader =
      this.#open.get(label) ?? new JobReader(label, this.#line, { ...this.options, labelled: label !== undefined });
    this.#open.set(label, reader);
    this.#line = reader.add({ line: this.#line, raw });
  }

  #close(label: string | undefined, isWhole = true): void {
    const reader = this.#open.get(label);
    if (!reader) return;
    this.#open.delete(label);
    const log = reader.end(isWhole);
    if (log.outcome === 'passed') this.#passed = [log];
    else this.#notPassed.push({ log, line: reader.firstLine });
  }
}

interface Part {
  raw: string;
  startsJob: boolean;
}

function* cutAtJobStarts(block: string): Generator<Part> {
  let from = 0;
  let startsJob = false;
  for (let marker = findMarker(JOB_START, block, 0); marker;) {
    const start = lineStart(block, marker.index);
    if (start > from) yield { raw: block.slice(from, start), startsJob };
    [from, startsJob] = [start, true];
    marker = findMarker(JOB_START, block, nextLineStart(block, start));
  }
  yield { raw: block.slice(from), startsJob };
}

/** The first line from `from` on that is labelled with another job. */
function nextJob(raw: string, from: number, job: string): { at: number; label: string } | undefined {
  const prefix = `${job}\t`;
  for (let at = from; at < raw.length; at = nextLineStart(raw, at)) {
    const label = raw.startsWith(prefix, at) ? job : (labelsOf(raw.slice(at))?.job ?? job);
    if (label !== job) return { at, label };
  }
  return undefined;
}
