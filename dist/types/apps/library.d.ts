import type { Bytes } from '../model/log.js';
import { type Problem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import type { Trends } from '../schema/trends.js';
import type { CommonOptions, FileOptions, RunOptions } from './common/options.js';
/** A log as text, as bytes, or as a stream of bytes. */
export type LogInput = string | Uint8Array | Bytes;
interface CallOptions {
    /** More values to hide. */
    redact?: readonly string[] | undefined;
    /** When it aborts, what has been read so far is analysed. */
    signal?: AbortSignal | undefined;
    /** Where the token and the names of Enterprise servers are looked up. By default, `process.env`. */
    env?: Readonly<Record<string, string | undefined>> | undefined;
}
export interface AnalyzeLogOptions extends CallOptions, CommonOptions, FileOptions {
    /** A passing log of the same job. */
    baseline?: LogInput | undefined;
    /** The content of test reports that the same job wrote. */
    reports?: readonly LogInput[] | undefined;
}
export interface AnalyzeOptions extends CallOptions, CommonOptions, FileOptions, RunOptions {
    /** The path of a passing log of the same job. */
    baseline?: string | undefined;
}
export interface TrendsOptions extends CallOptions, CommonOptions, Pick<RunOptions, 'history'> {
    /** `owner/repo` or a URL. By default, the one that the checkout's remote names. */
    repository?: string | undefined;
    /** The folder of that checkout. By default, the current one. */
    repo?: string | undefined;
    /** How far back to look. */
    days?: number | undefined;
    /** A workflow's file name, such as `ci.yml`. */
    workflow?: string | undefined;
    branch?: string | undefined;
    /** Read if it exists, and then brought up to date. */
    historyFile?: string | undefined;
}
export interface Result extends Report {
    warnings: Problem[];
    /** Finding no cause does not mean a pass: a run is still going, or was cancelled. */
    undecided: boolean;
    /** For a branch or a pull request, sentences on how its runs stand. */
    status: string[];
    /** What `--markdown` prints. */
    markdown: string;
}
/**
 * `faultline analyze`: the paths of logs and test reports, the URL of a run, job or pull request, or nothing for the
 * latest runs of the checkout's branch. Throws a FaultlineError when it can deliver nothing.
 */
export declare function analyze(inputs?: string | readonly string[], options?: AnalyzeOptions): Promise<Result>;
/** As `analyze`, for a log that is in no file. */
export declare function analyzeLog(log: LogInput, options?: AnalyzeLogOptions): Promise<Report & {
    warnings: Problem[];
}>;
/** `faultline trends`. */
export declare function trends(options?: TrendsOptions): Promise<Trends>;
export {};
