import type { Passage } from './blocks.js';
import { KeptOutput } from './kept-output.js';
import { ERROR, isRunnerFailure, opensLine, timeAt } from './markers.js';
import type { Step } from '../../model/log.js';

/** A step while the log streams by: its bytes, and just enough about it to decide whether it is worth decoding. */
export class RawStep {
  readonly output = new KeptOutput();
  /** From the labels of `gh run view`, as raw text. */
  name: string | undefined;
  startedAt: number | undefined;
  failed = false;
  /** It holds a line marked as an error, which in a script need not have failed it. */
  hasError = false;
  /** When the last error that failed it was written. */
  erroredAt: number | undefined;

  constructor(
    public kind: Step['kind'],
    readonly title = '',
    /** The `Run …` group: the echoed script, `with:` and `env:`. */
    readonly header?: Passage,
  ) {}

  add(passage: Passage): void {
    this.output.add(passage);
    const { raw } = passage;
    // The search forwards is much the faster, and most passages hold no error.
    if (!raw.includes(ERROR)) return;
    for (let at = raw.lastIndexOf(ERROR); at >= 0; at = at === 0 ? -1 : raw.lastIndexOf(ERROR, at - 1)) {
      if (!opensLine(raw, at)) continue;
      this.hasError = true;
      if (this.kind === 'run' && !isRunnerFailure(raw.slice(at + ERROR.length, at + 400))) continue;
      this.failed = true;
      this.erroredAt = timeAt(raw, at);
      return;
    }
  }
}
