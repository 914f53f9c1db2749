import type { FailedTest } from '../common/failures.js';
import { after, before, findFirst, indentedAfter, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { failedTest } from './failed-test.js';

// QUnit's own command line and Testem print TAP, which has its reader. These are the runners for headless browsers.
export const qunit: Reader = {
  name: 'qunit',
  title: 'QUnit in a headless browser',
  rules: [
    rule(['Test Failed: ', 'Test failed: '], /^\s*Test [Ff]ailed: (.+)/, browserFailure),
    rule(/^>> Message: (.*)/, gruntFailure),
  ],
};

function browserFailure(hit: Hit): FailedTest | undefined {
  const details = indentedAfter(hit, 60);
  const assertion = findFirst(details, /^\s+(?:Assertion Failed|Failed assertion): (.*)/);
  if (!assertion) return undefined;
  const module = valueIn(before(hit, 300, /^$/), /^Module Failed: (.+)/);
  const [text] = assertion.captures;
  return failedTest({
    name: [module, hit.captures[0]].filter(Boolean).join(' › '),
    title: hit.line,
    details,
    opening: { line: assertion.line, text },
    asserted: !/^\w+Error: |^Died on test|^Promise rejected/.test(text),
  });
}

function gruntFailure(hit: Hit): FailedTest | undefined {
  const title = findFirst(before(hit, 1), /^>> (.+)/);
  const details = after(hit, 20, /^(?!>> )/);
  if (!title || !findFirst(details, /^>> Actual: /)) return undefined;
  return failedTest({
    name: title.captures[0],
    title: title.line,
    details: [hit.line, ...details],
    opening: { line: hit.line, text: hit.captures[0].replace(/^null$/, '') },
    asserted: true,
  });
}
