import { buffer } from 'node:stream/consumers';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { peekAt } from '../../base/peek.js';
import { code, sentence } from '../../base/prose.js';
import type { LogSource } from '../../model/log.js';
import { FaultlineError, messageOf } from '../../schema/problem.js';
import { ZIP } from './log-files.js';
import { MAX_ENTRIES } from './zip.js';

/** The files of a zip, or else the bytes as one file. Each can be opened once, before the next is asked for. */
export async function* filesIn(bytes: AsyncIterable<Uint8Array>, name: string): AsyncGenerator<LogSource> {
  const peeked = await peekAt(bytes, 4);
  try {
    if (ZIP.test(peeked.start.toString('latin1', 0, 4))) yield* unzipped(await buffer(peeked.whole), name);
    else yield { name, open: () => peeked.whole };
  } finally {
    await peeked.close();
  }
}

async function* unzipped(archive: Buffer, name: string): AsyncGenerator<LogSource> {
  try {
    const zip = await yauzl.fromBufferPromise(archive);
    if (zip.entryCount > MAX_ENTRIES) {
      throw new FaultlineError('input_too_large', `${code(name)} holds more than ${MAX_ENTRIES} files.`, {
        hint: 'Upload the files that Faultline is to read as an artifact of their own.',
      });
    }
    for await (const entry of zip.eachEntry()) {
      const { fileName, uncompressedSize: size } = entry;
      if (size > 0) yield { name: fileName, size, open: () => contentOf(zip, entry) };
    }
  } catch (error) {
    throw damaged(name, error);
  }
}

async function* contentOf(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  try {
    yield* await zip.openReadStreamPromise(entry);
  } catch (error) {
    throw damaged(entry.fileName, error);
  }
}

function damaged(name: string, error: unknown): FaultlineError {
  if (error instanceof FaultlineError) return error;
  return new FaultlineError('invalid_input', `${code(name)} cannot be unzipped: ${sentence(messageOf(error))}`, {
    hint: 'The archive is damaged or was cut short. Re-run the job to get a new one.',
  });
}
