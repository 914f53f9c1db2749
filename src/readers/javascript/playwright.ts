import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { spot } from '../common/findings.js';
import { knownException } from './exception.js';
import { failedTest, noTests, numberedCues } from './failed-test.js';

const HEADING = /^ {2}\d+\) ((?:\[[^\]]+\] › )?(\S{1,300}):(\d+):\d+ › (.{1,600}?))(?: ─+)?$/;
const END_OF_FAILURE = /^ {2}\d+\) \S|^ {2}\d+ (?:failed|flaky|passed)|^ {2}[✓✘]/;

export const playwright: Reader = {
  name: 'playwright',
  title: 'Playwright',
  rules: [
    { cue: numberedCues('  '), pattern: HEADING, read: (hit) => (isFlaky(hit) ? undefined : failure(hit)) },
    { cue: numberedCues('  '), pattern: HEADING, harmless: (hit) => (isFlaky(hit) ? [hit.line, ...report(hit)] : []) },
    { cue: "Executable doesn't exist at", pattern: /browserType\.launch/, read: noBrowser },
    {
      cue: 'Host system is missing dependencies',
      read: (hit) =>
        // `playwright install` prints the same box as a warning.
        findFirst(before(hit, 3), /validation warning/)
          ? undefined
          : {
              ...noBrowser(),
              subtype: 'system_library',
              cause: "The runner lacks system libraries that Playwright's browsers need.",
            },
    },
    {
      cue: 'config.webServer',
      pattern: /^Error: (?:Timed out waiting (\d+)ms|Process from)/,
      read: ({ captures: [limit] }) => ({
        subtype: limit ? 'test_timeout' : 'crash',
        strength: limit ? 'verdict' : 'symptom',
        cause: `The server in Playwright's \`webServer\` setting ${limit ? `did not answer within ${limit} ms` : 'exited before the tests began'}.`,
        fix: "Make sure that `webServer.command` starts in CI and listens at `webServer.url`. `stdout: 'pipe'` shows its output.",
      }),
    },
    { cue: '\n   at ', pattern: /^ {3}at (\S{1,300}\.[cm]?[jt]sx?):(\d+)$/, read: loadError },
    { cue: '\nError: No tests found', read: () => noTests('Playwright', 'testDir') },
  ],
};

function failure(hit: Hit): Stated {
  const [, path, line, name] = hit.captures;
  const block = report(hit);
  const launch = findFirst(block, /Executable doesn't exist at/);
  if (launch) return { ...noBrowser(), evidence: [launch.line, hit.line], block };

  const reproduce = `npx playwright test ${shellWord(`${path}:${line}`)}`;
  const finding = failedTest({
    name,
    title: hit.line,
    details: after(hit, block.length, /^\s+(?:Retry #\d|attachment #\d)/),
    places: [place(path, line)],
    reproduce,
    updateSnapshots: `${reproduce} --update-snapshots`,
  });
  const [locator] = findFirst(block, /^\s+(?:- )?waiting for ((?:locator|getBy|selector).*)/)?.captures ?? [];
  const waited = locator ? ` It was waiting for ${code(locator)}.` : '';
  return { ...finding, cause: finding.cause + waited, block: [hit.line, ...block] };
}

/** An error from before any test ran is its message, its place and the source there, with blank lines between. */
function loadError(hit: Hit): Stated | undefined {
  const said = before(hit, 12).slice(1);
  const gap = said.findIndex(({ body }) => body === '' || /^\s+\d+ \|/.test(body));
  const message = said.slice(0, gap < 0 ? undefined : gap).findLast(({ body }) => /^[A-Z]/.test(body));
  const source = after(hit, 10, /^(?![\s>]|$)/);
  if (!message || !findFirst(source, /^> +\d+ \|/)) return undefined;
  const at = place(hit.captures[0].replace(/^(?:\.\.\/)+/, ''), hit.captures[1]);
  return {
    subtype: 'test_error',
    strength: 'verdict',
    cause: `Playwright could not load the tests: ${sentence(message.body)}`,
    fix: `Correct the code at ${spot(at)}, until \`npx playwright test --list\` succeeds.`,
    ...knownException(message.body),
    evidence: [message, hit.line],
    block: [message, hit.line, ...source],
    places: [at],
  };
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

function noBrowser(): Stated {
  return {
    subtype: 'command_not_found',
    strength: 'verdict',
    cause: 'The browser build that this version of Playwright needs is not installed on the runner.',
    fix: "Run `npx playwright install --with-deps` before the tests. If browsers are cached, put Playwright's version in the cache key.",
  };
}
