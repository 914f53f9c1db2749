import type { Fact } from '../finding.js';
import type { Place } from '../place.js';

export interface Frame extends Place {
  /** The function, as the stack names it: `Cart.total`, `com.example.Cart.total`. */
  name?: string | undefined;
  /** The package that it is in, where neither its path nor its name shows that but the reader can tell. */
  package?: string | undefined;
  /** The reader can tell that it is the project's, though its name is like a library's. */
  own?: boolean | undefined;
  /** The line of source there, where the stack quotes it. */
  source?: string | undefined;
}

export interface Thrown {
  /** The class, as printed: `KeyError`, `java.lang.IllegalStateException`. A panic has none. */
  type?: string | undefined;
  /** Without the type, and whole. */
  message: string;
  /** Every frame, innermost first. Readers drop none: `frames.ts` tells whose each is. */
  frames: readonly Frame[];
  /** The innermost frame is source that did not parse, and so never ran. */
  unparsed?: boolean | undefined;
  /** How many of the innermost frames only carry out a check that the test asked for. */
  helpers?: number | undefined;
  /** The exception behind this one. */
  cause?: Thrown | undefined;
}

/** A program threw, outside any test's verdict. */
export interface ExceptionFact {
  kind: 'exception';
  thrown: Thrown;
  /** Native code took the whole process down. The message is the signal, or the runtime's last words. */
  crashed?: boolean | undefined;
  /** What its message shows to lie behind it, such as a missing module. */
  because?: Fact | undefined;
}
