import { expect, test } from '@jest/globals';
import { toAnalysis } from '../../src/present/analysis.js';
import { diagnose } from '../../src/rank/diagnose.js';
import { released } from '../../src/rank/release.js';
import { readText, runnerLog } from '../support/logs.js';

const chatter = Array.from({ length: 1500 }, (_, n) => `copied item ${n}`).join('\n');
const CAUSE = "src/cart.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'.";
const RIVAL = 'error: the widget list is invalid';

test('a released cause reads the same, and holds its passage, its rivals and little else', async () => {
  const output = [chatter, 'just before', CAUSE, chatter, RIVAL].join('\n');
  const [job] = await readText(runnerLog({ run: 'ls', output: chatter }, { run: 'make', output, exitCode: 1 }));
  const causes = diagnose(job);
  const before = causes.map((cause) => toAnalysis(cause));

  const after = released(causes, {});
  expect(after.map((cause) => toAnalysis(cause))).toEqual(before);
  const { step, log, rivals } = after[0].source;
  expect(step.lines.map(({ text }) => text)).toEqual(expect.arrayContaining(['just before', CAUSE]));
  expect([step, ...log.earlierSteps].flatMap(({ lines }) => lines).length).toBeLessThan(700);
  expect(rivals()[0].evidence[0].text).toBe(RIVAL);
});

test('a task that deploys is not offered as a way to reproduce, though its echo is far from the cause', async () => {
  const reproduceAfter = async (echo: string) => {
    const output = [chatter, echo, chatter, 'cart.c:4:7: error: too few arguments to function'].join('\n');
    const [job] = await readText(runnerLog({ run: 'make all', output, exitCode: 2 }));
    return toAnalysis(released(diagnose(job), {})[0]).metadata.reproduce;
  };
  expect(await reproduceAfter('+ npm test')).toBe('make all');
  expect(await reproduceAfter('+ npm publish')).toBeFalsy();
});
