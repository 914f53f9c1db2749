// Each reader's fixtures, in the surroundings that could hide them.
import { expect, test } from '@jest/globals';
import { readFileSync, readdirSync } from 'node:fs';
import { countLines } from '../../src/sources/log/blocks.js';
import { Sifter } from '../../src/sources/log/sifter.js';
import { OTHER_CI, output } from '../sources/log/support.js';
import { FIXTURES, casesOf, specOf } from '../support/fixtures.js';
import { diagnoseText, readText, runnerLog } from '../support/logs.js';

const fixtures = readdirSync(FIXTURES)
  .flatMap((reader) => casesOf(reader).map((name) => [reader, name]))
  .map(([reader, name]) => ({
    id: `${reader}/${name}`,
    spec: specOf(reader, name),
    text: readFileSync(`${FIXTURES}/${reader}/${name}/output.log`, 'utf8').replace(/\n?$/, '\n'),
  }))
  .filter(({ text }) => text.trim() !== '');

test.each(Object.entries(OTHER_CI))('under %s, the readers get the lines of the plain output', async (_, logged) => {
  const linesOf = async (log: string) =>
    output((await readText(log))[0])
      .join('\n')
      .trim();
  const changed = [];
  for (const { id, text } of fixtures) if ((await linesOf(logged(text))) !== (await linesOf(text))) changed.push(id);
  expect(changed).toEqual([]);
});

test('no fixture reads as passed', async () => {
  const passed = [];
  for (const { id, text } of fixtures) if ((await readText(text))[0].outcome === 'passed') passed.push(id);
  expect(passed).toEqual([]);
});

/** Longer than any context that is kept, so the sifter alone can stand in for a step of megabytes. */
const NOISE = Array.from({ length: 20 }, (_, n) => `Built part ${n} ${'.'.repeat(400)}\n`).join('');

/** What the sifter keeps of the text, given in blocks of a few lines. */
function sifted(text: string): string {
  const sifter = new Sifter();
  const stamped = Buffer.from(text.replace(/[^\n]*\n/g, '2026-01-02T03:04:05.0000000Z $&')).toString('latin1');
  let line = 1;
  for (const [raw] of stamped.matchAll(/(?:[^\n]*\n){1,25}/g)) {
    sifter.add({ line, raw });
    line += countLines(raw);
  }
  const kept = sifter.passages().map(({ raw }) => raw.replace(/(?<=^|\n)\S+Z /g, ''));
  return Buffer.from(kept.join(''), 'latin1').toString();
}

test('in the middle of a huge step, 99% give the answer that they give when nothing is left out', async () => {
  const lost = [];
  for (const { id, spec, text } of fixtures) {
    const answerTo = async (middle: string) => {
      const log = runnerLog({
        ...spec,
        uses: undefined,
        run: spec.command ?? 'make',
        output: middle + NOISE,
        exitCode: 1,
      });
      const [{ subtype, evidence }] = (await diagnoseText(log)).map(({ analysis }) => analysis);
      return `${subtype}: ${evidence[0]}`;
    };
    const middle = NOISE + text + NOISE;
    const [whole, kept] = [await answerTo(middle), await answerTo(sifted(middle))];
    if (kept !== whole && whole.includes(spec.expect.headline.trim())) lost.push(`${id}: ${whole} became ${kept}`);
  }
  expect(lost.length > fixtures.length / 100 ? lost : []).toEqual([]);
}, 300_000);
