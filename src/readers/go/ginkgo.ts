import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest } from '../common/findings.js';
import { opening, placesIn, unwrapped } from '../common/passages.js';

const SUBTYPES = new Map([
  ['PANICKED', 'test_error'],
  ['Panic', 'test_error'],
  ['TIMEDOUT', 'test_timeout'],
] as const);

export const ginkgo: Reader = {
  name: 'ginkgo',
  title: 'Ginkgo',
  rules: [
    {
      cue: ['• [FAILED]', '• [PANICKED]', '• [TIMEDOUT]', '• Failure ', '•! Panic ', 'Suite] [FAILED]'],
      pattern: /^(?:•|\[\w+Suite\])/,
      read(hit) {
        const report = after(hit, 400, /^-{30}$/);
        // Version 2 repeats the failure in its timeline, and version 1 prints it after the `[It]` line and its place.
        const start = Math.max(
          report.findLastIndex(({ body }) => /^ {2}\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[)/.test(body)),
          report.findIndex(({ body }) => body.endsWith(' [It]')) + 2,
        );
        const failure = report.slice(start);
        const message = opening(after({ lines: failure, index: -1 }, 6, /^\s+In \[|\.go:\d+$/), 4);
        const name = findFirst(report, /\[It\]/)?.line ?? (hit.line.body.startsWith('[') ? hit.line : report[0]);
        const at = placesIn(failure, /^\s+(?:In \[[^\]]+\] at: )?(\S+\.go):(\d+)/);
        return failedTest(
          name?.body.replace(/ ?\[It\]/, '').trim() ?? 'Ginkgo',
          unwrapped(message, 4).replace(/^\[\w+\] /, ''),
          {
            subtype: [...SUBTYPES].find(([word]) => hit.line.body.includes(word))?.[1] ?? 'assertion',
            evidence: [...message, name],
            block: [hit.line, ...report],
            places: at.slice(0, 1),
          },
        );
      },
    },
  ],
};
