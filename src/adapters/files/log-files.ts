import { createReadStream } from 'node:fs';
import { open as openFile, stat } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { peekAt } from '../../base/peek.js';
import { sentence } from '../../base/prose.js';
import type { LogSource } from '../../model/log.js';
import { FaultlineError, codeOf, messageOf } from '../../schema/problem.js';

const CHUNK_BYTES = 1024 * 1024;
const GZIP = Buffer.from([0x1f, 0x8b]);
/** An archive opens with its first file, or with its end if it has none. */
export const ZIP = /^PK(?:\x03\x04|\x05\x06)/;

/** The logs in a file: itself, unpacked if it is gzip, or the jobs in a run's zip. Content decides, not the name. */
export async function logFiles(path: string): Promise<LogSource[]> {
  const source = {
    name: path,
    open: () => explainingErrors(path, () => unpacked(createReadStream(path, { highWaterMark: CHUNK_BYTES }))),
  };
  // Whatever is wrong with the file is reported when it is opened.
  if (!(await isZip(path).catch(() => false))) return [source];
  const { zippedLogs } = await import('./zip.js');
  try {
    const entries = await zippedLogs(path);
    return entries.map(({ name, open }) => ({
      name,
      open: () => explainingErrors(`${name} in ${path}`, open, damaged),
    }));
  } catch (error) {
    throw damaged(path, error);
  }
}

export function standardInput(stream: Readable): LogSource {
  const name = 'standard input';
  return { name, open: () => explainingErrors(name, () => unpacked(stream)) };
}

async function isZip(path: string): Promise<boolean> {
  // A pipe can be opened only once.
  if (!(await stat(path)).isFile()) return false;
  const file = await openFile(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0);
    return ZIP.test(buffer.toString('latin1'));
  } finally {
    await file.close();
  }
}

async function* unpacked(stream: Readable): AsyncGenerator<Uint8Array> {
  try {
    const { start, whole } = await peekAt(stream, GZIP.length);
    if (!start.subarray(0, GZIP.length).equals(GZIP)) {
      yield* whole;
      return;
    }
    const { createGunzip } = await import('node:zlib');
    // An error ends the last stream too, and so reaches whoever reads it.
    yield* pipeline(whole, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  } finally {
    stream.destroy();
  }
}

async function* explainingErrors(
  name: string,
  open: () => AsyncIterable<Uint8Array>,
  explain = unreadable,
): AsyncGenerator<Uint8Array> {
  try {
    yield* open();
  } catch (error) {
    throw explain(name, error);
  }
}

const REASONS: Record<string, [reason: string, hint: string]> = {
  ENOENT: ['does not exist', 'Check the path, and that the step which writes the file ran.'],
  EISDIR: ['is a folder, not a log', 'Name the log files inside it.'],
  EACCES: ['may not be read', 'Make the file readable to the user that runs Faultline.'],
  Z_BUF_ERROR: ['is a gzip file that was cut short', 'Download or compress it again.'],
  Z_DATA_ERROR: ['is a damaged gzip file', 'Download or compress it again.'],
};

function unreadable(name: string, error: unknown): FaultlineError {
  const [reason, hint] = REASONS[codeOf(error)] ?? [
    `cannot be read: ${messageOf(error)}`,
    "Give a text log, a .gz of one, or a run's whole .zip.",
  ];
  return new FaultlineError('invalid_input', `${name} ${reason}.`, { hint });
}

function damaged(name: string, error: unknown): FaultlineError {
  if (error instanceof FaultlineError) return error;
  return new FaultlineError('invalid_input', `${name} cannot be unzipped: ${sentence(messageOf(error))}`, {
    hint: 'The archive is damaged or was cut short. Download it again.',
  });
}
