import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import type { FailedTest } from '../common/failures.js';
import { lowCoverage } from '../common/gates.js';
import { after, before, place, valueIn } from '../lines.js';
import { harmless, rule, totals, type Hit, type Reader } from '../reader.js';
import { failedTest, localProgram, noTestFiles } from './failed-test.js';
import { missingPackage } from './modules.js';

const HEADING = /^ ?FAIL {2}(?:.{1,60}? )??(?<path>\S{1,300}\.[cm]?[jt]sx?)(?: > (?<name>.*)| \[ .*)$/;
const RULER = /^⎯{3}/;

export const vitest: Reader = {
  name: 'vitest',
  title: 'Vitest',
  rules: [
    rule('FAIL  ', HEADING, failure),
    totals(/^ +Tests {2}(\d+) failed/),
    rule(/^ ❯ (\S+\.(?:test|spec)\.\w+):\d+:\d+$/, annotated),
    rule(['⎯ Unhandled Rejection ⎯', '⎯ Uncaught Exception ⎯', '⎯ Unhandled Error ⎯'], unhandled),
    // nyc, c8 and Jest 30 print the same line.
    rule(
      /(?<by>ERROR|Jest): Coverage for (?<measure>\w+) \((?<actual>[\d.]+)%\) does not meet .{0,300}threshold \((?<required>[\d.]+)%/,
      (_, by, measure, actual, required) => ({
        ...lowCoverage(actual, required, `Coverage of ${measure}`),
        tool: by === 'Jest' ? 'jest' : 'istanbul',
      }),
    ),
    rule('No test files found, exiting with code 1', () => noTestFiles('Vitest', 'include')),
    rule('Cannot find dependency', /MISSING DEP.{1,30}dependency '([^']+)'/, (_, name) => missingPackage(name)),
    harmless(['\nstderr | ', '\nstdout | '], (hit) => [hit.line, ...after(hit, 200, /^$/)]),
  ],
};

function failure(hit: Hit, path: string, name: string): FailedTest {
  // Tests that failed with the same error share it, below the last of their names.
  const details = after(hit, 400, RULER).filter(({ body }) => !HEADING.test(body));
  const reproduce = rerun(hit, path);
  return failedTest({
    name: name || path,
    at: place(path),
    phase: name ? undefined : 'load',
    title: hit.line,
    details,
    reproduce,
    updateSnapshots: `${reproduce} -u`,
  });
}

/** The `github-actions` reporter on its own prints only an annotation, whose title the log leaves out. */
function annotated(hit: Hit, path: string): FailedTest | undefined {
  const above = before(hit, 60);
  const title = above.find(({ level, body }) => level === 'error' && /^\w*Error\b/.test(body));
  if (!title || hit.lines.some(({ body }) => RULER.test(body))) return undefined;
  const details = [...above.slice(0, above.indexOf(title) + 1).reverse(), hit.line];
  return failedTest({ name: path, at: place(path), title, details, reproduce: rerun(hit, path) });
}

function unhandled(hit: Hit): Finding | undefined {
  const details = after(hit, 80, RULER);
  if (details.length === 0) return undefined;
  const path = valueIn(details, /originated in "([^"]+)"/);
  const at = path ? place(path) : undefined;
  const name = path ?? 'Unhandled error';
  return failedTest({ name, at, phase: 'stray', title: hit.line, details, reproduce: rerun(hit, path) });
}

function rerun(hit: Hit, path: string | undefined): string {
  return commandLine(localProgram(hit, 'vitest run'), path);
}
