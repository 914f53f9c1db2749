import type { Stated } from '../../model/finding.js';
import { after, findFirst, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest } from './failed-test.js';

export const ava: Reader = {
  name: 'ava',
  title: 'AVA',
  rules: [{ cue: '✘ [fail]: ', pattern: /\[fail\]: (.*)/, read: failure }],
};

/** AVA lists each failure with a remark after its name, and explains it further down, under the name alone. */
function failure(hit: Hit): Stated {
  const [listed] = hit.captures;
  const rest = after(hit, 5000);
  const index = rest.findIndex(({ body }) => /^ {2}\S/.test(body) && `${listed} `.startsWith(`${body.trim()} `));
  const details = index < 0 ? [] : after({ lines: rest, index }, 80, /^ {2}─|^ {2}› file:/);
  const source = findFirst(details, /^ {2}(\S+\.[cm]?[jt]sx?):(\d+)$/);
  const said = findFirst(details, /^ {2}(?:Difference|Value |Did not match|Function |Assertion )/);
  const thrown = findFirst(details, /^\s+(?:message: '(.{1,300})',$|(\w{0,40}Error: .*))/);
  const line = thrown?.line ?? hit.line;
  const shown = said ? details.slice(details.indexOf(said.line)) : details;
  const summary = nonBlank(shown)
    .slice(0, 4)
    .map(({ body }) => body.trim());
  return failedTest({
    name: rest[index]?.body.trim() ?? listed,
    title: hit.line,
    details: shown,
    message: { line, text: thrown?.captures.join('') ?? (said ? summary.join(' ') : '') },
    asserted: said !== undefined,
    places: [source && place(source.captures[0], source.captures[1])],
    updateSnapshots: 'npx ava --update-snapshots',
  });
}
