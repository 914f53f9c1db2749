import { readFile, stat } from 'node:fs/promises';
import { FaultlineError, messageOf } from '../../schema/problem.js';

const MAX_BYTES = 64 * 1024 * 1024;

/** A diff's text. PowerShell saves one as UTF-16. */
export async function readDiffFile(path: string): Promise<string> {
  const unreadable = (error: unknown) => {
    throw new FaultlineError('invalid_input', `The diff ${path} cannot be read: ${messageOf(error)}`, {
      hint: 'Give --diff a path from the current folder.',
    });
  };
  if ((await stat(path).catch(unreadable)).size > MAX_BYTES) {
    throw new FaultlineError('input_too_large', `The diff ${path} is over 64 MB.`, {
      hint: 'Leave generated files out of it.',
    });
  }
  const bytes = await readFile(path).catch(unreadable);
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
}
