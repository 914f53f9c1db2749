import { expect, test } from '@jest/globals';
import { selectJobs, type Selection } from '../../../src/sources/run/jobs/select.js';
import type { RunJob } from '../../../src/model/run.js';

const JOBS: RunJob[] = [
  ['test (a)', 'cancelled'],
  ['test (b)', 'failure'],
  ['test (c)', 'failure'],
  ['ci / build (x/y)', 'failure'],
  ['lint', 'timed_out'],
  ['docs', 'success'],
  ['deploy', 'skipped'],
].map(([name, conclusion], id) => ({
  id,
  name,
  conclusion,
  attempt: 1,
  url: '',
  steps: [],
  labels: [],
  runnerName: '',
  carriedOver: false,
}));

test.each<[Selection, string[]]>([
  [{}, ['test (b)', 'ci / build (x/y)', 'lint', 'test (c)', 'test (a)']],
  [{ maxJobs: 3 }, ['test (b)', 'ci / build (x/y)', 'lint']],
  [{ jobs: ['*build*'] }, ['ci / build (x/y)']],
  [{ jobs: ['test', '!test (b)'] }, ['test (c)', 'test (a)']],
  [{ jobs: ['test (*)', '!*(a)'] }, ['test (b)', 'test (c)']],
  [{ jobs: ['!test*', '!ci / *'] }, ['lint']],
  [{ jobId: 2 }, ['test (c)']],
])('%j chooses %j', (selection, names) => {
  expect(selectJobs(JOBS, selection).chosen.map(({ name }) => name)).toEqual(names);
});
