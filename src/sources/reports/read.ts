import { FaultlineError, problem, type Problem } from '../../schema/problem.js';
import type { StreamOptions } from '../log/stream.js';
import { MAX_REPORT_BYTES, MAX_VALUE_BYTES, pastLimit } from './limits.js';
import type { ReportParser, TestReport } from './report.js';
import type { Sniffed } from './sniff.js';

const PIECE_BYTES = 64 * 1024;
const REWRITE = 'Check that its writer ran to its end, and that the file was copied whole.';

export type ReadReportOptions = Omit<StreamOptions, 'redactor'>;

/** Reads a report in one pass and bounded memory. Where it has to stop, it warns and gives what came before. */
export async function readReport(file: Sniffed, options: ReadReportOptions): Promise<TestReport> {
  const { name, warn } = options;
  const parser = await parserFor(file, name);
  const stop = await feed(parser, file, options).then(
    () => (parser.isDone ? undefined : problem('truncated', 'it is cut off', { hint: REWRITE })),
    // Some writers print more after the report's end.
    (error: unknown) => (parser.isDone ? undefined : reasonOf(error)),
  );
  if (stop)
    warn({
      ...stop,
      code: 'truncated',
      message: `Only the start of ${name} was read: ${stop.message.replace(/\.$/, '')}.`,
    });
  return { ...parser.contents(), name, isWhole: !stop };
}

export function cutShort({ name }: TestReport): FaultlineError {
  return new FaultlineError('invalid_input', `No test failed in the part of ${name} that could be read.`, {
    hint: REWRITE,
  });
}

/** Loaded on first use, since most runs have no report. */
async function parserFor(file: Sniffed, name: string): Promise<ReportParser> {
  if (file.format === 'xml') return (await import('./formats/xml.js')).xmlParser();
  if (file.format) return (await import('./formats/json.js')).jsonParser(file.format);
  await file.close();
  throw new FaultlineError('invalid_input', `${name} is ${file.start.length > 0 ? 'not a test report' : 'empty'}.`, {
    hint: 'Faultline reads JUnit XML, TRX, CTRF and SARIF.',
  });
}

async function feed(parser: ReportParser, { whole, encoding }: Sniffed, options: ReadReportOptions): Promise<void> {
  const { signal, maxBytes = MAX_REPORT_BYTES } = options;
  const decoder = new TextDecoder(encoding);
  let [read, held] = [0, 0];
  for await (const chunk of whole) {
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      const { progress } = parser;
      parser.write(decoder.decode(piece, { stream: true }));
      held = parser.progress === progress ? held + piece.length : 0;
      if (held > MAX_VALUE_BYTES) throw pastLimit(`one of its values is larger than ${MAX_VALUE_BYTES} bytes`);
      if ((read += piece.length) > maxBytes) throw pastLimit(`it goes past the limit of ${MAX_REPORT_BYTES} bytes`);
    }
    if (signal?.aborted) throw new FaultlineError('truncated', 'time ran out', { hint: 'Raise `timeout-seconds`.' });
  }
}

function reasonOf(error: unknown): Problem {
  // A parser's own message would quote the report.
  return error instanceof FaultlineError
    ? error.problem
    : problem('truncated', 'the rest is malformed', { hint: REWRITE });
}
