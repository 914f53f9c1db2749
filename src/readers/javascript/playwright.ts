import { commandLine } from '../../base/shell.js';
import type { TestId } from '../../model/facts/test.js';
import type { Finding, Stated } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { after, before, findFirst, place, valueIn } from '../lines.js';
import { harmless, retried, rule, totals, type Hit, type Reader } from '../reader.js';
import { failedTest, localProgram, noTestFiles, numberedCues } from './failed-test.js';

const HEADING =
  /^ {2}\d+\) (?<whole>(?:\[[^\]]+\] › )?(?<path>\S{1,300}):(?<line>\d+):\d+ › (?<name>.{1,600}?))(?: ─+)?$/;
const END_OF_FAILURE = /^ {2}\d+\) \S|^ {2}\d+ (?:failed|flaky|passed)|^ {2}[✓✘]/;

export const playwright: Reader = {
  name: 'playwright',
  title: 'Playwright',
  rules: [
    rule(numberedCues('  '), HEADING, (hit) => (isFlaky(hit) ? undefined : failure(hit))),
    harmless(numberedCues('  '), HEADING, (hit) => (isFlaky(hit) ? [hit.line, ...report(hit)] : [])),
    retried(numberedCues('  '), HEADING, (hit) => (isFlaky(hit) ? [testOf(hit)] : [])),
    totals(/^ {2}(\d+) failed$/),
    rule("Executable doesn't exist at", /browserType\.launch/, noBrowser),
    rule('Host system is missing dependencies', (hit) =>
      // `playwright install` prints the same box as a warning.
      findFirst(before(hit, 3), /validation warning/)
        ? undefined
        : {
            ...noBrowser(hit),
            subtype: 'system_library',
            cause: "The runner lacks system libraries that Playwright's browsers need.",
          },
    ),
    rule('config.webServer', /^Error: (?:Timed out waiting (\d+)ms|Process from)/, (_, limit) => ({
      subtype: limit ? 'test_timeout' : 'crash',
      strength: limit ? 'verdict' : 'symptom',
      cause: `The server in Playwright's \`webServer\` setting ${limit ? `did not answer within ${limit} ms` : 'exited before the tests began'}.`,
      next: "Make sure that `webServer.command` starts in CI and listens at `webServer.url`. `stdout: 'pipe'` shows its output.",
    })),
    rule('\n   at ', /^ {3}at (?<path>\S{1,300}\.[cm]?[jt]sx?):(?<line>\d+)$/, loadError),
    rule('\nError: No tests found', () => noTestFiles('Playwright', 'testDir')),
  ],
};

function testOf({ captures: [, path, line, name], line: title }: Hit): TestId {
  return failedTest({ name, at: place(path, line), title, details: [] }).test;
}

function failure(hit: Hit): Finding {
  const [, path, line, name] = hit.captures;
  const block = report(hit);
  const reproduce = commandLine(localProgram(hit, 'playwright test'), `${path}:${line}`);
  const finding = failedTest({
    name,
    at: place(path, line),
    title: hit.line,
    details: after(hit, block.length, /^\s+(?:Retry #\d|attachment #\d)/),
    reproduce,
    updateSnapshots: `${reproduce} --update-snapshots`,
  });
  const launch = findFirst(block, /Executable doesn't exist at/)?.line;
  return {
    ...finding,
    ...(launch && { because: noBrowser({ ...hit, line: launch }), evidence: [launch, hit.line] }),
    awaited: valueIn(block, /^\s+(?:- )?waiting for ((?:locator|getBy|selector).*)/),
    block: [hit.line, ...block],
  };
}

/** An error from before any test ran is its message, its place and the source there, with blank lines between. */
function loadError(hit: Hit): Finding | undefined {
  const said = before(hit, 12).slice(1);
  const gap = said.findIndex(({ body }) => body === '' || /^\s+\d+ \|/.test(body));
  const message = said.slice(0, gap < 0 ? undefined : gap).findLast(({ body }) => /^[A-Z]/.test(body));
  const source = after(hit, 10, /^(?![\s>]|$)/);
  if (!message || !findFirst(source, /^> +\d+ \|/)) return undefined;
  const at = place(hit.captures[0].replace(/^(?:\.\.\/)+/, ''), hit.captures[1]);
  const details = [...said.slice(0, said.indexOf(message) + 1).reverse(), hit.line, ...source];
  const reproduce = localProgram(hit, 'playwright test --list');
  return { ...failedTest({ name: at.path, at, phase: 'load', title: hit.line, details, reproduce }), block: details };
}

function report(hit: Hit): LogLine[] {
  return after(hit, 500, END_OF_FAILURE);
}

/** Whether the closing summary lists the test as one that passed on a retry. */
function isFlaky(hit: Hit): boolean {
  const index = hit.lines.findLastIndex(({ body }) => /^ {2}\d+ flaky$/.test(body));
  const flaky = index > hit.index ? after({ lines: hit.lines, index }, 200, /^(?! {4})/) : [];
  return flaky.some(({ body }) => `${body.trim()} `.startsWith(`${hit.captures[0]} `));
}

function noBrowser(hit: Hit): Stated {
  const install = `\`${localProgram(hit, 'playwright install --with-deps')}\``;
  const [, browser = 'browser', build] =
    /ms-playwright[\\/](?<browser>[a-z_]+)-(?<build>\d+)/.exec(hit.line.body) ?? [];
  const installed = hit.facts.packages.get(`ms-playwright/${browser}`);
  const needed = build ? `build ${build} of \`${browser}\`` : 'a browser build';
  return {
    subtype: 'command_not_found',
    subjects: ['playwright'],
    cause: `This version of Playwright needs ${needed}, ${installed ? `but the job installed build ${installed}` : 'which is not installed on the runner'}.`,
    fix: installed
      ? `Install the browsers with ${install}, so that the same version of Playwright installs and uses them.`
      : `Run ${install} before the tests. If browsers are cached, put Playwright's version in the cache key.`,
  };
}
