import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { act, actOnStream, failedJobs } from './action.js';
import { largeChange } from './change.js';
import {
  chatter,
  failedStep,
  failedTests,
  lines,
  madeUnique,
  MB,
  repeated,
  typical,
  withoutMarkers,
  word,
  type Pieces,
} from './logs.js';
import { analyze, costOf, floor, race, xmlFloor, type Work } from './measure.js';
import { trends } from './trends.js';

export interface Bench {
  logs: Buffer[];
  scratch: string;
  rounds: number;
}

export interface Row {
  work: string;
  result: string;
  target?: string;
  met?: boolean;
}

const PIP_ERRORS = [
  'ERROR: Could not find a version that satisfies the requirement needle==1.0 (from versions: 2.0)',
  'ERROR: No matching distribution found for needle==1.0',
];

export const CASES = { throughput, memory, scaling, startup, jobs, load, tree, change, extremes, reports, trends };

async function* throughput(bench: Bench): AsyncGenerator<Row> {
  const text = Buffer.concat(bench.logs);
  yield await againstFloor('200 MB of logs, end to end', repeated(text, 200 * MB), bench, 2);
  yield await againstFloor(
    'The same as one failed step',
    failedStep(repeated(withoutMarkers(text), 200 * MB)),
    bench,
    2,
  );
  const unique = failedStep(madeUnique(withoutMarkers(text), 100 * MB));
  yield await againstFloor('100 MB of unique lines as one failed step', unique, bench, 1);
}

async function* memory({ logs, scratch }: Bench): AsyncGenerator<Row> {
  async function row(work: string, log: () => Pieces, wanted = ''): Promise<Row> {
    let cause = '';
    const run: Work = async (env) => (cause = await actOnStream(log, { env, scratch }));
    const { peakMb, cpuMs } = await costOf(run, scratch);
    const isFound = cause.includes(wanted);
    const result = `${peakMb.toFixed(0)} MB, ${cpuMs.toFixed(0)} ms${isFound ? '' : ', cause missed'}`;
    return { work, result, target: '250 MB', met: peakMb <= 250 && isFound };
  }
  const text = withoutMarkers(Buffer.concat(logs));
  yield await row('1 GB of logs as one step, through the action', () => failedStep(repeated(text, 1024 * MB)));
  const cause = lines(2, (index) => PIP_ERRORS[index] ?? '');
  const noise = chatter(20_000);
  for (const [place, before] of Object.entries({ start: 0, middle: 512, end: 1024 })) {
    const log = () => failedStep(repeated(noise, before * MB), [cause], repeated(noise, (1024 - before) * MB));
    yield await row(`1 GB with the cause at its ${place}`, log, 'needle');
  }
}

async function* scaling(bench: Bench): AsyncGenerator<Row> {
  const { logs, scratch } = bench;
  const text = withoutMarkers(Buffer.concat(logs));
  const onStep = async (size: number, output: Pieces) => analyze(await save(failedStep(output), bench, `${size}.log`));
  const scales: [string, number, (size: number) => Work | Promise<Work>][] = [
    ['MB', 20, (size) => onStep(size, repeated(text, size * MB))],
    ['short lines', 1_000_000, (size) => onStep(size, repeated(Buffer.from('.\n'.repeat(MB)), size * 2))],
    ['errors', 10_000, (size) => onStep(size, [typeErrors(size)])],
    ['jobs', 5, (size) => (env) => act(failedJobs(typical(logs, 5), size), { env, scratch })],
  ];
  for (const [unit, size, workOf] of scales) {
    const [large, small] = [await workOf(size * 10), await workOf(size)];
    yield ratio(`${size * 10} ${unit} against ${size}`, await race(large, small, bench.rounds, scratch), 10);
  }
}

async function* startup(bench: Bench): AsyncGenerator<Row> {
  const times: number[] = [];
  for (const log of typical(bench.logs, 9))
    times.push((await costOf(analyze(await save([log], bench)), bench.scratch)).cpuMs);
  const median = times.sort((a, b) => a - b)[times.length >> 1] ?? 0;
  yield { work: 'A 100 KB log on the command line', result: `${median.toFixed(0)} ms` };
}

async function* jobs({ logs, scratch, rounds }: Bench): AsyncGenerator<Row> {
  const run: Work = (env) => act(failedJobs(typical(logs, 50), 50), { env, scratch, latencyMs: 100 });
  let best = Infinity;
  for (let round = 0; round < rounds; round++) best = Math.min(best, (await costOf(run, scratch)).wallMs);
  const result = `${(best / 1000).toFixed(1)} s elapsed`;
  yield { work: '50 failed jobs, 100 ms a request, with publishing', result, target: '5 s', met: best < 5000 };
}

