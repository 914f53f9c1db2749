// What one log may cost. docs/limits.md states these for users.
const KB = 1024;
const MB = 1024 * KB;

/** Reading stops here, with a warning. It also bounds what an archive may unpack to. */
export const MAX_LOG_BYTES = 4096 * MB;
/** The unit that the pass works in. Of a longer line, unless it is JSON, only this much is read. */
export const BLOCK_BYTES = 64 * KB;
export const MAX_LINE_CHARS = 2000;
/** Linters print a whole report as one line of JSON, so such a line is read much further. */
export const MAX_JSON_LINE_BYTES = 2 * MB;

/** Of each step, the start and the end are kept whole, and the rest is sifted for errors. */
export const STEP_HEAD_BYTES = 128 * KB;
export const STEP_TAIL_BYTES = 768 * KB;
export const STEP_SIFTED_BYTES = 768 * KB;
/** Past this, a step that already holds more errors than can be kept is no longer sifted, and less of its end is kept. */
export const STEP_SATURATED_BYTES = 4 * MB;
export const SATURATED_TAIL_BYTES = 256 * KB;

/** Tools are set up and packages installed early, so facts are looked for only this far into a job. */
export const FACTS_BYTES = 4 * MB;
/** Failed jobs kept from one file that holds several. */
export const MAX_JOBS_PER_LOG = 50;
