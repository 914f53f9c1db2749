import type { Bytes, LogSource } from '../model/log.js';
import { FaultlineError, toProblem, type Problem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import type { Trends } from '../schema/trends.js';
import { DEFAULT_DAYS, HISTORY_DAYS } from '../sources/run/defaults.js';
import { markdownOf, statusSentences } from './common/diagnosis.js';
import { engineFor } from './common/engine.js';
import { redactorFor, type Host } from './common/host.js';
import type { CommonOptions, FileOptions, Input, Options, RunOptions } from './common/options.js';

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
export async function analyze(inputs?: string | readonly string[], options: AnalyzeOptions = {}): Promise<Result> {
  if (typeof inputs === 'object' && inputs.length === 0) {
    throw new FaultlineError('invalid_input', 'The list of files is empty.', {
      hint: "Give a path, or `undefined` for the checkout's branch.",
    });
  }
  return diagnose([inputs ?? []].flat(), options);
}

/** As `analyze`, for a log that is in no file. */
export async function analyzeLog(
  log: LogInput,
  options: AnalyzeLogOptions = {},
): Promise<Report & { warnings: Problem[] }> {
  const reports = (options.reports ?? []).map((report, index) => toSource(`report ${index + 1}`, report));
  const baseline = options.baseline === undefined ? undefined : toSource('The baseline', options.baseline);
  const { analyses, summary, warnings } = await diagnose([toSource('log', log), ...reports], { ...options, baseline });
  return { analyses, summary, warnings };
}

/** `faultline trends`. */
export async function trends(options: TrendsOptions = {}): Promise<Trends> {
  const { days = DEFAULT_DAYS, repo: directory } = options;
  if (!Number.isInteger(days) || days < 1 || days > HISTORY_DAYS) {
    throw new FaultlineError('invalid_input', `\`days\` cannot be ${days}.`, {
      hint: `Give a whole number from 1 to ${HISTORY_DAYS}.`,
    });
  }
  const { trendsFor } = await import('./common/trends.js');
  return withHost(options, (host) => trendsFor({ ...options, directory }, host));
}

function diagnose(inputs: readonly Input[], options: Options & CallOptions): Promise<Result> {
  return withHost(options, async (host, warnings) => {
    const diagnosis = await (await engineFor(options, host))(inputs);
    const { report, undecided } = diagnosis;
    const status = statusSentences(diagnosis, host.redactor);
    return { ...report, warnings, undecided, status, markdown: markdownOf(diagnosis, host.redactor, warnings) };
  });
}

async function withHost<T>(
  { env = process.env, redact, signal }: CallOptions,
  work: (host: Host, warnings: Problem[]) => Promise<T>,
): Promise<T> {
  const redactor = redactorFor(env, redact);
  const warnings: Problem[] = [];
  try {
    return await work({ env, redactor, signal, warn: (warning) => warnings.push(redactor.problem(warning)) }, warnings);
  } catch (error) {
    // An error of the caller's own stream or repository is theirs to recognise.
    if (!(error instanceof FaultlineError)) throw error;
    const { code, message, details, ...parts } = redactor.problem(toProblem(error));
    throw new FaultlineError(code, message, details ? { ...parts, details } : parts);
  }
}

function toSource(name: string, input: LogInput): LogSource {
  const bytes = typeof input === 'string' ? Buffer.from(input) : input;
  return { name, open: () => (ArrayBuffer.isView(bytes) ? [bytes] : bytes) };
}
