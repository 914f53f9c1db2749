import { code } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Reader } from '../reader.js';
import { verdictIfLast } from '../common/ending.js';

export const loader: Reader = {
  name: 'loader',
  title: 'Shared libraries and the program loader',
  rules: [
    {
      cue: ['cannot open shared object file', 'Library not loaded: ', 'Error loading shared library'],
      pattern:
        /(?:^|[ '"])([^\s:'"]{1,200}): cannot open shared object file|(?:Library not loaded:|Error loading shared library) ([^\s:]+)/,
      read(hit) {
        if (/warn|Could not load dynamic library|LD_PRELOAD/i.test(hit.line.body)) return undefined;
        const library = code(baseName(hit.captures.join('')));
        return {
          subtype: 'system_library',
          strength: verdictIfLast(hit),
          cause: `A program needs the shared library ${library}, which is not installed or not on the library path.`,
          fix: `Install the system package that provides ${library} before this step, or use a build made for this runner's system.`,
        };
      },
    },
    {
      cue: "' not found (required by",
      pattern: /version [`']((?:GLIBC|GLIBCXX|CXXABI|OPENSSL)_[\d._]+)' not found \(required by ([^)]+)/,
      read: (hit) => ({
        subtype: 'runtime_version',
        strength: verdictIfLast(hit, 10),
        cause: `${code(hit.captures[1])} needs ${code(hit.captures[0])}, and this system's library is older.`,
        fix: `Run the job on a newer image, or use a build of ${code(baseName(hit.captures[1]))} made for an older system.`,
      }),
    },
    {
      cue: 'symbol lookup error: ',
      pattern: /symbol lookup error: ([^:]+): undefined symbol: (\S+)/,
      read: (hit) => ({
        subtype: 'api_incompatible',
        strength: verdictIfLast(hit),
        cause: `${code(baseName(hit.captures[0]))} needs the symbol ${code(hit.captures[1])}, which the installed libraries do not export.`,
        fix: `Rebuild ${code(baseName(hit.captures[0]))} against the installed libraries, or install the versions it was built with.`,
      }),
    },
    {
      cue: ['xec format error', 'Bad CPU type in executable', 'cannot execute binary file'],
      read(hit) {
        const program = /(?:^exec |: )([^\s:]{1,200}): (?:exec format|cannot execute|Bad CPU)/.exec(hit.line.body)?.[1];
        return {
          subtype: 'runtime_version',
          strength: verdictIfLast(hit),
          cause: `${program ? code(program) : 'A program'} was built for another CPU or system than the runner's, or is a script with no \`#!\` line.`,
          fix: "Use the build for the runner's architecture. To run another platform's image, add `docker/setup-qemu-action` first.",
        };
      },
    },
  ],
};
