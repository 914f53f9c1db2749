import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { errorMarkdown, markdownReport } from '../../src/present/markdown.js';
import { problem } from '../../src/schema/problem.js';
import { listForm } from '../../src/schema/report.js';
import { anAnalysis } from '../support/analyses.js';
import { hostileAnalysis, hostileText, renderGfm, SEEDED, tagsOf, textOutsideCode } from '../support/markdown.js';

const ROOMY = { maxBytes: 65_535, filesUrl: 'https://github.com/acme/shop/blob/abc' };

const typeError = anAnalysis({
  failure_type: 'compilation_error',
  subtype: 'type_check',
  root_cause: '`total` is given a string.',
  fix_summary: 'Pass `total` a number.',
  evidence: ['src/my cart.ts(3,7): error TS2322'],
  contributing_factors: ['The runner image moved.', 'Fails only on Windows.'],
  related_issues: [{ number: 9, title: 'Totals are wrong', url: 'https://github.com/acme/shop/issues/9' }],
  metadata: {
    tool: 'tsc',
    jobs: [{ name: 'build', step: 'Compile', url: 'https://github.com/acme/shop/actions/runs/1/job/2#step:3:1' }],
    locations: [{ file: 'src/my cart.ts', line: 3, message: 'TS2322' }],
    origin: 'this_change',
    only_in: 'Fails only on Windows.',
    origin_reason: 'It edits that file.',
    patch: '--- a/x\n+++ b/x\n@@ -1 +1 @@\n-old\n+new\n',
  },
});

describe('one cause', () => {
  const markdown = markdownReport(listForm([typeError]), ROOMY);
  const [inView, ...folds] = markdown.split('<details>');

  test.each([
    '### Type error in [`src/my cart.ts:3`](https://github.com/acme/shop/blob/abc/src/my%20cart.ts#L3)',
    '`total` is given a string.',
    '```text\nsrc/my cart.ts(3,7): error TS2322\n```',
    '**Fix:** Pass `total` a number.',
    '[build › Compile](https://github.com/acme/shop/actions/runs/1/job/2#step:3:1)',
    'Fails only on Windows.',
    '**Origin:** Caused by this change. It edits that file.',
  ])('shows %j at once', (text) => {
    expect(inView).toContain(text);
  });

  test.each(['-old\n+new', 'The runner image moved.', '(https://redirect.github.com/acme/shop/issues/9)'])(
    'folds %j',
    (text) => {
      expect(inView).not.toContain(text);
      expect(folds.join()).toContain(text);
    },
  );

  test('leaves out a step that only repeats the fix', () => {
    const fix_steps = ['npm run format', 'npm run generate'].map(
      (change) => ({ action: 'verify', file: '', change }) as const,
    );
    const report = markdownReport(listForm([anAnalysis({ fix_summary: 'Run `npm run format`.', fix_steps })]), ROOMY);
    expect(report.match(/npm run \w+/g)).toEqual(['npm run format', 'npm run generate']);
  });

  test('says who answered', () => {
    expect(markdown).toContain('answered by rules for `tsc`');
    const metadata = { engine: 'claude', model: { name: 'a-model', input_tokens: 1, output_tokens: 1 } } as const;
    expect(markdownReport(listForm([anAnalysis({ metadata })]), ROOMY)).toMatch(
      /answered by Claude \(`a-model`, \d+ tokens in, \d+ out\)/,
    );
  });
});

describe('the size limit', () => {
  const wide = anAnalysis({ ...typeError, evidence: Array(10).fill('語'.repeat(500)) });

  test('drops detail before it drops a cause', () => {
    const markdown = markdownReport(listForm(Array(8).fill(wide)), { maxBytes: 30_000 });
    expect(markdown).toContain('### 8. Type error');
    expect(markdown).toContain('leaves out some detail');
  });

  test('is never passed, in bytes, and every cause is shown or counted', () => {
    fc.assert(
      fc.property(fc.integer({ min: 300, max: 70_000 }), fc.integer({ min: 1, max: 40 }), (maxBytes, count) => {
        const warnings = [problem('truncated', 'é'.repeat(900), { hint: 'None.' })];
        const markdown = markdownReport(listForm(Array(count).fill(wide)), { maxBytes, warnings });
        expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
        const leftOut = Number(/leaves out (\d+) more/.exec(markdown)?.[1] ?? 0);
        expect((markdown.match(/^### /gm) ?? []).length + leftOut).toBe(count);
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });
});

test('a failure that was already there is set apart, and folded', () => {
  const metadata = { origin: 'pre_existing', origin_reason: '`main` already failed the same way.' } as const;
  const markdown = markdownReport(listForm([typeError, anAnalysis({ metadata })]), ROOMY);
  expect(markdown).toContain('**2 causes, with 1 already failing**');
  expect(markdown).toMatch(/### 2\. Already failing: Failed test[^]*<summary>The failure<[^]*AssertionError/);
});

test('with no fix known, the label promises none', () => {
  const markdown = markdownReport(listForm([anAnalysis({ metadata: { fix_basis: 'none' } })]), ROOMY);
  expect(markdown).toContain('**Next step:** Correct');
  expect(markdown).not.toContain('Fix');
});

test('owners and authors are named, and not notified', () => {
  const broken_by = { sha: 'abcdef012', title: 'Thank @ada', author: 'ada', url: 'https://x.test/c', pull_request: 7 };
  const html = renderGfm(
    markdownReport(listForm([anAnalysis({ metadata: { owners: ['@acme/cart'], broken_by } })]), ROOMY),
  );
  expect(html).toContain('<code>@acme/cart</code>');
  expect(html).toContain('by <code>ada</code>');
  expect(textOutsideCode(html)).not.toMatch(/@|#7/);
});

test('hostile text adds no element, link or mention to a report', () => {
  const own = ['h3', 'p', 'a', 'code', 'pre', 'strong', 'ul', 'li', 'details', 'summary', 'sub', 'br'];
  own.push('table', 'thead', 'tbody', 'tr', 'th', 'td');
  fc.assert(
    fc.property(hostileAnalysis, hostileText, (analysis, text) => {
      const warnings = [problem('truncated', text, { hint: text })];
      const html = renderGfm(markdownReport(listForm([analysis]), { ...ROOMY, warnings }));
      expect(tagsOf(html).filter((tag) => !own.includes(tag))).toEqual([]);
      expect(html.match(/<\/?details>/g)?.join('')).toBe('<details></details>'.repeat(3));
      expect(html.match(/<pre>/g)).toHaveLength(5);
      expect(html.match(/<td>/g)).toHaveLength(3);
      expect(html).not.toMatch(/<a href="(?!https:\/\/(?:redirect\.)?github\.com\/acme\/shop\/)/);
      expect(textOutsideCode(html)).not.toMatch(/@|#\d/);
    }),
    SEEDED,
  );
});

test('an error shows its hint and code', () => {
  const markdown = errorMarkdown(problem('run_not_found', 'No run <42>.', { hint: 'Check `run-id`.' }));
  expect(markdown).toContain('No run \\<42\\>.\n\n**Fix:** Check `run-id`.\n\n`run_not_found`');
});
