import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { analyzeLog } from '../../src/apps/library.js';
import { hasLog } from '../../src/model/cause.js';
import { markdownReport } from '../../src/present/markdown.js';
import { terminalReport } from '../../src/present/terminal.js';
import { diagnose } from '../../src/rank/diagnose.js';
import { excerpt } from '../../src/rank/excerpt.js';
import { Redactor } from '../../src/redact/redactor.js';
import { SECRETS, labelled, privateKey } from '../sources/log/support.js';
import { readText, runnerLog } from '../support/logs.js';

const seed = 20_260_102;
const MARK = 'planted';

const key = privateKey();
const planted = fc.constantFrom(
  ...Object.values(SECRETS),
  ...key.rows.map((secret) => ({ printed: key.lines.join('\n'), secret })),
);

/** Logs in which the text lands where a report would quote it. */
const places = fc.constantFrom(
  (text: string) => `error: ${text}`,
  (text: string) => runnerLog({ run: 'make', output: `a.c:1:2: error: ${text}`, exitCode: 1 }),
  (text: string) => runnerLog({ run: 'pytest', output: `FAILED a.py::test_a - ValueError: ${text}`, exitCode: 1 }),
  (text: string) => runnerLog({ run: `deploy ${text}`, output: MARK, exitCode: 1 }),
  (text: string) => runnerLog({ uses: 'acme/deploy@v1', with: { args: text }, output: `##[error]${text}` }),
  (text: string) => labelled('job', runnerLog({ run: 'a', output: `fatal: ${text}`, exitCode: 1 })),
);

async function everyOutput(log: string): Promise<string> {
  const report = await analyzeLog(log);
  const causes = (await readText(log)).flatMap((job) => diagnose(job)).filter(hasLog);
  return [
    JSON.stringify(report),
    JSON.stringify(causes.map((cause) => excerpt(cause, 8000))),
    terminalReport(report, { color: false }),
    markdownReport(report, { maxBytes: 65_000 }),
  ].join('\n');
}

test('a planted secret reaches no output', async () => {
  const property = fc.asyncProperty(planted, places, fc.nat(), async ({ printed, secret }, place, colourAt) => {
    const at = colourAt % printed.length;
    const shown = await everyOutput(place(`${MARK} ${printed.slice(0, at)}\x1b[0m${printed.slice(at)}`));
    expect(shown).toContain(MARK);
    expect(shown).not.toContain(secret.slice(-9));
  });
  await fc.assert(property, { seed, numRuns: 300 });
});

test('redacting twice changes nothing more', () => {
  const piece = fc.oneof(
    planted.map(({ printed }) => printed),
    fc.constantFrom(...key.lines, 'token', 'PASSWORD', '--secret', 'Bearer', '://', '***', 'given'),
    fc.constantFrom(...' \n=:"\'@/;,&'),
    fc.string({ maxLength: 10 }),
  );
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    const redactor = new Redactor(['given']);
    const once = redactor.text(pieces.join(''));
    expect(redactor.text(once)).toBe(once);
  });
  fc.assert(property, { seed, numRuns: 3000 });
});
