import { analyze } from '../engine/analyze.js';
import type { Bytes } from '../model/log.js';
import type { Repository } from '../model/repository.js';
import { Redactor } from '../redact/redactor.js';
import type { Problem } from '../schema/problem.js';
import type { Report } from '../schema/report.js';
import { readBaseline } from '../sources/log/baseline.js';

/** A log as text, as bytes, or as a stream of bytes. */
export type LogInput = string | Uint8Array | Bytes;

export interface AnalyzeLogOptions {
  /** The project's files, for exact lines and patches. */
  repository?: Repository | undefined;
  /** The change under test, as a unified diff, for suspects. `repository` holds its head. */
  diff?: string | undefined;
  /** A passing log of the same job. */
  baseline?: LogInput | undefined;
  /** More values to hide. */
  redact?: readonly string[] | undefined;
  /** When it aborts, what has been read so far is analysed. */
  signal?: AbortSignal | undefined;
}

/** The engine for other programs. Throws a FaultlineError when the log is empty or is not text, or the diff is none. */
export async function analyzeLog(
  log: LogInput,
  options: AnalyzeLogOptions = {},
): Promise<Report & { warnings: Problem[] }> {
  const { repository, signal, redact } = options;
  const warnings: Problem[] = [];
  const shared = { redactor: new Redactor(redact), signal, warn: (warning: Problem) => warnings.push(warning) };
  const baseline =
    options.baseline === undefined
      ? undefined
      : await readBaseline(toBytes(options.baseline), { ...shared, name: 'The baseline' });
  const change =
    options.diff === undefined ? undefined : (await import('../sources/diff.js')).parseDiff(options.diff, 'The diff');
  const { report } = await analyze(
    { logs: [{ name: 'log', open: () => toBytes(log) }], repository, baseline, change },
    shared,
  );
  return { ...report, warnings };
}

function toBytes(input: LogInput): Bytes {
  if (typeof input === 'string') return [Buffer.from(input)];
  return ArrayBuffer.isView(input) ? [input] : input;
}
