import { code } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation, Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { knownException } from './exception.js';
import { sourceError } from './source-error.js';
import { fileName, isFrame, ownFrames, pathOf } from './stack.js';

const EXCEPTION = /^\s*(?:Uncaught |\(node:\d+\) \w+: |⨯ )?(\w{0,60}(?:Error|Exception)(?: \[\w+\])?: .*)/;
/** A crash is the step's last word only when little follows it: wrappers add some lines of their own. */
const LINES_AFTER_CRASH = 60;

export const node: Reader = {
  name: 'node',
  title: 'Node.js',
  rules: [
    { cue: ['Error: ', 'Error [', 'Exception: ', 'Exception ['], pattern: EXCEPTION, read: exception },
    {
      cue: 'The promise rejected with the reason',
      pattern: /with the reason "(.{1,300})"/,
      read: ({ captures: [reason] }) => ({
        subtype: 'uncaught_exception',
        strength: 'verdict',
        cause: `A promise was rejected with ${code(reason)}, and nothing handled it.`,
        fix: `Find the call that rejects with ${code(reason)}, and await it or catch its error.`,
      }),
    },
    {
      cue: ['JavaScript heap out of memory', 'JS heap out of memory'],
      read: () => ({
        subtype: 'out_of_memory',
        strength: 'verdict',
        cause: 'A Node.js process reached the limit of its JavaScript heap.',
        fix: 'Raise the limit with `NODE_OPTIONS=--max-old-space-size=6144`, or run fewer workers. If the need is new, look for a leak in the change.',
      }),
    },
    {
      cue: [': bad option: --', 'is not allowed in NODE_OPTIONS'],
      pattern: /node(?:\.exe)?: (?:bad option: )?(--[\w-]+)/,
      read: ({ captures: [option] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `This version of Node.js does not accept the option ${code(option)}.`,
        fix: `Set \`node-version\` to a release that has ${code(option)}, or remove the option.`,
      }),
    },
  ],
};

function exception(hit: Hit): Stated | undefined {
  const stack = stackOf(hit);
  if (!stack) return undefined;
  const frames = ownFrames(stack);
  const source = throwingLine(hit);
  const places = [...(source ? [source] : []), ...frames.map((frame) => frame.place), ...importer(hit, stack)];
  const rest = after(hit, stack.length + LINES_AFTER_CRASH + 1).slice(stack.length);
  const crashed = hasCaret(hit) || findFirst(rest, /^Node\.js v\d/) !== undefined;
  const cause = findFirst(rest.slice(0, 12), /^\s+\[?cause\]?: \w*Error/);
  return {
    ...explain(hit, stack, places[0]),
    strength: crashed && rest.length <= LINES_AFTER_CRASH ? 'verdict' : 'clue',
    evidence: [hit.line, cause?.line, ...frames.slice(0, 2).map((frame) => frame.line)],
    block: [hit.line, ...stack],
    places,
  };
}

function explain(hit: Hit, stack: readonly LogLine[], thrownAt: Place | undefined): Explanation {
  const [message] = hit.captures;
  const [entry] = capture(/^Error: Cannot find module '((?:\/|[A-Z]:)[^']+)'$/, message) ?? [];
  if (entry && !entry.includes('node_modules') && !findFirst(stack, /^\s*Require stack:/) && !thrownAt) {
    return {
      subtype: 'wrong_path',
      cause: `Node.js was told to run ${fileName(entry, hit)}, which does not exist.`,
      fix: `Correct the path or the step's \`working-directory\`, or build ${fileName(entry, hit)} before this step.`,
    };
  }
  const known = knownException(message);
  if (known) return known;
  if (message.startsWith('SyntaxError') && throwingLine(hit) && !message.includes('JSON')) {
    return sourceError(hit, 'Node.js', message, thrownAt);
  }
  const where = thrownAt && `${fileName(thrownAt.path, hit)} at line ${thrownAt.line ?? 1}`;
  return {
    subtype: 'uncaught_exception',
    cause: `A Node.js program threw ${code(message, 240)}${where ? ` in ${where}` : ''}.`,
    fix: where
      ? `Fix the code in ${where}, or the input that makes it throw.`
      : `The error comes from a dependency: correct the input or the version that leads to ${code(message, 80)}.`,
  };
}

/** The rest of the message and its frames. Without a frame, the line is not a JavaScript exception. */
function stackOf(hit: Hit): LogLine[] | undefined {
  const lines = after(hit, 60, EXCEPTION);
  const first = lines.slice(0, 25).findIndex(isFrame);
  if (first < 0) return undefined;
  const end = lines.findIndex(({ body }, index) => index > first && !/^\s+at /.test(body));
  return end < 0 ? lines : lines.slice(0, end);
}

/** Node.js quotes the throwing line, with a caret under it, only for an exception that ends the process. */
function hasCaret(hit: Hit): boolean {
  return findFirst(before(hit, 3), /^\s*\^+$/) !== undefined;
}

function throwingLine(hit: Hit): Place | undefined {
  const header = hasCaret(hit) ? findFirst(before(hit, 6), /^((?:file:|\/|[A-Z]:\\).{1,400}):(\d+)$/) : undefined;
  if (!header || header.line.body.includes('node_modules')) return undefined;
  return place(pathOf(header.captures[0]), header.captures[1]);
}

function importer(hit: Hit, stack: readonly LogLine[]): Place[] {
  const [path] =
    capture(/ imported from (\S+)$/, hit.line.body) ?? findFirst(stack, /^- (\S+\.[cm]?[jt]s)$/)?.captures ?? [];
  return path === undefined ? [] : [{ path }];
}
