// What the action and the command line both assume.
export const DEFAULT_MAX_JOBS = 50;
export const DEFAULT_MAX_MODEL_CALLS = 5;
export const DEFAULT_TIMEOUT_SECONDS = 180;
export const DEFAULT_DAYS = 30;
/** How long the history file keeps a run. */
export const HISTORY_DAYS = 90;
