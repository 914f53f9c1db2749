// What every format is read into.
import type { Place } from '../../model/place.js';

/** One failed try of a test. What a writer leaves out is empty. */
export interface TestCase {
  name: string;
  /** JUnit's `classname`: a class, a module, a package or a file. */
  owner: string;
  suite: string;
  at?: Place | undefined;
  /** The writer calls it an error, and not a failed check. */
  errored?: boolean;
  type: string;
  message: string;
  /** Usually the message again, and a stack. */
  text: string;
  /** What it printed. */
  output: string;
  /** The writer says that it then passed, or only lists a later test of the same name that did. */
  recovered?: 'stated' | 'implied' | undefined;
}

/** An error that an analyser found. */
export interface Violation {
  by: string;
  rule: string;
  message: string;
  at?: Place | undefined;
}

export interface Contents {
  /** What the report calls its writer or its run, which hints at the runner. */
  writer: string;
  tests: TestCase[];
  violations: Violation[];
  /** Failures past those that are kept. */
  unlisted: number;
}

export interface TestReport extends Contents {
  name: string;
  /** Whether it was read to its end. Only then does it prove that nothing else failed. */
  isWhole: boolean;
}

/** Takes a report's text piece by piece. `write` throws where it cannot go on, and what came before still counts. */
export interface ReportParser {
  write(text: string): void;
  /** Grows with each thing that is parsed. */
  readonly progress: number;
  readonly isDone: boolean;
  contents(): Contents;
}
