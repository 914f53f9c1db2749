import { code } from '../../base/prose.js';
import type { Frame } from '../../model/facts/exception.js';
import type { Finding, Stated } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { causeOf } from './failure.js';
import { fileName, isFrame, ownFrames, pathOf } from './stack.js';
import { causeLine, readThrown } from './thrown.js';

const EXCEPTION = /^\s*(?:Uncaught |\(node:\d+\) \w+: |⨯ )?(\w{0,60}(?:Error|Exception)(?: \[\w+\])?: .*)/;
/** A crash is the step's last word only when little follows it: wrappers add some lines of their own. */
const LINES_AFTER_CRASH = 60;

export const node: Reader = {
  name: 'node',
  title: 'Node.js',
  rules: [
    rule(['Error: ', 'Error [', 'Exception: ', 'Exception ['], EXCEPTION, exception),
    rule(/The promise rejected with the reason "(.{1,300})"/, (_, message) => ({
      kind: 'exception',
      thrown: { type: 'UnhandledPromiseRejection', message, frames: [] },
    })),
    rule(['JavaScript heap out of memory', 'JS heap out of memory'], () => ({
      subtype: 'out_of_memory',
      cause: 'A Node.js process reached the limit of its JavaScript heap.',
      fix: 'Raise the limit with `NODE_OPTIONS=--max-old-space-size=6144`, or run fewer workers. If the need is new, look for a leak in the change.',
    })),
    rule(
      [': bad option: --', 'is not allowed in NODE_OPTIONS'],
      /node(?:\.exe)?: (?:bad option: )?(--[\w-]+)/,
      (_, option) => ({
        subtype: 'runtime_version',
        subjects: [option],
        cause: `This version of Node.js does not accept the option ${code(option)}.`,
        fix: `Set \`node-version\` to a release that has ${code(option)}, or remove the option.`,
      }),
    ),
  ],
};

function exception(hit: Hit): Finding | undefined {
  const stack = stackOf(hit);
  if (!stack) return undefined;
  const rest = after(hit, stack.length + LINES_AFTER_CRASH + 1).slice(stack.length);
  // Node.js prints an error's fields, its cause among them, in braces after the last frame.
  const fields = stack.at(-1)?.body.endsWith(' {') ? after({ lines: rest, index: -1 }, 40, /^\S/) : [];
  const read = readThrown(hit.captures[0], [...stack, ...fields]);
  const source = throwingLine(hit);
  const unparsed = source !== undefined && read.type === 'SyntaxError' && !read.message.includes('JSON');
  const thrown = source ? { ...read, frames: [source, ...read.frames], unparsed } : read;
  const crashed = hasCaret(hit) || findFirst(rest, /^Node\.js v\d/) !== undefined;
  const frames = ownFrames(stack).map(({ line }) => line);
  return {
    kind: 'exception',
    thrown,
    because: (frames.length === 0 ? missingEntry(hit, stack) : undefined) ?? causeOf(thrown),
    strength: crashed && rest.length <= LINES_AFTER_CRASH ? 'verdict' : 'clue',
    evidence: [hit.line, causeLine(fields), ...frames.slice(0, 2)],
    block: [hit.line, ...stack, ...fields],
    places: importer(hit, stack),
  };
}

function missingEntry(hit: Hit, stack: readonly LogLine[]): Stated | undefined {
  const [entry] = capture(/^Error: Cannot find module '((?:\/|[A-Z]:)[^']+)'$/, hit.captures[0]) ?? [];
  if (!entry || entry.includes('node_modules') || findFirst(stack, /^\s*Require stack:/)) return undefined;
  return {
    subtype: 'wrong_path',
    cause: `Node.js was told to run ${fileName(entry, hit)}, which does not exist.`,
    fix: `Correct the path or the step's \`working-directory\`, or build ${fileName(entry, hit)} before this step.`,
  };
}

/** The rest of the message and its frames. Without a frame, the line is not a JavaScript exception. */
function stackOf(hit: Hit): LogLine[] | undefined {
  const lines = after(hit, 60, EXCEPTION);
  const first = lines.slice(0, 25).findIndex(isFrame);
  if (first < 0) return undefined;
  const end = lines.findIndex(({ body }, index) => index > first && !/^\s+(?:at |\.{3} \d+ lines matching)/.test(body));
  return end < 0 ? lines : lines.slice(0, end);
}

/** Node.js quotes the throwing line, with a caret under it, only for an exception that ends the process. */
function hasCaret(hit: Hit): boolean {
  return findFirst(before(hit, 3), /^\s*\^+$/) !== undefined;
}

function throwingLine(hit: Hit): Frame | undefined {
  const above = hasCaret(hit) ? before(hit, 6) : [];
  const header = findFirst(above, /^(?<path>(?:file:|\/|[A-Z]:\\).{1,400}):(?<line>\d+)$/);
  const source = header && above[above.indexOf(header.line) - 1]?.body.trim();
  return header && { ...place(pathOf(header.captures[0]), header.captures[1]), source };
}

function importer(hit: Hit, stack: readonly LogLine[]): Place[] {
  const [path] =
    capture(/ imported from (\S+)$/, hit.line.body) ?? findFirst(stack, /^- (\S+\.[cm]?[jt]s)$/)?.captures ?? [];
  return path === undefined ? [] : [{ path }];
}
