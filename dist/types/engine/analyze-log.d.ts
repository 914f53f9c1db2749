import type { Repository } from '../model/repository.js';
import type { Bytes } from '../model/log.js';
import type { Problem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
/** A log as text, as bytes, or as a stream of bytes. */
export type LogInput = string | Uint8Array | Bytes;
export interface AnalyzeLogOptions {
    /** The project's files, for exact lines and patches. */
    repository?: Repository | undefined;
    /** A passing log of the same job. */
    baseline?: LogInput | undefined;
    /** More values to hide. */
    redact?: readonly string[] | undefined;
    /** When it aborts, what has been read so far is analysed. */
    signal?: AbortSignal | undefined;
}
/** The engine for other programs. Throws a FaultlineError when the input is empty or is not text. */
export declare function analyzeLog(log: LogInput, options?: AnalyzeLogOptions): Promise<Report & {
    warnings: Problem[];
}>;
