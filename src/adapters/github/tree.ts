import { JSONParser } from '@streamparser/json';
import type { FileList } from '../../model/repository.js';

export type Listing = FileList & Record<'paths' | 'executables', Set<string>>;

const EXECUTABLE_MODE = '100755';
/** A link is left out, so that no patch is ever written for one. */
const LINK_MODE = '120000';

/** The files in GitHub's answer for a tree, read one entry at a time: parsed whole, a large tree takes 300 MB. */
export async function readTree(body: AsyncIterable<Uint8Array>): Promise<Listing> {
  const files = { paths: new Set<string>(), executables: new Set<string>(), complete: true };
  const parser = new JSONParser({ paths: ['$.tree.*', '$.truncated'], keepStack: false, stringBufferSize: 4096 });
  parser.onValue = ({ key, value }) => {
    if (key === 'truncated') {
      files.complete = value !== true;
      return;
    }
    const { path, type, mode } = value as Record<'path' | 'type' | 'mode', string>;
    if (type === 'blob' && mode !== LINK_MODE) files.paths.add(path);
    if (mode === EXECUTABLE_MODE) files.executables.add(path);
  };
  for await (const chunk of body) parser.write(chunk);
  if (!parser.isEnded) throw new Error('the list of files is not whole');
  return files;
}
