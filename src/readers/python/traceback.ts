import { code } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation, Stated } from '../../model/finding.js';
import { after, before, findAll, findFirst, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { spot } from '../common/findings.js';
import { missingPackage } from './imports.js';
import { adviceFor, describe, meaningOf } from './meaning.js';
import {
  CHAINED,
  FRAME,
  framesIn,
  isInstalled,
  parseException,
  readGroup,
  readStack,
  TRACEBACK,
  type Raised,
} from './stack.js';

/** Lines that may follow a fatal exception: the rest of its message, and wrappers that repeat the exit code. */
const MAX_TRAILING_LINES = 6;
const MAX_CHAIN = 6;

export const traceback: Reader = {
  name: 'python',
  title: 'Python (tracebacks and crashes)',
  rules: [
    { cue: `${TRACEBACK}\n`, read: readTraceback },
    { cue: ['SyntaxError: ', 'IndentationError: ', 'TabError: '], read: readSyntaxError },
    {
      cue: ['Fatal Python error: ', 'Windows fatal exception: '],
      pattern: /(?:error|exception): (.+)/,
      read: readCrash,
    },
    {
      cue: ': No module named ',
      pattern: /python[\d.]{0,5}(?:\.exe)?: No module named '?([\w.]+)/,
      read: (hit) => ({ ...missingPackage(hit.captures[0]), strength: endsStep(hit) ? 'verdict' : 'clue' }),
    },
    {
      cue: ": can't open file '",
      pattern: /can't open file '([^']{1,500})': \[Errno 2\]/,
      read: ({ captures: [path] }) => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: `Python was told to run ${code(path)}, which does not exist.`,
        fix: `Correct the path to ${code(baseName(path))} or the step's \`working-directory\`, and check out the repository first.`,
      }),
    },
    {
      // What the `warnings` module prints. A warning that was raised as an error has no place before it.
      cue: 'Warning: ',
      pattern: /^\s*\S{1,400}\.py:\d+: \w*Warning: /,
      harmless: (hit) => [hit.line, ...after(hit, 1, /^(?! {2})/)],
    },
    { cue: 'Exception ignored ', harmless: (hit) => [hit.line, ...after(hit, 40, /^(?!Traceback)\S/)] },
  ],
};

function readTraceback(hit: Hit): Stated | undefined {
  const raised = readGroupAt(hit) ?? readStack(hit);
  if (!raised) return undefined;
  const end = { lines: hit.lines, index: hit.index + raised.stack.length };
  // The last traceback of a chain speaks for all of them.
  if (after(end, 4).some(({ body }) => CHAINED.test(body))) return undefined;

  const start = chainStart(hit);
  const origin = start < hit.index ? readStack({ lines: hit.lines, index: start }) : undefined;
  // Under its own heading, a test runner caught the exception. A child process that failed has already said why.
  const caught = /^(?:-{70}|_+ \S.* _+)$|^ImportError: Failed to import test module/.test(
    hit.lines[start - 1]?.body ?? '',
  );
  const fatal = !caught && endsStep(end) && !raised.type.endsWith('CalledProcessError');
  return {
    ...uncaught({ ...raised, origin }, hit, raised.stack),
    strength: fatal ? 'verdict' : 'clue',
    block: hit.lines.slice(start, end.index + 1),
  };
}

function readGroupAt(hit: Hit): ReturnType<typeof readStack> {
  const stack = after(hit, 400, /^(?!\s+[|+])/);
  const raised = readGroup([hit.line, ...stack]);
  return raised && { ...raised, stack };
}

function chainStart({ lines, index }: Hit): number {
  let start = index;
  for (let links = 0; links < MAX_CHAIN && CHAINED.test(lines[start - 2]?.body ?? ''); links++) {
    const distance = before({ lines, index: start }, 600).findIndex(({ body }) => body.endsWith(TRACEBACK));
    if (distance < 0) break;
    start -= distance + 1;
  }
  return start;
}

/** A script that does not parse has one frame, and no `Traceback` line above it. */
function readSyntaxError(hit: Hit): Stated | undefined {
  const exception = parseException(hit.line.body);
  const above = before(hit, 4);
  const frame = findFirst(above, /^\s*(?:\*\*\* +)?File "([^"]+)", line (\d+)$/);
  if (!exception || !frame) return undefined;
  const stack = [...above.slice(0, above.indexOf(frame.line) + 1).reverse(), hit.line];
  if (/^\s|^Traceback/.test(hit.lines[hit.index - stack.length]?.body ?? '')) return undefined;
  const raised = { ...exception, line: hit.line, frames: [place(frame.captures[0], frame.captures[1])], source: [] };
  return { ...uncaught(raised, hit, stack), strength: endsStep(hit) ? 'verdict' : 'clue', block: stack };
}

function endsStep(at: Pick<Hit, 'lines' | 'index'>): boolean {
  return nonBlank(after(at, 30)).length <= MAX_TRAILING_LINES;
}

function uncaught(raised: Raised, { facts }: Hit, stack: readonly LogLine[]): Explanation {
  const frame = findAll(stack, FRAME).findLast(({ captures: [path] }) => !isInstalled(path))?.line;
  return {
    subtype: 'uncaught_exception',
    cause: `Python stopped on ${describe(raised)}`,
    ...(meaningOf(raised, facts) ?? adviceFor(raised)),
    evidence: [raised.line, raised.origin?.line, frame, frame && stack[stack.indexOf(frame) + 1]],
    places: [...raised.frames, ...(raised.origin?.frames ?? [])],
  };
}

function readCrash(hit: Hit): Stated {
  const [reason] = hit.captures;
  const dump = after(hit, 400, /^(?!Thread 0x|Current thread|Stack \(|Extension modules)\S/);
  const current = dump.findIndex(({ body }) => body.startsWith('Current thread'));
  const places = framesIn(dump.slice(Math.max(current, 0)));
  const own = places.find(({ path }) => !isInstalled(path));
  const caller = own ? ` under ${spot(own)}` : '';
  return {
    subtype: 'crash',
    // Windows reports first-chance exceptions that the process then survives.
    strength: reason.startsWith('code 0x') ? 'clue' : 'verdict',
    cause: `The Python interpreter crashed (${code(reason)})${caller}.`,
    fix: `Find the compiled extension that crashes${caller}, and fix the call or move to a version of it that does not.`,
    evidence: [
      hit.line,
      ...findAll(dump.slice(Math.max(current, 0)), FRAME)
        .slice(0, 3)
        .map(({ line }) => line),
    ],
    block: [hit.line, ...dump],
    places,
  };
}
