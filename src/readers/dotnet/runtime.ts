import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { unique } from '../../base/lists.js';
import { after, capture } from '../lines.js';
import type { Reader } from '../reader.js';
import { framesIn, innermostException } from './stack.js';

export const runtime: Reader = {
  name: 'dotnet',
  title: '.NET unhandled exceptions',
  rules: [
    {
      cue: ['Unhandled exception. ', 'Unhandled Exception: ', 'Unhandled exception: '],
      read(hit) {
        const block = [hit.line, ...after(hit, 80, /^(?! )/)];
        const thrown = innermostException(block);
        if (!thrown) return undefined;
        const frames = framesIn(block);
        const common = {
          strength: 'verdict',
          evidence: unique([thrown.line, hit.line, frames[0]?.line]),
          block,
          places: frames.map((frame) => frame.place),
        } as const;
        const library = capture(
          /^(?:Could not load file or assembly|Unable to load (?:shared library|DLL)) '([^',]+)/,
          thrown.message,
        )?.[0];
        if (library) {
          return {
            ...common,
            subtype: thrown.type === 'DllNotFoundException' ? 'system_library' : 'module_not_found',
            cause: `The program could not load ${code(library)}.`,
            fix: `Reference or install ${code(library)}, in the version that the program was built against.`,
          };
        }
        return {
          ...common,
          subtype: thrown.type === 'OutOfMemoryException' ? 'out_of_memory' : 'uncaught_exception',
          cause: `A .NET program threw ${code(thrown.type)}: ${sentence(thrown.message)}`,
          fix: `Fix what throws ${code(thrown.type)}${frames[0] ? ` in ${code(baseName(frames[0].place.path))}` : ''}, or handle it there.`,
        };
      },
    },
  ],
};
