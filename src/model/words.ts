import type { Analysis } from '../schema/analysis.js';

/** What a report says of one failure. Code goes in backticks, which are the only markup. */
export interface Words {
  /** One to three sentences that name the actual package, test, symbol or host. */
  cause: string;
  /** One or two sentences that someone can act on. Left out when no fix is known. Never to weaken a test or check. */
  fix?: string | undefined;
  /** With no fix known, the one most useful thing to do. */
  next?: string | undefined;
  /** What helped cause the failure, or narrows it down. */
  factors?: readonly string[] | undefined;
  alternatives?: Analysis['alternative_fixes'];
}
