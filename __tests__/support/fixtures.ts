// The readers' fixtures: a tool's output, and the answer that it should get.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { readText, runnerLog } from './logs.js';

export const FIXTURES = '__tests__/fixtures/tools';

export const casesOf = (reader: string) =>
  existsSync(`${FIXTURES}/${reader}`) ? readdirSync(`${FIXTURES}/${reader}`) : [];

export const specOf = (reader: string, name: string) =>
  JSON.parse(readFileSync(`${FIXTURES}/${reader}/${name}/case.json`, 'utf8'));

/** The fixture as the failed step of a job, after its `earlier` steps. */
export const jobOf = (reader: string, name: string) =>
  jobWith(specOf(reader, name), readFileSync(`${FIXTURES}/${reader}/${name}/output.log`, 'utf8'));

/** The same, with other output. */
export async function jobWith(spec: ReturnType<typeof specOf>, output: string) {
  const { command, uses, exitCode = 1, earlier = [], ...settings } = spec;
  // A container action fails without a marker in the log, so the step is named as GitHub's API would name it.
  const log = runnerLog(...earlier, { ...settings, run: command, uses, output, exitCode });
  const [job] = await readText(log, uses ? { hint: { name: `Run ${uses}` } } : {});
  return job;
}
