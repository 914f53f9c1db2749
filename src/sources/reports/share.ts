// Whose report it is, when it did not come with a job.
import type { Cause } from '../../model/cause.js';
import { baseName } from '../../model/paths.js';
import { pointersIn } from './pointers.js';
import type { TestReport } from './report.js';
import { namesTest } from './twins.js';

type Job = readonly Cause[];

/** The only failed job, or else the first whose log tells of one of its tests, or of its file. */
export function jobOfReport({ name, tests }: TestReport, jobs: readonly Job[]): number | undefined {
  if (jobs.length === 1) return 0;
  const tellsOfTest = (job: Job) =>
    job.some(({ failures }) => failures.some((failure) => tests.some((test) => namesTest(failure, test))));
  const points = (fits: (path: string) => boolean) => (job: Job) =>
    job.some(({ source }) => source && pointersIn(source.step, source.log.facts).paths.some(fits));
  const signs = [
    tellsOfTest,
    points((path) => `/${name}/`.includes(`/${path}/`)),
    points((path) => baseName(path) === baseName(name)),
  ];
  return signs.map((sign) => jobs.findIndex(sign)).find((at) => at >= 0);
}

/** Each failed job with its reports, and then the reports that are no job's. */
export function shareOut(
  reports: readonly TestReport[],
  all: readonly Job[],
): { causes: Job; reports: TestReport[] }[] {
  const jobs = all.filter((causes) => causes.length > 0);
  const owners = reports.map((report) => jobOfReport(report, jobs) ?? jobs.length);
  return [...jobs, []].map((causes, at) => ({ causes, reports: reports.filter((_, index) => owners[index] === at) }));
}
