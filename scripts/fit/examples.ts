// What the general ranker learns from: labelled logs, and the readers' fixtures for their spread of formats.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { logFiles } from '../../src/adapters/files/log-files.js';
import type { JobLog, LogLine } from '../../src/model/log.js';
import { SIGNS, signsOf } from '../../src/rank/general/signs.js';
import { ECOSYSTEMS } from '../../src/readers/index.js';
import { Redactor } from '../../src/redact/redactor.js';
import { readLog } from '../../src/sources/log/read.js';
import { casesOf } from '../fixtures/cases.js';
import { keyLines, keyRanges, logOf, readLabels, type Label } from '../score/labels.js';

export const FIXTURES = 'fixtures';

export interface Example {
  project: string;
  folder: string;
  /** Each sign is an index into `SIGNS`. */
  lines: { signs: number[]; isKey: boolean }[];
}

export interface Labelled extends Omit<Example, 'lines'> {
  label: Label;
  jobs: JobLog[];
  /** The label's key lines, as the file has them. */
  keyLines: string[];
}

export async function readLabelled(folder: string): Promise<Labelled[]> {
  const logs: Labelled[] = [];
  for (const label of readLabels(folder)) {
    const project = label.source?.project;
    if (project === undefined) throw new Error(`The label of ${label.case} needs source.project.`);
    const file = logOf(folder, label);
    logs.push({ project, folder, label, jobs: await jobsIn(file), keyLines: keyLines(file, label) });
  }
  return logs;
}

export function labelledExamples({ project, folder, label, jobs }: Labelled): Example[] {
  const isKey = ({ number }: LogLine) => keyRanges(label).some(([first, last]) => number >= first && number <= last);
  return examplesIn(jobs, isKey, { project, folder });
}

export async function fixtureExamples(): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { name: project } of ECOSYSTEMS.flatMap(({ readers }) => readers)) {
    for (const { folder, expect } of casesOf(project)) {
      const isKey = ({ text }: LogLine) => text.includes(expect.headline.trim());
      const log = join(folder, 'output.log');
      // Some commands fail without a word.
      if (readFileSync(log, 'utf8').trim())
        examples.push(...examplesIn(await jobsIn(log), isKey, { project, folder: FIXTURES }));
    }
  }
  return examples;
}

/** A log in which no key line is weighed can teach nothing. */
function examplesIn(
  jobs: readonly JobLog[],
  isKey: (line: LogLine) => boolean,
  origin: Omit<Example, 'lines'>,
): Example[] {
  const step = jobs.flatMap(({ failedSteps }) => failedSteps).find(({ lines }) => lines.some(isKey));
  const lines = [...signsOf(step?.lines ?? [])].map(([line, signs]) => ({
    signs: signs.map((sign) => SIGNS.indexOf(sign)),
    isKey: isKey(line),
  }));
  return lines.some((line) => line.isKey) ? [{ ...origin, lines }] : [];
}

async function jobsIn(file: string): Promise<JobLog[]> {
  const options = { name: file, redactor: new Redactor(), warn: () => undefined };
  return (await Promise.all((await logFiles(file)).map((source) => readLog(source.open(), options)))).flat();
}
