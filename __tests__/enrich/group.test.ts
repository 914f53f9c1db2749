import { expect, test } from '@jest/globals';
import { group } from '../../src/enrich/group.js';
import { fingerprintOf } from '../../src/model/identity.js';
import { toAnalysis } from '../../src/present/analysis.js';
import { diagnoseText, runnerLog } from '../support/logs.js';
import { BROKEN_BUILD, BROKEN_TEST, diagnosed, toyReader } from '../support/runs.js';

const printOf = async (lines: string | string[]) => fingerprintOf((await diagnosed('test', lines)).failures);
const jobNames = (causes: ReturnType<typeof group>) =>
  causes.map(toAnalysis).map((analysis) => analysis.metadata?.jobs?.map(({ name }) => name));

test.each<[string, string | string[], string | string[]]>([
  ['times', 'toy timeout at 2026-03-10T12:00:01Z after 30.2s', 'toy timeout at 2026-04-11T09:10:11Z after 900ms'],
  ['ids', 'toy crash in 9f8e7d6c5b4a at 0x7ffde1', 'toy crash in 0a1b2c3d4e5f at 0x55aa00'],
  ['ports', 'toy connection refused by 127.0.0.1:41234', 'toy connection refused by 127.0.0.1:55555'],
  ['temporary paths', 'toy crash reading /tmp/tmpab_x/data', 'toy crash reading C:\\Users\\me\\Temp\\tmpq9\\other'],
  ['systems', 'toy compile (src/a.c:3) ./cc failed on linux', 'toy compile (src\\a.c:3) cc.exe failed on windows'],
  ['workspaces', 'toy compile (/home/runner/work/r/r/a.c:3) bad', 'toy compile (D:\\a\\r\\r\\a.c:3) bad'],
  ['line numbers', 'toy compile (src/a.c:3) bad', 'toy compile (src/a.c:30) bad'],
  ['order', ['toy lint (a.c:1) no', 'toy lint (b.c:1) no'], ['toy lint (b.c:1) no', 'toy lint (a.c:1) no']],
])('the fingerprint ignores %s', async (_what, one, other) => {
  expect(await printOf(one)).toBe(await printOf(other));
});

test.each<[string, string | string[], string | string[]]>([
  ['tests', 'toy assertion [test_1] no', 'toy assertion [test_2] no'],
  ['errors of one test', 'toy assertion [a] wrong total', 'toy assertion [a] wrong currency'],
  ['files', 'toy compile (web/index.ts:1) bad', 'toy compile (api/index.ts:1) bad'],
  ['scoped packages', 'toy module_not_found no @aws/core', 'toy module_not_found no @azure/core'],
  ['versions', 'toy version_not_available left-pad@1.0.0', 'toy version_not_available left-pad@2.0.0'],
  ['error codes', 'toy type_check TS2322', 'toy type_check TS2345'],
  ['services', 'toy connection refused by 127.0.0.1:5432', 'toy connection refused by 127.0.0.1:6379'],
  ['refusals', 'toy api_error the upload got status 409', 'toy api_error the upload got status 422'],
  ['routes under test', 'toy assertion [/v1/users] no', 'toy assertion [/v2/users] no'],
  ['hosts', 'toy dns no https://a.example/simple', 'toy dns no https://b.example/simple'],
])('the fingerprint tells %s apart', async (_what, one, other) => {
  expect(await printOf(one)).not.toBe(await printOf(other));
});

const LINUX = '/home/runner/work/shop/shop/';
const WINDOWS = 'D:\\a\\shop\\shop\\';
const python = (error: string) => `Traceback (most recent call last):\n  File "app.py", line 4, in <module>\n${error}`;
const javac = (root: string, symbol: string) =>
  `[ERROR] ${root}src/A.java:[4,2] cannot find symbol\n  symbol:   variable ${symbol}\n  location: class A`;

async function countCauses(outputs: readonly string[]): Promise<number> {
  const logs = outputs.map((output) => diagnoseText(runnerLog({ run: 'make', output, exitCode: 1 })));
  return group((await Promise.all(logs)).flat()).length;
}

