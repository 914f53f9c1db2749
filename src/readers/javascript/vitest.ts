import { code } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest, lowCoverage, noTests } from './failed-test.js';
import { missingPackage } from './modules.js';

const HEADING = /^ ?FAIL {2}(?:.{1,60}? )??(\S{1,300}\.[cm]?[jt]sx?)(?: > (.*)| \[ .*)$/;
const RULER = /^⎯{3}/;

export const vitest: Reader = {
  name: 'vitest',
  title: 'Vitest',
  rules: [
    { cue: 'FAIL  ', pattern: HEADING, read: failure },
    { cue: '\n ❯ ', pattern: /^ ❯ (\S+\.(?:test|spec)\.\w+):\d+:\d+$/, read: annotated },
    { cue: ['⎯ Unhandled Rejection ⎯', '⎯ Uncaught Exception ⎯', '⎯ Unhandled Error ⎯'], read: unhandled },
    {
      // nyc and c8 print the same line.
      cue: 'ERROR: Coverage for ',
      pattern: /for (\w+) \(([\d.]+)%\) does not meet .{0,300}threshold \(([\d.]+)%/,
      read: ({ captures: [measure, actual, required] }) => ({
        ...lowCoverage(measure, actual, required),
        tool: 'istanbul',
      }),
    },
    { cue: 'No test files found, exiting with code 1', read: () => noTests('Vitest', 'include') },
    {
      cue: 'Cannot find dependency',
      pattern: /MISSING DEP.{1,30}dependency '([^']+)'/,
      read: ({ captures: [name] }) => missingPackage(name),
    },
    {
      cue: ['\nstderr | ', '\nstdout | '],
      harmless: (hit) => [hit.line, ...after(hit, 200, /^$/)],
    },
  ],
};

function failure(hit: Hit): Stated {
  const [path, name] = hit.captures;
  // Tests that failed with the same error share it, below the last of their names.
  const details = after(hit, 400, RULER).filter(({ body }) => !HEADING.test(body));
  const reproduce = `npx vitest run ${shellWord(path)}`;
  return failedTest({
    name: name || path,
    title: hit.line,
    details,
    places: [place(path)],
    reproduce,
    updateSnapshots: `${reproduce} -u`,
  });
}

/** The `github-actions` reporter on its own prints only an annotation, whose title the log leaves out. */
function annotated(hit: Hit): Stated | undefined {
  const above = before(hit, 60);
  const title = above.find(({ level, body }) => level === 'error' && /^\w*Error\b/.test(body));
  if (!title || hit.lines.some(({ body }) => RULER.test(body))) return undefined;
  const details = [...above.slice(0, above.indexOf(title) + 1).reverse(), hit.line];
  return failedTest({ name: hit.captures[0], title, details });
}

function unhandled(hit: Hit): Stated | undefined {
  const details = after(hit, 80, RULER);
  const [line] = details;
  if (!line) return undefined;
  const [path] = findFirst(details, /originated in "([^"]+)"/)?.captures ?? [];
  const finding = failedTest({
    name: path ?? 'Unhandled error',
    title: hit.line,
    details,
    places: [path ? place(path) : undefined],
  });
  if (finding.subtype !== 'test_error') return finding;
  return {
    ...finding,
    cause: `Nothing handled ${code(line.body, 240)} while ${path ? code(path) : 'the tests'} ran.`,
    fix: `Await or catch the work that ends in ${code(line.body, 80)}, so that it is over before its test is.`,
  };
}
