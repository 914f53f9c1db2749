import { commandLine } from '../../../base/shell.js';
import type { Surroundings } from '../../../model/finding.js';
import type { LogLine } from '../../../model/log.js';
import { relativePath } from '../../../model/paths.js';
import type { Place } from '../../../model/place.js';
import type { FailedTest } from '../../../readers/common/failures.js';
import { launched } from '../../../readers/common/invocation.js';
import { failedTest } from '../../../readers/javascript/failed-test.js';
import { ownFrames } from '../../../readers/javascript/stack.js';
import { findFirst, nonBlank, place } from '../../../readers/lines.js';
import { type Entry, JS_FILE } from './entry.js';

export function javascript(
  { name, owner, suite, writer, at }: Entry,
  report: readonly LogLine[],
  seen: Surroundings,
): FailedTest {
  const isLoad = JS_FILE.test(name) && [owner, suite].includes(name);
  // By default jest-junit names no file, but the test's own is the outermost in its stack.
  const named =
    [at?.path, owner, suite].find((each) => each && JS_FILE.test(each)) ?? ownFrames(report).at(-1)?.place.path;
  const path = named && (relativePath(named, seen.facts) ?? named);
  const tool = /jest|vitest|mocha|playwright|cypress/i.exec(writer)?.[0].toLowerCase();
  const program = tool === 'vitest' ? 'vitest run' : tool === 'jest' ? tool : undefined;
  const reproduce = program && commandLine(launched(program, 'npm', seen.step), path);
  const details = report.filter(({ body }) => !body.includes('● Test suite failed to run'));
  // The console leaves the type off a matcher's error.
  const matcher = findFirst(nonBlank(details).slice(0, 1), /^Error: (expect\(.*)/);
  const opening = matcher && { line: matcher.line, text: matcher.captures[0] };
  const file: Place | undefined = path ? place(path) : undefined;
  const told = { name, at: file, phase: isLoad ? ('load' as const) : undefined, title: seen.line, details, opening };
  return { ...failedTest({ ...told, reproduce, updateSnapshots: reproduce && `${reproduce} -u` }), tool };
}
