// Walks the registry. Every reader has fixtures, and each fixture gives its expected answer through the whole engine.
import { describe, expect, test } from '@jest/globals';
import { existsSync, readdirSync } from 'node:fs';
import { MIN_CUE_LENGTH } from '../../src/base/cue-index.js';
import { toAnalysis } from '../../src/present/analysis.js';
import { diagnose } from '../../src/rank/diagnose.js';
import { scan } from '../../src/rank/scan.js';
import { ECOSYSTEMS } from '../../src/readers/index.js';
import { rulesOf } from '../../src/readers/reader.js';
import { analysisSchema } from '../../src/schema/analysis.js';
import { FAILURE_TYPES, typeOf } from '../../src/schema/taxonomy.js';
import { FIXTURES, casesOf, jobOf, specOf } from '../support/fixtures.js';

const readers = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.readers);

test('readers and fixture folders match one to one', () => {
  expect(readers.map(({ name }) => name).sort()).toEqual(readdirSync(FIXTURES).sort());
});

test('every cue is long enough for the index to find', () => {
  const cues = readers.flatMap(({ rules }) => rules.flatMap(({ cue }) => cue));
  expect(cues.filter((cue) => cue.length < MIN_CUE_LENGTH)).toEqual([]);
});

test('every rule fires on a fixture', async () => {
  const fired = new Set();
  for (const { name: reader } of readers) {
    for (const name of casesOf(reader)) {
      const { failedSteps, facts } = await jobOf(reader, name);
      for (const step of failedSteps) for (const id of scan(step, facts).fired) fired.add(id);
    }
  }
  expect(readers.flatMap((reader) => [...rulesOf(reader).keys()]).filter((id) => !fired.has(id))).toEqual([]);
});

test('all ten failure types come out', () => {
  const subtypes = readers.flatMap(({ name }) => casesOf(name).map((each) => specOf(name, each).expect.subtype));
  expect(new Set(subtypes.map(typeOf))).toEqual(new Set(FAILURE_TYPES));
});

describe.each(ECOSYSTEMS)('$name', ({ readers }) => {
  const cases = readers.flatMap(({ name }) => casesOf(name).map((each) => [name, each]));

  test.each(cases)('%s/%s', async (reader, name) => {
    const { origin, expect: wanted } = specOf(reader, name);
    expect(origin).toMatch(existsSync(`${FIXTURES}/${reader}/${name}/project`) ? 'recorded' : /^(recorded|written)$/);
    const job = await jobOf(reader, name);
    const [cause] = diagnose(job);

    const { subtype, evidence, root_cause, fix_summary, metadata } = analysisSchema.parse(toAnalysis(cause));
    const at = metadata.locations[0];
    expect({
      tool: metadata.tool,
      subtype,
      headline: evidence[0],
      transient: metadata.transient,
      location: wanted.location && at && [at.file, at.line].filter(Boolean).join(':'),
      remedy: wanted.remedy && cause.failures[0].remedy,
    }).toMatchObject({
      tool: wanted.tool ?? reader,
      subtype: wanted.subtype,
      headline: expect.stringContaining(wanted.headline.trim()),
      transient: wanted.transient ?? false,
      location: wanted.location,
      remedy: wanted.remedy,
    });
    for (const mention of wanted.mentions) expect(`${root_cause} ${fix_summary}`).toContain(mention);
  });
});
