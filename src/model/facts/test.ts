import type { Fact } from '../finding.js';
import type { Thrown } from './exception.js';

export interface TestId {
  /** In full, as the runner prints it: `cart › adds tax`, `tests/test_cart.py::test_tax`, `TestNew/empty`. */
  name: string;
  /** The file, package or crate, where the name does not hold it. Go's `TestNew` in two packages is two tests. */
  scope?: string | undefined;
}

export interface Comparison {
  expected: string;
  actual: string;
  /** The runner's own diff of the two, as lines that start with `-` (expected), `+` (actual) or a space. */
  diff?: string | undefined;
}

/** A test failed. */
export interface TestFact {
  kind: 'test';
  test: TestId;
  /** How it ended, where the runner says. Otherwise what it threw decides. */
  ending?: 'assertion' | 'snapshot' | 'test_error' | 'test_timeout' | 'crash' | undefined;
  /** Outside the test itself: its file did not `load`, a fixture or hook failed in `setup`, or `stray` work threw. */
  phase?: 'load' | 'setup' | 'stray' | undefined;
  /** What it was waiting for when its time ran out, such as a locator. */
  awaited?: string | undefined;
  /** The tool that, as it is set up, keeps a failure's message out of the log. */
  withheldBy?: 'gradle' | 'ant' | 'ctest' | 'xcodebuild' | undefined;
  /** What the runner said of it, where that is no exception. */
  message?: string | undefined;
  comparison?: Comparison | undefined;
  thrown?: Thrown | undefined;
  /** What its message shows to lie behind it, such as a missing module. */
  because?: Fact | undefined;
}

/** What a failure's own text says, whether a log or a test report holds it. */
export type FailureText = Pick<TestFact, 'ending' | 'message' | 'comparison' | 'thrown' | 'because'>;
