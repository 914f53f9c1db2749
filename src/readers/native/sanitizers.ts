import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { spot } from '../common/findings.js';
import { linesLike, placesIn } from '../common/passages.js';

const FRAME = /[ (]([^\s:()]{1,300}\.(?:c|cc|cpp|cxx|h|hpp|m|mm|rs)):(\d+)(?::(\d+))?/;
const RUNTIME = /sanitizer|compiler-rt|[amt]san_|vg_replace|sysdeps\/|\/csu\/|\/include\/c\+\+\//;

const ADVICE = [
  [/leak|lost/, 'Free the memory that is allocated'],
  [/after-free|after-scope|after-return|double-free|Invalid free/, 'Correct the lifetime of the object that is used'],
  [/buffer-(?:over|under)flow|Invalid (?:read|write)/, 'Check the bounds and lifetime of the access'],
  [/data race|lock-order/, 'Synchronise the threads that meet'],
  [/uninitiali[sz]ed/, 'Initialise the value that is used'],
] as const;

function memoryError(hit: Hit, tool: string, problem: string, report: LogLine[], at?: Place): Stated {
  const frames = linesLike(report, /#\d+ |(?:at|by) 0x/, 60).filter(
    ({ body }) => FRAME.test(body) && !RUNTIME.test(body),
  );
  const places = [...(at ? [at] : []), ...placesIn(frames, FRAME)];
  const where = places[0] ? ` at ${spot(places[0])}` : '';
  const advice =
    ADVICE.find(([pattern]) => pattern.test(problem))?.[1] ?? `Fix the code that causes ${code(problem, 60)}`;
  return {
    subtype: 'crash',
    strength: 'verdict',
    cause: `${tool} stopped on an error${where}: ${sentence(problem)}`,
    fix: `${advice}${where}.`,
    evidence: [hit.line, ...frames.slice(0, 2), ...linesLike(report, /SUMMARY: /, 1)],
    block: [hit.line, ...report],
    places,
  };
}

export const sanitizers: Reader = {
  name: 'sanitizers',
  title: 'Sanitizers and Valgrind',
  rules: [
    {
      cue: 'Sanitizer: ',
      pattern: /(?:ERROR|WARNING): ([A-Z][a-zA-Z]{1,30}Sanitizer): (.+)/,
      read(hit) {
        const [tool, text] = hit.captures;
        const problem = text.split(/ on (?:unknown )?address| on 0x| \(pid=/)[0] ?? text;
        return memoryError(
          hit,
          tool,
          problem,
          after(hit, 120, /Shadow bytes around|ABORTING|(?:ERROR|WARNING): [A-Z][a-zA-Z]{1,30}Sanitizer/),
        );
      },
    },
    {
      cue: ': runtime error: ',
      pattern: /^(\S+):(\d+):(\d+): runtime error: (.+)/,
      read(hit) {
        const [path, line, column, problem] = hit.captures;
        const report = after(hit, 30, /^(?!\s+#\d|SUMMARY)/);
        // By default the program goes on after this report.
        return {
          ...memoryError(hit, 'UndefinedBehaviorSanitizer', problem, report, place(path, line, column)),
          strength: 'clue',
        };
      },
    },
    {
      cue: [
        '== Invalid ',
        '== Conditional jump',
        '== Use of uninitialised',
        '== Mismatched free',
        ' are definitely lost in ',
      ],
      pattern: /^==\d+== (.+)/,
      read: (hit) => ({
        ...memoryError(hit, 'Valgrind', hit.captures[0], after(hit, 30, /^==\d+==$/)),
        tool: 'valgrind',
      }),
    },
  ],
};
