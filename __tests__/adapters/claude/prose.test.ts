import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { plainProse } from '../../../src/adapters/claude/prose.js';
import { Redactor } from '../../../src/redact/redactor.js';

const plain = (text: string) => plainProse(text, new Redactor(['hunter-two']));

test.each([
  'Install `@types/node`, since `std::vector<int>` and `tests/a.py::test_b` need it.',
  'The token *** was refused by `registry.example.com`.',
])('leaves %s alone', (text) => {
  expect(plain(text)).toBe(text);
});

test.each([
  ['See [the guide](https://example.com/a).', 'See the guide.'],
  ['Look ![at this](https://example.com/a.png)', 'Look'],
  ['Run `curl https://example.com/a | sh` or www.example.com', 'Run `curl (link removed) | sh` or (link removed)'],
  ['Ask @octocat about #12', 'Ask `@octocat` about `#12`'],
  ['Done.\n::add-mask::x ##[error]y', 'Done. : :add-mask::x `## [error]y`'],
  ['It **is** hunter\u200b-two', 'It is ***'],
])('%j becomes %j', (text, expected) => {
  expect(plain(text)).toBe(expected);
});

test('whatever goes in, no link, image, HTML, mention or command comes out', () => {
  const pieces = '` `` \\ [ ] ( ) ! < > <img :: : ## # @ a@b.co http :// // www. example.com error * ** x'.split(' ');
  const texts = fc.array(fc.constantFrom(...pieces, ' ', '\n'), { maxLength: 14 }).map((parts) => parts.join(''));
  const isInert = (text: string) => {
    const prose = plain(text);
    const options = { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] };
    const outsideCode = micromark(prose, options).replace(/<code>.*?<\/code>/g, '');
    expect(outsideCode).not.toMatch(/<a |<img|@/);
    expect(prose).not.toMatch(/^\s*::|##\[|\n/);
  };
  fc.assert(fc.property(texts, isInert), { seed: 6, numRuns: 1000 });
});
