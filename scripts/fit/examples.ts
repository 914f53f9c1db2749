// What the general ranker learns from: labelled logs, and the readers' fixtures for their spread of formats.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SIGNS, signsOf } from '../../src/rank/general/signs.js';
import { ECOSYSTEMS } from '../../src/readers/index.js';
import { logFiles } from '../../src/adapters/files/log-files.js';
import { readLog } from '../../src/sources/log/read.js';
import { Redactor } from '../../src/redact/redactor.js';
import type { LogLine } from '../../src/model/log.js';
import { casesOf } from '../fixtures/cases.js';
import { keyRanges, logOf, readLabels } from '../score/labels.js';

export const FIXTURES = 'fixtures';

export interface Example {
  project: string;
  folder: string;
  /** Each sign is an index into `SIGNS`. */
  lines: { signs: number[]; isKey: boolean }[];
}

export async function labelledExamples(folder: string): Promise<Example[]> {
  const examples: Example[] = [];
  for (const label of readLabels(folder)) {
    const project = label.source?.project;
    if (project === undefined) throw new Error(`The label of ${label.case} needs source.project.`);
    const isKey = ({ number }: LogLine) => keyRanges(label).some(([first, last]) => number >= first && number <= last);
    examples.push(...(await examplesIn(logOf(folder, label), isKey, { project, folder })));
  }
  return examples;
}

export async function fixtureExamples(): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { name: project } of ECOSYSTEMS.flatMap(({ readers }) => readers)) {
    for (const { folder, expect } of casesOf(project)) {
      const isKey = ({ text }: LogLine) => text.includes(expect.headline.trim());
      const log = join(folder, 'output.log');
      // Some commands fail without a word.
      if (readFileSync(log, 'utf8').trim())
        examples.push(...(await examplesIn(log, isKey, { project, folder: FIXTURES })));
    }
  }
  return examples;
}

/** A log in which no key line is weighed can teach nothing. */
async function examplesIn(
  file: string,
  isKey: (line: LogLine) => boolean,
  origin: Omit<Example, 'lines'>,
): Promise<Example[]> {
  const examples: Example[] = [];
  for (const source of await logFiles(file)) {
    const jobs = await readLog(source.open(), { name: source.name, redactor: new Redactor(), warn: () => undefined });
    const step = jobs.flatMap(({ failedSteps }) => failedSteps).find(({ lines }) => lines.some(isKey));
    const lines = [...signsOf(step?.lines ?? [])].map(([line, signs]) => ({
      signs: signs.map((sign) => SIGNS.indexOf(sign)),
      isKey: isKey(line),
    }));
    if (lines.some((line) => line.isKey)) examples.push({ ...origin, lines });
  }
  return examples;
}