async function* load({ logs, scratch }: Bench): AsyncGenerator<Row> {
  async function run(jobLogs: Buffer[]) {
    let cause = '';
    const work: Work = async (env) => (cause = await act(failedJobs(jobLogs, 50), { env, scratch }));
    const { cpuMs, peakMb } = await costOf(work, scratch);
    return { cause, cpuMs, peakMb, result: `${peakMb.toFixed(0)} MB, ${cpuMs.toFixed(0)} ms` };
  }
  const tests = await run([Buffer.concat([...failedStep([failedTests(50_000)])])]);
  const isCounted = /\b(?:50,?000|49,?999)\b/.test(tests.cause);
  yield {
    work: '50 jobs of 50,000 failed tests',
    result: `${tests.result}${isCounted ? '' : ', miscounted'}`,
    target: '15 s, 250 MB',
    met: tests.cpuMs <= 15_000 && tests.peakMb <= 250 && isCounted,
  };
  const text = Buffer.concat([...repeated(withoutMarkers(Buffer.concat(logs)), 40 * MB)]);
  const part = (index: number) => text.subarray(index * 4 * MB, (index + 1) * 4 * MB);
  const large = await run(Array.from({ length: 10 }, (_, index) => Buffer.concat([...failedStep([part(index)])])));
  yield { work: '50 logs of 4 MB', result: large.result, target: '250 MB', met: large.peakMb <= 250 };
}

async function* tree({ scratch }: Bench): AsyncGenerator<Row> {
  const pathOf = (index: number) => `packages/${word(index % 500)}/src/${word(index % 37)}/${word(index)}.ts`;
  const files = Object.fromEntries(Array.from({ length: 100_000 }, (_, index) => [pathOf(index), 'export {};\n']));
  const jobLogs = Array.from({ length: 50 }, (_, job) => {
    const error = `${pathOf(job)}(1,1): error TS2304: Cannot find name '${word(job)}'.`;
    return Buffer.concat([...failedStep([lines(1, () => error)])]);
  });
  const changed = { [pathOf(0)]: '@@ -1 +1 @@\n-export const a = 1;\n+export {};' };
  const work: Work = (env) => act(failedJobs(jobLogs, 50), { env, scratch, files, changed });
  const { cpuMs, peakMb } = await costOf(work, scratch);
  const result = `${peakMb.toFixed(0)} MB, ${cpuMs.toFixed(0)} ms`;
  yield { work: '50 causes in a tree of 100,000 files', result, target: '250 MB', met: peakMb <= 250 };
}

async function* change({ scratch, rounds }: Bench): AsyncGenerator<Row> {
  const { log, repo, diff } = await largeChange(scratch, 3000);
  const plain = analyze(log, '--repo', repo);
  const [cpuMs, without] = await race(analyze(log, '--repo', repo, '--diff', diff), plain, rounds, scratch);
  const result = `${(cpuMs - without).toFixed(0)} ms more`;
  yield {
    work: 'Suspects for six tests in a change of 3,000 files',
    result,
    target: '2 s',
    met: cpuMs - without <= 2000,
  };
}

async function* extremes(bench: Bench): AsyncGenerator<Row> {
  const longLines = lines(20, (index) => `error ${index}: ${'var a=b.c(d);'.repeat((5 * MB) / 13)}`);
  const outputs = { '20 lines of 5 MB': longLines, '100,000 different errors': typeErrors(100_000) };
  for (const [work, output] of Object.entries(outputs)) {
    const { cpuMs, peakMb } = await costOf(analyze(await save(failedStep([output]), bench)), bench.scratch);
    yield { work, result: `${peakMb.toFixed(0)} MB, ${cpuMs.toFixed(0)} ms` };
  }
}

async function* reports(bench: Bench): AsyncGenerator<Row> {
  const failure = '<failure message="expected:&lt;6&gt; but was:&lt;5&gt;" type="java.lang.AssertionError"/>';
  const cases = lines(500_000, (index) => {
    const names = `name="keepsItsTotalWhen${word(index)}" classname="com.example.shop.checkout.${word(index >> 6)}Test"`;
    const output = `<system-out>Opened a cart, and closed it</system-out>`;
    return `    <testcase ${names} time="0.012">${index % 10_000 === 0 ? failure : ''}${output}</testcase>`.padEnd(209);
  });
  const file = await save([Buffer.from('<testsuite>\n'), cases, Buffer.from('</testsuite>\n')], bench, 'junit.xml');
  const work = 'A 100 MB report of 500,000 tests';
  yield ratio(
    `${work}, against the bare parser`,
    await race(analyze(file), xmlFloor(file), bench.rounds, bench.scratch),
    1.5,
  );
  const { peakMb } = await costOf(analyze(file), bench.scratch);
  yield { work, result: `${peakMb.toFixed(0)} MB`, target: '250 MB', met: peakMb <= 250 };
}

function typeErrors(count: number): Buffer {
  return lines(count, (index) => `src/${word(index)}.ts(1,1): error TS2304: Cannot find name '${word(index)}'.`);
}

async function save(log: Pieces, { scratch }: Bench, name = 'job.log'): Promise<string> {
  await writeFile(join(scratch, name), log);
  return join(scratch, name);
}

async function againstFloor(work: string, log: Pieces, bench: Bench, limit: number): Promise<Row> {
  const file = await save(log, bench);
  return ratio(
    `${work}, against the floor`,
    await race(analyze(file), floor(file), bench.rounds, bench.scratch),
    limit,
  );
}

function ratio(work: string, [cpuMs, floorMs]: [number, number], limit: number): Row {
  const result = `${(cpuMs / floorMs).toFixed(2)}× (${cpuMs.toFixed(0)} ms, ${floorMs.toFixed(0)} ms)`;
  return { work, result, target: `${limit}×`, met: cpuMs <= floorMs * limit };
}
