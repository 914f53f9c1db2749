import { commandLine } from '../../base/shell.js';
import type { FailureText } from '../../model/facts/test.js';
import type { Place } from '../../model/place.js';
import { comparisonIn, testFailed, type FailedTest } from '../common/failures.js';
import { after, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

export function swiftFailure(message: string): FailureText {
  if (/Asynchronous wait failed|Time limit was exceeded/.test(message)) return { ending: 'test_timeout', message };
  if (/[Cc]aught error|threw error/.test(message)) return { ending: 'test_error', thrown: { message, frames: [] } };
  const comparison = comparisonIn(message, /\("(?<actual>.*?)"\) is not equal to \("(?<expected>.*?)"\)/);
  return { ending: /Snapshot .{0,200}does not match/.test(message) ? 'snapshot' : 'assertion', message, comparison };
}

function failed(hit: Hit, test: string, message: string, at: Place | undefined): FailedTest {
  const isPackage = hit.step.script.some((text) => text.includes('swift test'));
  const reproduce = isPackage ? commandLine('swift test --filter', test.replace(/\(.*/, '')) : undefined;
  return testFailed(hit, test, { ...swiftFailure(message), places: [at], reproduce });
}

export const xctest: Reader = {
  name: 'xctest',
  title: 'XCTest and Swift Testing',
  rules: [
    rule(
      /^(?<path>\S.{0,400}?\.(?:swift|mm?)):(?<line>\d+): error: (?:-\[(?:\w+\.)?(?<appleSuite>\w+) (?<appleName>[^\]]+)\]|(?<suite>\w+)\.(?<name>\w+)) : (?<message>.+)/,
      (hit, path, line, appleSuite, appleName, suite, name, message) =>
        failed(hit, `${appleSuite || suite}.${appleName || name}`, message, place(path, line)),
    ),
    // xcpretty and xcbeautify.
    rule(
      [', XCTAssert', ', failed', ', Asynchronous wait failed', ', expected to '],
      /^.{0,20}?[✗✖] (?<test>\w+), (?<message>.+)/,
      (hit, test, message) => {
        const summary = hit.lines.findIndex(({ body }, index) => index > hit.index && body.includes(`  ${test}, `));
        const where =
          summary < 0
            ? undefined
            : findFirst(after({ lines: hit.lines, index: summary }, 3), /^ +(?<path>\/.{1,400}?):(?<line>\d+)$/);
        return {
          ...failed(hit, test, message, where && place(where.captures[0], where.captures[1])),
          evidence: [hit.line, where?.line],
        };
      },
    ),
    rule(
      /Test (?<test>.{1,300}?) recorded an issue .{0,300}?at (?<path>\S+\.swift):(?<line>\d+):(?<column>\d+): (?<message>.+)/,
      (hit, test, path, line, column, message) => ({
        ...failed(hit, test, message, place(path, line, column)),
        tool: 'swift-testing',
      }),
    ),
    // With parallel testing, xcodebuild keeps the messages for the result bundle.
    rule(/^Test [Cc]ase '([^']+)' failed on '/, (hit, test) => testFailed(hit, test, { withheldBy: 'xcodebuild' })),
  ],
};
