import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import { survivable, verdictIfLast } from '../common/ending.js';
import { rule, type Hit, type Reader } from '../reader.js';

/** A program needs more of the C library than the system has. */
function tooOld(hit: Hit, program: string, needed: string, fix: string): Stated {
  const { container } = hit.facts;
  const common = { subtype: 'runtime_version', subjects: [needed], strength: verdictIfLast(hit, 10) } as const;
  // The runner mounts its own Node.js into the job's container, to run actions with.
  const node = /^\/__e\/node(\d+)/.exec(program)?.[1];
  if (!node)
    return { ...common, cause: `${code(program)} needs ${code(needed)}, which this system's C library lacks.`, fix };
  return {
    ...common,
    cause: `The job's container${container ? ` ${code(container)}` : ''} is too old for the Node.js ${node} that runs actions: its C library lacks ${code(needed)}.`,
    fix: 'Use a newer image under `container:`, or run the job on the host and start the old image with `docker run`.',
  };
}

export const loader: Reader = {
  name: 'loader',
  title: 'Shared libraries and the program loader',
  rules: [
    survivable(
      /(?:^|[ '"])(?<library>[^\s:'"]{1,200}): cannot open shared object file|(?:Library not loaded:|Error loading shared library) (?<unloaded>[^\s:]+)/,
      (hit) => {
        if (/warn|Could not load dynamic library|LD_PRELOAD/i.test(hit.line.body)) return undefined;
        const library = code(baseName(hit.captures.join('')));
        return {
          subtype: 'system_library',
          subjects: [baseName(hit.captures.join(''))],
          cause: `A program needs the shared library ${library}, which is not installed or not on the library path.`,
          fix: `Install the system package that provides ${library} before this step, or use a build made for this runner's system.`,
        };
      },
    ),
    rule(
      /version [`'](?<version>(?:GLIBC|GLIBCXX|CXXABI|OPENSSL)_[\d._]+)' not found \(required by (?<program>[^)]+)/,
      (hit, version, program) =>
        tooOld(
          hit,
          program,
          version,
          `Run the job on a newer image, or use a build of ${code(baseName(program))} made for an older system.`,
        ),
    ),
    // musl's loader.
    rule(/Error relocating (?<program>\S+): (?<symbol>\S+): symbol not found/, (hit, program, symbol) =>
      tooOld(
        hit,
        program,
        symbol,
        `Use a build of ${code(baseName(program))} made for musl, or an image with glibc, such as Debian's.`,
      ),
    ),
    survivable(/symbol lookup error: (?<program>[^:]+): undefined symbol: (?<symbol>\S+)/, (_, program, symbol) => ({
      subtype: 'api_incompatible',
      cause: `${code(baseName(program))} needs the symbol ${code(symbol)}, which the installed libraries do not export.`,
      fix: `Rebuild ${code(baseName(program))} against the installed libraries, or install the versions it was built with.`,
    })),
    survivable(['xec format error', 'Bad CPU type in executable', 'cannot execute binary file'], (hit) => {
      const program = /(?:^exec |: )([^\s:]{1,200}): (?:exec format|cannot execute|Bad CPU)/.exec(hit.line.body)?.[1];
      return {
        subtype: 'runtime_version',
        cause: `${program ? code(program) : 'A program'} was built for another CPU or system than the runner's, or is a script with no \`#!\` line.`,
        fix: "Use the build for the runner's architecture. To run another platform's image, add `docker/setup-qemu-action` first.",
      };
    }),
  ],
};
