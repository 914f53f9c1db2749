import { checker, messageRule } from '../common/checker.js';
import { badChecksum } from '../common/dependencies.js';
import { framesIn, testFailed } from '../common/failures.js';
import { builtBy } from '../common/invocation.js';
import { after } from '../lines.js';
import type { Reader } from '../reader.js';

export const zig: Reader = {
  name: 'zig',
  title: 'Zig',
  rules: [
    messageRule(
      ['.zig:', '.zon:'],
      /^(?<path>\S+\.(?:zig|zon)):(?<line>\d+):(?<column>\d+): error: (?<message>.+)/,
      (hit, said) =>
        said.message.startsWith('hash mismatch')
          ? badChecksum('zig', '', { places: [said.at] })
          : checker('Zig', 'compile', builtBy('zig'))(hit, { ...said, evidence: [hit.line, ...after(hit, 1)] }),
    ),
    {
      cue: ['.test.'],
      pattern: /^(?:error: '(?<built>[^']+)' failed:|\d+\/\d+ (?<run>\S.{0,300}?)\.\.\.(?!OK|SKIP))(?<message>.*)/,
      read(hit) {
        const report = after(hit, 30, /^error: |^\d+\/\d+ /);
        const frames = framesIn(
          report,
          /^(?<path>\S+\.zig):(?<line>\d+):(?<column>\d+): 0x\w+ in (?<name>[^(]*[^\s(])/,
        );
        if (frames.length === 0) return undefined;
        const thrown = { message: hit.captures[2].trim(), frames };
        return testFailed(hit, hit.captures[0] || hit.captures[1], { ending: 'assertion', thrown, report });
      },
    },
  ],
};
