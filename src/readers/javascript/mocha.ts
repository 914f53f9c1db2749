import { indentOf } from '../../base/indent.js';
import { commandLine } from '../../base/shell.js';
import type { FailedTest } from '../common/failures.js';
import { after, before, findFirst, valueIn } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';
import { failedTest, localProgram, noTestFiles, numberedCues } from './failed-test.js';

const FIRST_NESTED_INDENT = 7;
const HEADING = /^ {2}\d+\) (\S.*)/;
const HOOK = / ?"(?:before|after) (?:all|each)" hook.*/;
const END_OF_FAILURE = /^ {2}\d+\) \S|^npm (?:ERR!|error)|^error Command|^={10}|^-{10}|^ {2}\(Results\)/;

export const mocha: Reader = {
  name: 'mocha',
  title: 'Mocha',
  rules: [
    rule(numberedCues('  '), HEADING, failure),
    totals(/^ {2}(\d+) failing$/),
    rule('Error: No test files found', () => noTestFiles('Mocha', 'spec')),
  ],
};

function failure(hit: Hit): FailedTest | undefined {
  // The name runs over one line for each suite, and ends in a colon.
  const lines = [hit.line, ...after(hit, 300, END_OF_FAILURE)];
  // A suite's own name may end in one too, but the next part of the name is then indented one level deeper.
  const goesOn = (index: number) => indentOf(lines[index + 1]?.body ?? '') === FIRST_NESTED_INDENT + 2 * index;
  const last = lines.slice(0, 12).findIndex(({ body }, index) => body === '' || (body.endsWith(':') && !goesOn(index)));
  const title = lines[last];
  if (!title?.body.endsWith(':')) return undefined;
  const earlier = before(hit, 10_000);
  if (!findFirst(earlier, /^ {2}\d+ failing$/)) return undefined;

  const parts = [hit.captures[0], ...lines.slice(1, last + 1).map(({ body }) => body.trim())];
  const name = parts.join(' ').slice(0, -1);
  // Cypress runs Mocha inside the browser, and names each spec file as it starts.
  const spec = valueIn(earlier, /^ {2}Running: +(\S+) +\(\d+ of \d+\)/);
  const details = lines.slice(last + 1);
  const end = details.findIndex(({ body }, index) => body === '' && /^\s+at /.test(details[index - 1]?.body ?? ''));
  // A time-out has no frame in the test, but its message ends with the file.
  const file = valueIn(details.slice(0, 1), /resolves\. \((.+)\)$/);
  // A hook is no test that a filter could find, but its suite is.
  const filter = name.replace(HOOK, '');
  const finding = failedTest({
    name,
    title,
    details: end < 0 ? details : details.slice(0, end),
    at: file ? { path: file } : undefined,
    phase: HOOK.test(name) ? 'setup' : undefined,
    reproduce: spec
      ? commandLine(localProgram(hit, 'cypress run --spec'), `**/${spec}`)
      : commandLine(localProgram(hit, 'mocha'), ...(filter ? ['--fgrep', filter] : [])),
  });
  // Mocha names the file only on a timeout, and a test must be the same test however it fails.
  const test = { name, scope: spec ?? title.directory };
  return { ...finding, test, block: [...lines.slice(0, last), ...(finding.block ?? [])], tool: spec && 'cypress' };
}
