import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import type { Place } from '../../model/place.js';
import { badConfig } from '../common/checker.js';
import { after, before, capture, findFirst, nonBlank, place } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';
import { missingExport } from './exception.js';
import { bundlerNamed } from './rejected.js';
import { pathOf } from './stack.js';

const WEBPACK = bundlerNamed('webpack', 'webpack');
const HEADING = /^\s*(?:\[tsl\] )?ERROR(?:\[\w+\])? in (\S.*)/;
const NEXT_SECTION = /^\s*(?:\[tsl\] )?(?:ERROR|WARNING)(?:\[\w+\])? in |^webpack \S+ compiled/;

export const webpack: Reader = {
  name: 'webpack',
  title: 'webpack',
  rules: [
    rule(['ERROR in ', 'ERROR[ERR_'], HEADING, section),
    rule(["Module not found: Error: Can't", "Module not found: Can't", 'Attempted import error: '], bareError),
    rule(['Invalid configuration object.', 'Invalid options object.'], (hit) => {
      const detail = findFirst(after(hit, 3), /^\s*- (.*)/);
      return (
        detail && {
          ...badConfig('webpack', detail.captures[0], "webpack's configuration"),
          evidence: [hit.line, detail.line],
        }
      );
    }),
    harmless(['WARNING in ', 'WARNING[WARN_'], /^\s*WARNING(?:\[\w+\])? in /, (hit) => [
      hit.line,
      ...after(hit, 30, /^$|ERROR/),
    ]),
  ],
};

function section(hit: Hit): Finding | undefined {
  const at = placeIn(hit.captures[0]);
  const block = after(hit, 30, NEXT_SECTION);
  const line = nonBlank(block).find(
    ({ body }) => !/^Module (?:build failed|Error) \(from|^\S+ \d+:\d+-\d+$/.test(body),
  );
  if (!at || !line || hit.line.body.includes('error TS')) return undefined;
  return { ...explain(hit, line, at), evidence: [line, hit.line], block: [hit.line, ...block] };
}

/** Create React App, Next.js and Angular print webpack's message without its heading. */
function bareError(hit: Hit): Finding | undefined {
  const above = before(hit, 2);
  if (findFirst(above, NEXT_SECTION)) return undefined;
  const source = findFirst([hit.line, ...above], /^(\.{1,2}\/\S+)/);
  const finding = explain(hit, hit.line, source && placeIn(source.captures[0]));
  const failed =
    findFirst(before(hit, 200), /Failed to compile|Build error occurred|build failed/) ??
    /Error: Module/.test(hit.line.body);
  return { ...finding, strength: failed ? 'verdict' : 'clue', evidence: [hit.line, source?.line] };
}

function explain(hit: Hit, { body }: LogLine, at: Place | undefined): Finding {
  const [name, from] =
    capture(/'(?<name>[^']+)'.{0,100} (?:was not found in|is not exported from) '(?<owner>[^']+)'/, body) ?? [];
  if (name && from) return { ...missingExport(name, from), places: [at] };
  return WEBPACK(hit, { message: body.trim(), at });
}

/** `./a.js 1:0-15`, `a.ts:1:2` or `a.ts(1,2)`. */
function placeIn(text: string): Place | undefined {
  const [path, line] =
    capture(/^(?<path>\S{1,300}?\.[a-z]{2,6})(?:\?\S*)?(?:[ :(](?<line>\d+)[:,]|[ :]|$)/, text) ?? [];
  return path === undefined ? undefined : place(pathOf(path), line);
}
