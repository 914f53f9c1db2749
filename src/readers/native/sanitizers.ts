import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { projectFrames } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import type { Place } from '../../model/place.js';
import { framesIn, uncaught } from '../common/failures.js';
import { after, linesLike, place } from '../lines.js';
import { clue, rule, type Hit, type Reader } from '../reader.js';
import { inRunningTest } from './googletest.js';

const FRAME =
  /(?:#\d+|at|by) (?:0x[\da-fA-F]+:? (?:in )?)?(?<name>[^\s(]*).{0,600}?[ (](?<path>[^\s:()]{1,300}\.(?:c|cc|cpp|cxx|h|hpp|m|mm|rs)):(?<line>\d+)(?::(?<column>\d+))?/;

const ADVICE = [
  [/leak|lost/, 'Free the memory that is allocated'],
  [/after-free|after-scope|after-return|double-free|Invalid free/, 'Correct the lifetime of the object that is used'],
  [/buffer-(?:over|under)flow|Invalid (?:read|write)/, 'Check the bounds and lifetime of the access'],
  [/data race|lock-order/, 'Synchronise the threads that meet'],
  [/overflow|shift exponent/, 'Use a wider or unsigned type, or check the range first,'],
  [/null pointer|SEGV/, 'Check the pointer before it is used'],
  [/uninitiali[sz]ed/, 'Initialise the value that is used'],
] as const;

function memoryError(hit: Hit, tool: string, problem: string, report: LogLine[], at?: Place): Finding {
  const thrown = { type: tool, message: problem, frames: [...(at ? [at] : []), ...framesIn(report, FRAME)] };
  const [own] = projectFrames(thrown, hit.facts);
  const where = own ? ` at ${code(`${baseName(own.path)}:${own.line ?? 1}`)}` : '';
  const advice = ADVICE.find(([pattern]) => pattern.test(problem))?.[1];
  return inRunningTest(
    hit,
    uncaught(hit, thrown, {
      because: {
        subtype: 'crash',
        cause: `${tool} found an error${where}: ${sentence(problem)}`,
        next: `Run the same build locally, and follow the stack of ${tool}'s report.`,
        fix: advice && `${advice}${where}.`,
      },
      evidence: [hit.line, ...linesLike(report, /SUMMARY: /, 1)],
      report,
    }),
  );
}

export const sanitizers: Reader = {
  name: 'sanitizers',
  title: 'Sanitizers and Valgrind',
  rules: [
    rule(/(?:ERROR|WARNING): (?<tool>[A-Z][a-zA-Z]{1,30}Sanitizer): (?<text>.+)/, (hit, tool, text) => {
      const problem = text.split(/ on (?:unknown )?address| on 0x| \(pid=/)[0] ?? text;
      return memoryError(
        hit,
        tool,
        problem,
        after(hit, 120, /Shadow bytes around|ABORTING|(?:ERROR|WARNING): [A-Z][a-zA-Z]{1,30}Sanitizer/),
      );
    }),
    clue(
      /^(?<path>\S+):(?<line>\d+):(?<column>\d+): runtime error: (?<problem>.+)/,
      (hit, path, line, column, problem) => {
        const report = after(hit, 30, /^(?!\s+#\d|SUMMARY)/);
        // By default the program goes on after this report.
        return memoryError(hit, 'UndefinedBehaviorSanitizer', problem, report, place(path, line, column));
      },
    ),
    rule(
      [
        '== Invalid ',
        '== Conditional jump',
        '== Use of uninitialised',
        '== Mismatched free',
        ' are definitely lost in ',
      ],
      /^==\d+== (.+)/,
      (hit) => ({
        ...memoryError(hit, 'Valgrind', hit.captures[0], after(hit, 30, /^==\d+==$/)),
        tool: 'valgrind',
      }),
    ),
  ],
};
