// Two months of a made-up repository's runs, with failures planted in known numbers.
import { aJob, aRun, type FakeJob, type FakeRun, type World } from './github/world.js';
import { runnerLog } from './logs.js';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export const RACE = 'tests/test_checkout.py::test_stock_is_reserved';
export const CLOCK = 'tests/test_session.py::test_token_expires';
export const REGRESSION = 'tests/test_cart.py::test_total_with_tax';

/** The log of a job that installs `packages`, and in which pytest then fails one test. */
export function pytestLog(test: string, comparison: string, packages = 'pytest-8.3.2'): string {
  const [file, name] = test.split('::');
  const output = [
    '=================================== FAILURES ===================================',
    `_________________________ ${name} _________________________`,
    '',
    `>       assert result == expected`,
    `E       assert ${comparison}`,
    '',
    `${file}:14: AssertionError`,
    '=========================== short test summary info ============================',
    `FAILED ${test} - assert ${comparison}`,
    '======================== 1 failed, 211 passed in 41.06s ========================',
  ];
  return runnerLog(installing(packages), { run: 'pytest', output: output.join('\n'), exitCode: 1 });
}

export function passingLog(packages = 'pytest-8.3.2'): string {
  return runnerLog(installing(packages), { run: 'pytest', output: '===== 212 passed in 40.11s =====' });
}

function installing(packages: string) {
  return { run: 'pip install -r requirements.txt', output: `Successfully installed ${packages}` };
}

export const LOGS = {
  race: pytestLog(RACE, '2 == 1'),
  clock: pytestLog(CLOCK, '3599 == 3600'),
  regression: pytestLog(REGRESSION, '118 == 120'),
  outage: runnerLog({
    run: 'npm ci',
    output: 'npm error code E503\nnpm error 503 Service Unavailable - GET https://registry.npmjs.org/left-pad',
    exitCode: 1,
  }),
  typeError: runnerLog({
    run: 'npx tsc',
    output: "web/cart.ts(8,3): error TS2304: Cannot find name 'coupon'.",
    exitCode: 2,
  }),
};

/** Builds runs that ended before `now`. */
export function runsBefore(now: number) {
  let id = 100;
  /** An attempt for each log, of one job that takes `minutes`. `true` is a pass, and `undefined` a log that has expired. */
  return function run(
    daysAgo: number,
    logs: readonly (string | true | undefined)[],
    { minutes = 5, job, ...overrides }: Partial<FakeRun> & { minutes?: number; job?: Partial<FakeJob> } = {},
  ): FakeRun[] {
    const created = now - daysAgo * DAY;
    const shared = { id: ++id, headSha: String(id).padStart(40, '0'), headBranch: 'main' };
    return logs.map((log, index) => {
      const conclusion = log === true ? 'success' : 'failure';
      // The stand-in starts each attempt an hour after the last.
      const ended = new Date(created + (index * 60 + minutes) * MINUTE).toISOString();
      const jobs = [aJob({ conclusion, log: log === true ? passingLog() : log, completedAt: ended, ...job })];
      const times = { createdAt: new Date(created).toISOString(), updatedAt: ended };
      return aRun({ ...shared, ...times, attempt: index + 1, conclusion, jobs, ...overrides });
    });
  };
}

export function simulatedMonth(now: number): Partial<World> {
  const run = runsBefore(now);
  const proposed = (day: number) => ({ event: 'pull_request', headBranch: `change-${day}` });
  const fork = { event: 'pull_request', headRepository: 'stranger/shop' };
  const web = { minutes: 2, job: { name: 'web' } };
  const isBroken = (day: number) => day <= 12 && day > 10;
  const runs = [
    // Four pushes a day. For two days they meet a regression, which one person re-runs in vain.
    ...Array.from({ length: 236 }, (_, index) => (index + 1) / 4).map((day) =>
      run(day, day === 12 ? [LOGS.regression, LOGS.regression] : [isBroken(day) ? LOGS.regression : true]),
    ),
    // The same head passes once the base is mended, and a fork's passes on a re-run. Neither makes it flaky.
    run(10.6, [LOGS.regression], { ...proposed(10), headSha: 'b'.repeat(40) }),
    run(9.9, [true], { ...proposed(10), headSha: 'b'.repeat(40) }),
    run(8.1, [LOGS.regression, true], fork),

    // One test flakes in 12 runs: nine are re-run, one twice, and two have another run. A thirteenth is left red.
    ...[1, 2, 2.1, 4, 6, 7, 15, 19, 26].map((day) =>
      run(day + 0.1, [LOGS.race, true], { ...proposed(day), minutes: 9 }),
    ),
    run(5.1, [LOGS.race, LOGS.race, true], { ...proposed(5), minutes: 9 }),
    ...[3, 22].flatMap((day) => {
      const commit = { headBranch: `change-${day}`, headSha: String(day).padEnd(40, 'c'), minutes: 9 };
      return [run(day + 0.2, [LOGS.race], commit), run(day + 0.1, [true], { ...commit, event: 'workflow_dispatch' })];
    }),
    run(14.1, [LOGS.race], { ...proposed(14), minutes: 9 }),
    ...[0.3, 2.3, 6.3, 9.3].map((day) => run(day, [LOGS.clock, true], proposed(day))),

    // An outage of one afternoon fails six runs, of which four are re-run.
    ...[0, 1, 2, 3, 4, 5].map((nth) =>
      run(20.1 + nth / 100, nth < 4 ? [LOGS.outage, true] : [LOGS.outage], { ...proposed(nth), ...web }),
    ),
    run(28.1, [undefined], proposed(28)),
    run(16.1, [true], { ...proposed(16), conclusion: 'cancelled', job: { conclusion: 'cancelled' } }),

    // The month before.
    ...[35, 44, 50].map((day) => run(day + 0.1, [LOGS.race, true], { ...proposed(day), minutes: 9 })),
    ...[40, 41, 42].map((day) => run(day + 0.1, [LOGS.typeError], { ...proposed(day), ...web })),
  ];
  const owners = 'tests/test_checkout.py @acme/payments\ntests/test_session.py @acme/accounts\n';
  return { runs: runs.flat(), files: { main: { '.github/CODEOWNERS': owners } } };
}