test.each([
  [
    `${LINUX}src/a.cpp:4:10: error: ‘class Cart’ has no member named ‘sum’; did you mean ‘sun’?`,
    "/Users/runner/work/shop/shop/src/a.cpp:4:10: error: no member named 'sum' in 'Cart'",
    `${WINDOWS}src\\a.cpp(4,10): error C2039: 'sum': is not a member of 'Cart' [${WINDOWS}build\\a.vcxproj]`,
  ],
  [
    'sh: 1: jest: not found',
    'sh: jest: command not found',
    "'jest' is not recognized as an internal or external command,\noperable program or batch file.",
  ],
  [
    python("FileNotFoundError: [Errno 2] No such file or directory: 'data/a.csv'"),
    python("FileNotFoundError: [WinError 2] The system cannot find the file specified: 'data\\\\a.csv'"),
  ],
  [
    `${LINUX}A.cs(4,2): error CS0103: The name 'x' does not exist [${LINUX}A.csproj::TargetFramework=net8.0]`,
    `${WINDOWS}A.cs(4,2): error CS0103: The name 'x' does not exist [${WINDOWS}A.csproj::TargetFramework=net48]`,
  ],
  [javac(LINUX, 'total'), javac('/D:/a/shop/shop/', 'total')],
])('one cause in the words of each system: %j', async (...outputs) => {
  expect(await countCauses(outputs)).toBe(1);
});

test.each([
  [javac(LINUX, 'total'), javac(LINUX, 'price')],
  ['sh: 1: jest: not found', 'sh: 1: tsc: not found'],
  ['jest', 'tsc'].map((name) => `the launcher gave up on ${name}, command not found here`),
  ['char*', 'Cart*'].map((type) => `src/a.cpp:4:10: error: invalid conversion from 'int' to '${type}'`),
])('two causes in nearly the same words: %j', async (...outputs) => {
  expect(await countCauses(outputs)).toBe(2);
});

test('silent failures of different steps are different causes', async () => {
  const inStep = (script: string) =>
    printOf([`##[group]Run ${script}`, `\x1b[36;1m${script}\x1b[0m`, 'shell: /usr/bin/bash -e {0}', '##[endgroup]']);
  expect(await inStep('./lint.sh')).not.toBe(await inStep('./deploy.sh'));
});

test('merges equal causes, and keeps different ones apart', async () => {
  const causes = group([
    await diagnosed('test (a)', BROKEN_TEST),
    await diagnosed('build', BROKEN_BUILD),
    await diagnosed('test (b)', BROKEN_TEST),
  ]);
  expect(jobNames(causes)).toEqual([['test (a)', 'test (b)'], ['build']]);
  expect(causes[0].fingerprint).toMatch(/^[a-f\d]{16}$/);
});

async function failing(name: string, ...tests: string[]) {
  const output = tests.map((test) => `toy assertion [${test}] the ${test} is '${test}'`).join('\n');
  const causes = await diagnoseText(runnerLog({ run: 'make', output, exitCode: 1 }), { projectRules: toyReader });
  return causes.map((cause) => ({ ...cause, jobs: [{ name }] }));
}

test("a job that fails its neighbours' test and one more has their cause, and another", async () => {
  const causes = group([...(await failing('linux', 'total')), ...(await failing('windows', 'total', 'paths'))]);
  expect(jobNames(causes)).toEqual([['linux', 'windows'], ['windows']]);
  expect(causes.map((cause) => toAnalysis(cause).metadata?.failed_tests)).toEqual([['total'], ['paths']]);
});

test('folds a gate into the job that it names, and a cancelled leg into its own matrix', async () => {
  const causes = group([
    await diagnosed('all green', 'toy upstream_job_failed build did not succeed'),
    await diagnosed('test (b)', 'toy cancelled stopped'),
    await diagnosed('test (a)', BROKEN_TEST),
    await diagnosed('build', BROKEN_BUILD),
  ]);
  expect(jobNames(causes)).toEqual([
    ['test (a)', 'test (b)'],
    ['build', 'all green'],
  ]);
  expect(causes.map(toAnalysis).map((analysis) => analysis.contributing_factors)).toEqual([
    ['Fail-fast then cancelled 1 other leg of the matrix.'],
    ['`all green` only passed this failure on.'],
  ]);
});

test('keeps a gate or a cancelled job that no cause explains', async () => {
  const gate = await diagnosed('all green', 'toy upstream_job_failed a job did not succeed');
  expect(jobNames(group([gate]))).toEqual([['all green']]);
  const unrelated = [await diagnosed('build', BROKEN_BUILD), await diagnosed('docs', 'toy cancelled stopped')];
  expect(jobNames(group(unrelated))).toEqual([['build'], ['docs']]);
});
