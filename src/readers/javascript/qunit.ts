import type { Stated } from '../../model/finding.js';
import { after, before, findFirst, indentedAfter } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest } from './failed-test.js';

// QUnit's own command line and Testem print TAP, which has its reader. These are the runners for headless browsers.
export const qunit: Reader = {
  name: 'qunit',
  title: 'QUnit in a headless browser',
  rules: [
    { cue: ['Test Failed: ', 'Test failed: '], pattern: /^\s*Test [Ff]ailed: (.+)/, read: browserFailure },
    { cue: '\n>> Message: ', pattern: /^>> Message: (.*)/, read: gruntFailure },
  ],
};

function browserFailure(hit: Hit): Stated | undefined {
  const details = indentedAfter(hit, 60);
  const assertion = findFirst(details, /^\s+(?:Assertion Failed|Failed assertion): (.*)/);
  if (!assertion) return undefined;
  const [module] = findFirst(before(hit, 300, /^$/), /^Module Failed: (.+)/)?.captures ?? [];
  const [text] = assertion.captures;
  return failedTest({
    name: [module, hit.captures[0]].filter(Boolean).join(' › '),
    title: hit.line,
    details,
    message: { line: assertion.line, text },
    asserted: !/^\w+Error: |^Died on test|^Promise rejected/.test(text),
  });
}

function gruntFailure(hit: Hit): Stated | undefined {
  const title = findFirst(before(hit, 1), /^>> (.+)/);
  const details = after(hit, 20, /^(?!>> )/);
  const [actual] = findFirst(details, /^>> Actual: (.*)/)?.captures ?? [];
  const [expected] = findFirst(details, /^>> Expected: (.*)/)?.captures ?? [];
  if (!title || actual === undefined) return undefined;
  const message = { line: hit.line, text: hit.captures[0].replace(/^null$/, '') };
  return {
    ...failedTest({
      name: title.captures[0],
      title: title.line,
      details: [hit.line, ...details],
      message,
      asserted: true,
    }),
    expected,
    actual,
  };
}
