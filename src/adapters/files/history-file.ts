import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { sentence } from '../../base/prose.js';
import { FaultlineError, codeOf, messageOf } from '../../schema/problem.js';

/** The file's text, which is empty until it exists. */
export function readHistoryFile(path: string): Promise<string> {
  return readFile(path, 'utf8').catch((error: unknown) => {
    if (codeOf(error) === 'ENOENT') return '';
    throw new FaultlineError(
      'invalid_input',
      `The history file ${path} cannot be read: ${sentence(messageOf(error))}`,
      {
        hint: 'Name a file that can be read, or one that does not exist yet.',
      },
    );
  });
}

/** Replaces the file in one step, so that a crash or a full disk leaves the old one whole. */
export async function writeHistoryFile(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, text, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new FaultlineError(
      'publish_failed',
      `The history file ${path} was not saved: ${sentence(messageOf(error))}`,
      {
        hint: 'Check that its folder can be written to and has room. The report is not affected.',
      },
    );
  }
}
