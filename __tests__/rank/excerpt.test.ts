import { expect, test } from '@jest/globals';
import { excerpt } from '../../src/rank/excerpt.js';
import { diagnoseText, runnerLog } from '../support/logs.js';

const ERROR = "src/cart.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'.";
const chatter = (word: string) => Array.from({ length: 2000 }, (_, n) => `${word} item ${n}`);
const output = [...chatter('copied'), ERROR, ...chatter('packed')].join('\n');

test.each([200, 1000, 8000])('%i characters hold the cause and the end, in log order', async (maxChars) => {
  const [cause] = await diagnoseText(runnerLog({ run: './build.sh', output, exitCode: 1 }));
  const lines = excerpt(cause, maxChars);
  const text = lines.map((line) => line.text).join('\n');
  expect(text.length).toBeLessThanOrEqual(maxChars);
  expect(text).toContain(ERROR);
  if (maxChars >= 1000) expect(text).toMatch(/copied item 1999\n.*TS2322.*\npacked item 0\n[^]*exit code 1\.$/);
  const numbers = lines.map(({ number }) => number);
  expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
});
