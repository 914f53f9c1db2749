import { after, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest, meaningOf, sourceError, undeclared, type Meanings } from '../common/findings.js';
import { placesIn } from '../common/passages.js';

const MEANINGS: Meanings = [
  [/^expected '/, () => ({ subtype: 'syntax' })],
  [/^use of undeclared identifier '(\w+)'/, ([name]) => undeclared(name)],
  [
    /^hash mismatch/,
    () => ({
      subtype: 'checksum_mismatch',
      fix: 'Check that the new content is trusted, then record it with `zig fetch --save`.',
    }),
  ],
];

export const zig: Reader = {
  name: 'zig',
  title: 'Zig',
  rules: [
    {
      cue: ['.zig:', '.zon:'],
      pattern: /^(\S+\.(?:zig|zon)):(\d+):(\d+): error: (.+)/,
      read(hit) {
        const [path, line, column, message] = hit.captures;
        return sourceError('Zig', message, place(path, line, column), {
          evidence: [hit.line, ...after(hit, 1)],
          ...meaningOf(message, MEANINGS),
        });
      },
    },
    {
      cue: ['.test.'],
      pattern: /^(?:error: '([^']+)' failed:|\d+\/\d+ (\S.{0,300}?)\.\.\.(?!OK|SKIP))(.*)/,
      read(hit) {
        const report = after(hit, 30, /^error: |^\d+\/\d+ /);
        const places = placesIn(report, /^(\S+\.zig):(\d+):(\d+): 0x/).filter(
          ({ path }) => !/[\\/]std[\\/]/.test(path),
        );
        if (!places.length) return undefined;
        return failedTest(hit.captures[0] || hit.captures[1], hit.captures[2], {
          block: [hit.line, ...report],
          places: places.slice(0, 1),
        });
      },
    },
  ],
};
