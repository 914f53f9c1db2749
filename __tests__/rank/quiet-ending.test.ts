import { expect, test } from '@jest/globals';
import { diagnoseText, runnerLog } from '../support/logs.js';

const CAUSE = "fatal: tag 'v1.2.0' already exists";
const routine = Array.from({ length: 500 }, (_, n) => `Copied icon-${n}.svg`);

async function answerTo(...lines: string[]) {
  const [{ analysis }] = await diagnoseText(runnerLog({ run: './ship.sh', output: lines.join('\n'), exitCode: 1 }));
  return analysis;
}

test('an error that only routine output follows is read as the last word, with less confidence', async () => {
  const [near, far] = [await answerTo(CAUSE), await answerTo(CAUSE, ...routine)];
  expect(far).toMatchObject({ subtype: 'git_error', root_cause: near.root_cause });
  expect(far.confidence).toBeLessThanOrEqual(0.55);
});

test('a later complaint shows that the step went on from it', async () => {
  const later = 'error: the widget list is invalid';
  expect((await answerTo(CAUSE, ...routine, later)).evidence[0]).toBe(later);
});
