import { checker, messageRule } from '../common/checker.js';
import { badChecksum } from '../common/dependencies.js';
import { framesIn, testFailed } from '../common/failures.js';
import { builtBy } from '../common/invocation.js';
import { after } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const zig: Reader = {
  name: 'zig',
  title: 'Zig',
  rules: [
    messageRule(/^(?<path>\S+\.(?:zig|zon)):(?<line>\d+):(?<column>\d+): error: (?<message>.+)/, (hit, said) =>
      said.message.startsWith('hash mismatch')
        ? badChecksum('zig', '', { places: [said.at] })
        : checker('Zig', 'compile', builtBy('zig'))(hit, { ...said, evidence: [hit.line, ...after(hit, 1)] }),
    ),
    rule(
      '.test.',
      /^(?:error: '(?<built>[^']+)' failed:|\d+\/\d+ (?<run>\S.{0,300}?)\.\.\.(?!OK|SKIP))(?<message>.*)/,
      (hit, built, run, message) => {
        const report = after(hit, 30, /^error: |^\d+\/\d+ /);
        const frames = framesIn(
          report,
          /^(?<path>\S+\.zig):(?<line>\d+):(?<column>\d+): 0x\w+ in (?<name>[^(]*[^\s(])/,
        );
        if (frames.length === 0) return undefined;
        const thrown = { message: message.trim(), frames };
        return testFailed(hit, built || run, { ending: 'assertion', thrown, report });
      },
    ),
  ],
};
