import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';

function failure(test: string, message: string, where: Place | undefined): Stated {
  const [actual, expected] = capture(/\("(.*?)"\) is not equal to \("(.*?)"\)/, message) ?? [];
  const common = {
    strength: 'verdict',
    test,
    cause: `${code(test)} failed: ${sentence(message)}`,
    places: [where],
  } as const;
  if (/Asynchronous wait failed|Time limit was exceeded/.test(message)) {
    return { ...common, subtype: 'test_timeout', fix: `Find why what ${code(test)} waits for never happens.` };
  }
  if (/[Cc]aught error|threw error/.test(message)) {
    return { ...common, subtype: 'test_error', fix: `Fix what throws that error, then run ${code(test)} again.` };
  }
  return {
    ...common,
    subtype: /Snapshot .{0,200}does not match/.test(message) ? 'snapshot' : 'assertion',
    fix: `Fix the code that ${code(test)} checks. If the new behaviour is intended, update what the test expects.`,
    expected,
    actual,
  };
}

export const xctest: Reader = {
  name: 'xctest',
  title: 'XCTest and Swift Testing',
  rules: [
    {
      cue: ': error: ',
      pattern: /^(\S.{0,400}?\.(?:swift|mm?)):(\d+): error: (?:-\[(?:\w+\.)?(\w+) ([^\]]+)\]|(\w+)\.(\w+)) : (.+)/,
      read: ({ captures: [path, line, appleSuite, appleName, suite, name, message] }) =>
        failure(`${appleSuite || suite}.${appleName || name}`, message, place(path, line)),
    },
    {
      // xcpretty and xcbeautify.
      cue: [', XCTAssert', ', failed', ', Asynchronous wait failed', ', expected to '],
      pattern: /^.{0,20}?[✗✖] (\w+), (.+)/,
      read(hit) {
        const [test, message] = hit.captures;
        const summary = hit.lines.findIndex(({ body }, index) => index > hit.index && body.includes(`  ${test}, `));
        const where =
          summary < 0
            ? undefined
            : findFirst(after({ lines: hit.lines, index: summary }, 3), /^ +(\/.{1,400}?):(\d+)$/);
        return {
          ...failure(test, message, where && place(where.captures[0], where.captures[1])),
          evidence: [hit.line, where?.line],
        };
      },
    },
    {
      cue: ' recorded an issue ',
      pattern: /Test (.{1,300}?) recorded an issue .{0,300}?at (\S+\.swift):(\d+):(\d+): (.+)/,
      read: ({ captures: [test, path, line, column, message] }) => ({
        ...failure(test, message, place(path, line, column)),
        tool: 'swift-testing',
      }),
    },
    {
      // With parallel testing, xcodebuild keeps the messages for the result bundle.
      cue: "' failed on '",
      pattern: /^Test [Cc]ase '([^']+)' failed on '/,
      read: ({ captures: [test] }) => ({
        subtype: 'assertion',
        strength: 'verdict',
        test,
        cause: `${code(test)} failed. xcodebuild wrote its message only to the result bundle.`,
        fix: `Run ${code(test)} in Xcode, or upload the \`.xcresult\` bundle to read why it failed.`,
      }),
    },
  ],
};
