import type { Finding } from '../../model/finding.js';
import { isProjects, originOf } from '../../model/frames.js';
import type { LogLine } from '../../model/log.js';
import { after, before, findAll, findFirst, nonBlank } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';
import { causeOf } from './causes.js';
import { missingImport } from './imports.js';
import {
  CHAINED,
  FRAME,
  TRACEBACK,
  parseException,
  pythonFrames,
  readChain,
  readGroup,
  readStack,
  readTraceback,
  type Raised,
} from './stack.js';

/** Lines that may follow a fatal exception: the rest of its message, and wrappers that repeat the exit code. */
const MAX_TRAILING_LINES = 6;
const MAX_CHAIN = 6;

export const traceback: Reader = {
  name: 'python',
  title: 'Python (tracebacks and crashes)',
  rules: [
    rule(`${TRACEBACK}\n`, readException),
    rule(['SyntaxError: ', 'IndentationError: ', 'TabError: '], readSyntaxError),
    rule(['Fatal Python error: ', 'Windows fatal exception: '], /(?:error|exception): (.+)/, readCrash),
    rule(/python[\d.]{0,5}(?:\.exe)?: No module named '?([\w.]+)/, (hit, name) => ({
      ...missingImport(name),
      strength: isFatal(hit) ? 'verdict' : 'clue',
    })),
    // What the `warnings` module prints. A warning that was raised as an error has no place before it.
    harmless(/^\s*\S{1,400}\.py:\d+: \w*Warning: /, (hit) => [hit.line, ...after(hit, 1, /^(?! {2})/)]),
    harmless('Exception ignored ', (hit) => [hit.line, ...after(hit, 40, /^(?!Traceback)\S/)]),
  ],
};

function readException(hit: Hit): Finding | undefined {
  const raised = readGroupAt(hit) ?? readStack(hit);
  if (!raised) return undefined;
  const end = { lines: hit.lines, index: hit.index + raised.stack.length };
  // The last traceback of a chain speaks for all of them.
  if (after(end, 4).some(({ body }) => CHAINED.test(body))) return undefined;

  const start = chainStart(hit);
  const block = hit.lines.slice(start, end.index + 1);
  const cause = start < hit.index ? readChain(block, readTraceback)?.cause : undefined;
  // Under its own heading, a test runner caught the exception. A child process that failed has already said why.
  const caught = /^(?:-{70}|_+ \S.* _+)$|^ImportError: Failed to import test module|^Exception ignored /.test(
    hit.lines[start - 1]?.body ?? '',
  );
  const fatal = !caught && isFatal(end) && !raised.type.endsWith('CalledProcessError');
  return { ...raisedIn({ ...raised, cause }, hit, raised.stack, fatal), block };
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
function readSyntaxError(hit: Hit): Finding | undefined {
  const exception = parseException(hit.line.body);
  const above = before(hit, 4);
  const frame = findFirst(above, /^\s*(?:\*\*\* +)?File "[^"]+", line \d+$/);
  if (!exception || !frame) return undefined;
  const stack = [...above.slice(0, above.indexOf(frame.line) + 1).reverse(), hit.line];
  if (/^\s|^Traceback/.test(hit.lines[hit.index - stack.length]?.body ?? '')) return undefined;
  const frames = pythonFrames(stack.map((line) => ({ ...line, body: line.body.replace('***', '') })));
  return { ...raisedIn({ ...exception, line: hit.line, frames }, hit, stack, isFatal(hit)), block: stack };
}

function isFatal(at: Pick<Hit, 'lines' | 'index'>): boolean {
  return nonBlank(after(at, 30)).length <= MAX_TRAILING_LINES;
}

function raisedIn(thrown: Raised, { facts }: Hit, stack: readonly LogLine[], fatal: boolean): Finding {
  const frame = findAll(stack, FRAME).findLast(({ captures: [path] }) => isProjects({ path }))?.line;
  return {
    kind: 'exception',
    thrown,
    because: causeOf(thrown, facts),
    strength: fatal ? 'verdict' : 'clue',
    evidence: [thrown.line, originOf(thrown).line, frame, frame && stack[stack.indexOf(frame) + 1]],
  };
}

function readCrash(hit: Hit, reason: string): Finding {
  const dump = after(hit, 400, /^(?!Thread 0x|Current thread|Stack \(|Extension modules)\S/);
  const current = dump.slice(
    Math.max(
      dump.findIndex(({ body }) => body.startsWith('Current thread')),
      0,
    ),
  );
  return {
    kind: 'exception',
    thrown: { message: reason, frames: pythonFrames(current) },
    crashed: true,
    // Windows reports first-chance exceptions that the process then survives.
    strength: reason.startsWith('code 0x') ? 'clue' : 'verdict',
    evidence: [
      hit.line,
      ...findAll(current, FRAME)
        .slice(0, 3)
        .map(({ line }) => line),
    ],
    block: [hit.line, ...dump],
  };
}
