// Each reader's fixtures, in the surroundings that could hide them.
import { expect, test } from '@jest/globals';
import { readFileSync, readdirSync } from 'node:fs';
import { toAnalysis } from '../../src/present/analysis.js';
import { diagnose } from '../../src/rank/diagnose.js';
import { countLines } from '../../src/sources/log/blocks.js';
import { Sifter } from '../../src/sources/log/sifter.js';
import { OTHER_CI, output } from '../sources/log/support.js';
import { FIXTURES, casesOf, jobWith, specOf } from '../support/fixtures.js';
import { readText } from '../support/logs.js';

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

const ROUTINE = ['Compiling widget-# v1.#.0', 'Copied assets/icon#.svg', '[#/900] Building src/error_page#.o'];
const ENDING = Array.from({ length: 240 }, (_, n) => `${ROUTINE[n % ROUTINE.length].replaceAll('#', String(n))}\n`);

test('in the middle of a huge step, 99% still give their own headline', async () => {
  const lost = [];
  for (const { id, spec, text } of fixtures) {
    const job = await jobWith(spec, sifted(NOISE + text + NOISE) + ENDING.join(''));
    const [headline] = toAnalysis(diagnose(job)[0]).evidence;
    if (!headline.includes(spec.expect.headline.trim())) lost.push(`${id}: ${headline}`);
  }
  expect(lost.length > fixtures.length / 100 ? lost : []).toEqual([]);
}, 300_000);
