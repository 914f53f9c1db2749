import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fenced, link, prose, span } from '../../src/present/markup.js';
import { hostileText, renderGfm, SEEDED, tagsOf, textOutsideCode } from '../support/markdown.js';

describe('prose', () => {
  test.each([
    ['Install `left-pad` first.', 'Install <code>left-pad</code> first.'],
    ['a *b* _c_ <d> [e](f) ~g~', 'a *b* _c_ &lt;d&gt; [e](f) ~g~'],
    ['Ask @octocat (see #12).', 'Ask <code>@octocat</code> (see <code>#12</code>).'],
    ['It is at https://example.com/a.', 'It is at <code>https://example.com/a</code>.'],
    ['1. one\n# two', '1. one # two'],
    ['an odd ` tick', "an odd ' tick"],
  ])('%j reads as it was written', (text, html) => {
    expect(renderGfm(prose(text))).toBe(`<p>${html}</p>`);
  });

  test('leaves a name with underscores whole, so that the runner can still mask it', () => {
    expect(prose('my_secret-value.1')).toBe('my_secret-value.1');
  });

  test('any text is one paragraph of text and code, which names nobody', () => {
    fc.assert(
      fc.property(hostileText, (text) => {
        const html = renderGfm(prose(text));
        expect(html).toMatch(/^(?:<p>[^\n]*<\/p>)?$/);
        expect(tagsOf(html).filter((tag) => tag !== 'p' && tag !== 'code')).toEqual([]);
        expect(textOutsideCode(html)).not.toMatch(/@|#\d|GH-\d|:\/\/|www\./i);
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });
});

test('any text stays inside its span', () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(renderGfm(`a ${span(text)} b`)).toMatch(/^<p>a <code>[^<]*<\/code> b<\/p>$/);
    }),
    SEEDED,
  );
});

test('any lines stay inside their fence', () => {
  fc.assert(
    fc.property(fc.array(hostileText), (lines) => {
      const html = renderGfm(`${fenced('text', lines)}\n\nafter`);
      expect(html).toMatch(/^<pre><code class="language-text">[^<]*<\/code><\/pre>\n<p>after<\/p>$/);
    }),
    SEEDED,
  );
});

describe('link', () => {
  test.each(['javascript:alert(1)', '//example.com', 'https://', undefined])('%s is no link', (url) => {
    expect(link('text', url)).toBe('text');
  });

  test('any address stays inside its link', () => {
    fc.assert(
      fc.property(hostileText, (path) => {
        expect(renderGfm(link('text', `https://example.com/${path}`))).toMatch(/^<p><a href="[^"]*">text<\/a><\/p>$/);
      }),
      SEEDED,
    );
  });
});
