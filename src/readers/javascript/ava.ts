import { commandLine } from '../../base/shell.js';
import type { FailedTest } from '../common/failures.js';
import { after, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { failedTest, localProgram } from './failed-test.js';

export const ava: Reader = {
  name: 'ava',
  title: 'AVA',
  rules: [rule(/✘ \[fail\]: (.*)/, failure)],
};

/** AVA lists each failure with a remark after its name, and explains it further down, under the name alone. */
function failure(hit: Hit, listed: string): FailedTest {
  const rest = after(hit, 5000);
  const index = rest.findIndex(({ body }) => /^ {2}\S/.test(body) && `${listed} `.startsWith(`${body.trim()} `));
  const details = index < 0 ? [] : after({ lines: rest, index }, 80, /^ {2}─|^ {2}› file:/);
  const source = findFirst(details, /^ {2}(?<path>\S+\.[cm]?[jt]sx?):(?<line>\d+)$/);
  const said = findFirst(details, /^ {2}(?:Difference|Value |Did not match|Function |Assertion )/);
  const thrown = findFirst(details, /^\s+(?:message: '(?<message>.{1,300})',$|(?<error>\w{0,40}Error: .*))/);
  const opening = thrown ? { line: thrown.line, text: thrown.captures.join('') } : { line: hit.line, text: '' };
  const reproduce = commandLine(localProgram(hit, 'ava'), source?.captures[0]);
  return failedTest({
    name: rest[index]?.body.trim() ?? listed,
    at: source && place(source.captures[0], source.captures[1]),
    title: hit.line,
    details: said ? details.slice(details.indexOf(said.line)) : details,
    opening,
    asserted: said !== undefined,
    reproduce,
    updateSnapshots: `${reproduce} --update-snapshots`,
  });
}
