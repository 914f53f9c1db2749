import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { summarise } from '../../src/history/trends.js';
import { trendsMarkdown } from '../../src/present/trends/markdown.js';
import { trendsText } from '../../src/present/trends/terminal.js';
import type { CauseRecord, HistoryRecord } from '../../src/schema/history.js';
import { hostileText, renderGfm, SEEDED, tagsOf } from '../support/markdown.js';

const window = { from: Date.UTC(2026, 2, 1), to: Date.UTC(2026, 2, 8) };
let runId = 0;

function failed(day: number, text: string, { flaky = true, minutes = 5 } = {}): HistoryRecord {
  const time = `2026-03-0${day}T12:00:00Z`;
  const cause: CauseRecord = {
    ...{ fingerprint: text, failure_type: 'test_assertion_failure', root_cause: text, fix_summary: text, file: text },
    ...{ transient: false, can_flake: true, flaky },
    jobs: [{ name: text, url: 'https://github.com/acme/shop/actions/runs/1', minutes }],
    failures: [{ id: text, test: text, manner: '' }],
  };
  return {
    ...{ version: 1, repository: 'acme/shop', run_id: ++runId, attempt: 1, workflow: 'ci.yml', event: 'push' },
    ...{ branch: 'x', sha: '', fork: false, created_at: time, ended_at: time, outcome: 'failed', causes: [cause] },
  };
}

function trendsOf(...records: HistoryRecord[]) {
  return { repository: 'acme/shop', ...summarise(records, { window, defaultBranch: 'main' }), warnings: [] };
}

test('what still strikes comes before a costlier break that has stopped, and then the chart and the tables', () => {
  const trends = trendsOf(failed(2, 'mended', { flaky: false, minutes: 500 }), failed(2, 'race'), failed(7, 'race'));
  expect(trendsMarkdown(trends)).toMatch(
    /1\. .*race[^]*2\. .*mended.*not seen since Mar 2[^]*```mermaid[^]*bar \[0, 2, 0, 0, 0, 0, 1, 0\][^]*\| mended .*\n\| race /,
  );
  expect(trendsText(trends, { color: false })).toContain('Failed  ·█····▄·  up to 2');
});

test('a period with no runs says so, and no more', () => {
  expect(trendsMarkdown(trendsOf())).toBe('## `acme/shop`: the last 7 days of CI\n\nNo run finished in this period.');
});

test("a log's text adds no markup, no cell and no command", () => {
  const shape = (text: string) =>
    tagsOf(renderGfm(trendsMarkdown(trendsOf(failed(2, text))))).filter((tag) => !tag.includes('code'));
  const plain = shape('plain');
  fc.assert(
    fc.property(hostileText, (hostile) => {
      const text = `a ${hostile} | \`b|c\``;
      expect(shape(text)).toEqual(plain);
      expect(trendsText(trendsOf(failed(2, text)), { color: false })).not.toMatch(/^\s*::|##\[|(?![\n\t])\p{Cc}/mu);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
