// An exception as JavaScript prints it: a message, its frames, and the exception behind it.
import type { Thrown } from '../../model/facts/exception.js';
import type { LogLine } from '../../model/log.js';
import { nonBlank, place } from '../lines.js';
import { opensComparison } from './comparison.js';
import { CODE_FRAME, isFrame, printedFrames } from './stack.js';

const TYPED =
  /^(?:Uncaught )?(?:error: )?(?:(?<type>[\w.]{0,60}(?:Error|Exception))(?: \[\w+\])?(?:: |:?$))?(?<message>.*)/s;
const CAUSE = /^\s*(?:\[?cause\]?|Caused by): (?<text>\w{0,60}(?:Error|Exception)\b.*)/;
/** What runners add under a message: advice, a dump of the page, a log. */
const APPENDIX =
  /^\s*(?:Require stack:|Call log:|Ignored nodes:|Here are the accessible|If this is a long-running|Add a timeout value|Snapshot name:|error properties:|\S{0,200}npm (?:ERR!|error)|[\w-]+: [|']|<\w)/;
/** Babel puts the place of a syntax error in its message. */
const UNPARSED = /^(?<path>\S+): (?<reason>.{1,300}) \((?<line>\d+):(?<column>\d+)\)/;
const MAX_MESSAGE_LINES = 6;
const MAX_CHAIN = 5;

/** `opening` is the message's first line without what the runner put before it, and `rest` is all that follows. */
export function readThrown(opening: string, rest: readonly LogLine[], depth = 0): Thrown {
  const link = depth < MAX_CHAIN ? rest.findIndex(({ body }) => CAUSE.test(body)) : -1;
  const own = link < 0 ? rest : rest.slice(0, link);
  const behind = CAUSE.exec(rest[link]?.body ?? '')?.groups?.text;
  const { type, message = '' } = TYPED.exec([opening, ...continuation(own)].join('\n'))?.groups ?? {};
  const frames = printedFrames(own).map((frame) => frame.place);
  const { path, reason, line, column } = (type === 'SyntaxError' ? UNPARSED.exec(message)?.groups : undefined) ?? {};
  if (path && reason) return { type, message: reason, frames: [place(path, line, column)], unparsed: true };
  return {
    type,
    message: asWritten(message.trim()),
    frames,
    cause: behind === undefined ? undefined : readThrown(behind, rest.slice(link + 1), depth + 1),
  };
}

/** The line that names the exception behind the first. */
export function causeLine(lines: readonly LogLine[]): LogLine | undefined {
  return lines.findLast(({ body }) => CAUSE.test(body));
}

function continuation(lines: readonly LogLine[]): string[] {
  const said = nonBlank(lines).slice(0, MAX_MESSAGE_LINES);
  const end = said.findIndex(
    (line) =>
      isFrame(line) ||
      /^\s+at |^\s*\^/.test(line.body) ||
      CODE_FRAME.test(line.body) ||
      APPENDIX.test(line.body) ||
      opensComparison(line),
  );
  return said.slice(0, end < 0 ? undefined : end).map(({ body }) => body.trim());
}

/** A message without the names that Babel, TypeScript, Vite and webpack give to imports. */
function asWritten(message: string): string {
  return message
    .replace(/\b(?:__vi(?:te_ssr)?_import_\d+__|\w{1,100}__WEBPACK_IMPORTED_MODULE_\d+__)\./g, '')
    .replace(/\(0 ?, (?:[\w$]+\.)?([\w$]+)\)/g, '$1')
    .replace(/\b(?:_(?<babel>[a-z]\w{0,60})|(?<tsc>[a-z]\w{0,60})_1)\.default\b/gi, '$1$2');
}
