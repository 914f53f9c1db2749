import yauzl, { type Entry } from 'yauzl';
import { MAX_LOG_BYTES } from '../../sources/log/limits.js';
import { FaultlineError } from '../../schema/problem.js';

export const MAX_ENTRIES = 50_000;
const LINE_END = Buffer.from('\n');

export interface ZippedLog {
  name: string;
  open: () => AsyncIterable<Buffer>;
}

/** The jobs in a run's archive: `1_build.txt` at the top, or else the steps in `build/`, joined in order. */
export async function zippedLogs(path: string): Promise<ZippedLog[]> {
  const entries = await listEntries(path);
  const jobs = entries.some(isLog)
    ? byJob(entries)
    : new Map(entries.filter(isReport).map((each) => [each.fileName, [each]]));
  const size = [...jobs.values()].flat().reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
  if (size > MAX_LOG_BYTES) throw tooLarge(`${path} unpacks to more than ${MAX_LOG_BYTES} bytes.`);
  if (jobs.size === 0) {
    throw new FaultlineError('invalid_input', `${path} holds no logs.`, {
      hint: 'Give the archive from a run\'s "Download log archive".',
    });
  }
  return [...jobs].map(([name, entries]) => ({ name, open: () => joined(path, entries) }));
}

async function listEntries(path: string): Promise<Entry[]> {
  const zip = await yauzl.openPromise(path);
  if (zip.entryCount > MAX_ENTRIES) {
    zip.close();
    throw tooLarge(`${path} holds more than ${MAX_ENTRIES} files.`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) entries.push(entry);
  return entries;
}

function byJob(entries: readonly Entry[]): Map<string, Entry[]> {
  const logs = entries.filter(isLog).sort((a, b) => a.fileName.localeCompare(b.fileName, 'en', { numeric: true }));
  const root = outerFolder(logs.map(({ fileName }) => fileName));
  const wholeJobs = new Map<string, Entry[]>();
  const steps = new Map<string, Entry[]>();
  for (const entry of logs) {
    const path = entry.fileName.slice(root.length);
    const folder = /^([^/]+)\/\d+_[^/]*$/.exec(path)?.[1];
    const name = path.replace(/^-?\d+_|\.txt$/g, '');
    if (folder === undefined) wholeJobs.set(wholeJobs.has(name) ? path : name, [entry]);
    else if (steps.has(folder)) steps.get(folder)?.push(entry);
    else steps.set(folder, [entry]);
  }
  return new Map([...steps, ...wholeJobs]);
}

function isLog({ fileName, uncompressedSize }: Entry): boolean {
  return (
    uncompressedSize > 0 && /\.(?:txt|log)$/.test(fileName) && !/(?:^|\/)(?:system\.txt$|__MACOSX\/)/.test(fileName)
  );
}

/** As in a downloaded artifact. */
function isReport({ fileName, uncompressedSize }: Entry): boolean {
  return (
    uncompressedSize > 0 && /\.(?:xml|trx|sarif)$|ctrf.{0,100}\.json$/.test(fileName) && !fileName.includes('__MACOSX/')
  );
}

/** The folder around everything in an archive that was unpacked and zipped again. A job's own folder holds no others. */
function outerFolder(paths: readonly string[]): string {
  const folder = /^[^/]+\//.exec(paths[0] ?? '')?.[0] ?? '';
  const holdsAll = paths.every((path) => path.startsWith(folder));
  return holdsAll && paths.some((path) => path.includes('/', folder.length)) ? folder : '';
}

async function* joined(path: string, entries: readonly Entry[]): AsyncGenerator<Buffer> {
  const zip = await yauzl.openPromise(path, { autoClose: false });
  try {
    for (const entry of entries) {
      const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
      let last: Buffer | undefined;
      for await (const chunk of chunks) yield (last = chunk);
      if (entries.length > 1 && last?.at(-1) !== LINE_END[0]) yield LINE_END;
    }
  } finally {
    zip.close();
  }
}

function tooLarge(message: string): FaultlineError {
  return new FaultlineError('input_too_large', message, { hint: 'Unpack it, and give the logs of the failed jobs.' });
}
