import { JSONParser, TokenType } from '@streamparser/json';
import { MAX_DEPTH, pastLimit } from '../limits.js';
import type { Contents, ReportParser } from '../report.js';
import { Ctrf } from './ctrf.js';
import { Sarif } from './sarif.js';

export type JsonPath = readonly (string | number | undefined)[];

export interface JsonFormat {
  /** The parts that it wants, each of which is held in memory by itself. */
  readonly paths: readonly string[];
  take(path: JsonPath, value: unknown): void;
  contents(): Contents;
}

export function jsonParser(kind: 'ctrf' | 'sarif'): ReportParser {
  const format = kind === 'ctrf' ? new Ctrf() : new Sarif();
  const parser = new JSONParser({ paths: [...format.paths], keepStack: false, stringBufferSize: 64 * 1024 });
  let depth = 0;
  let progress = 0;
  parser.onToken = ({ token }) => {
    progress++;
    if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) depth++;
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    if (depth > MAX_DEPTH) throw pastLimit(`its values nest more than ${MAX_DEPTH} deep`);
  };
  parser.onValue = ({ stack, key, value }) => {
    format.take([...stack.slice(1).map((each) => each.key), key], value);
  };
  return {
    write: (text) => {
      parser.write(text);
    },
    get progress() {
      return progress;
    },
    get isDone() {
      return parser.isEnded;
    },
    contents: () => format.contents(),
  };
}
