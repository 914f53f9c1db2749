import { commandLine } from '../../base/shell.js';
import { baseName } from '../../model/paths.js';
import { testFailed } from '../common/failures.js';
import { after, findFirst, opening, placesIn, unwrapped } from '../lines.js';
import { rule, totals, type Reader } from '../reader.js';

export const ginkgo: Reader = {
  name: 'ginkgo',
  title: 'Ginkgo',
  rules: [
    rule(
      ['• [FAILED]', '• [PANICKED]', '• [TIMEDOUT]', '• Failure ', '•! Panic ', 'Suite] [FAILED]'],
      /^(?:•|\[\w+Suite\])/,
      (hit) => {
        const report = after(hit, 400, /^-{30}$/);
        // Version 2 repeats the failure in its timeline, and version 1 prints it after the `[It]` line and its place.
        const start = Math.max(
          report.findLastIndex(({ body }) => /^ {2}\[(?:FAILED|PANICKED|TIMEDOUT)\] (?!in \[)/.test(body)),
          report.findIndex(({ body }) => body.endsWith(' [It]')) + 2,
        );
        const failure = report.slice(start);
        const message = opening(after({ lines: failure, index: -1 }, 6, /^\s+In \[|\.go:\d+$/), 4);
        const name = findFirst(report, /\[It\]/)?.line ?? (hit.line.body.startsWith('[') ? hit.line : report[0]);
        const at = placesIn(failure, /^\s+(?:In \[[^\]]+\] at: )?(?<path>\S+\.go):(?<line>\d+)/);
        return testFailed(hit, name?.body.replace(/ ?\[It\]/, '').trim() ?? 'Ginkgo', {
          ending: /PANICKED|Panic/.test(hit.line.body)
            ? 'test_error'
            : hit.line.body.includes('TIMEDOUT')
              ? 'test_timeout'
              : 'assertion',
          message: unwrapped(message, 4).replace(/^\[\w+\] /, ''),
          evidence: [...message, name],
          report,
          places: at.slice(0, 1),
          reproduce: at[0] && commandLine('ginkgo -r --focus-file', baseName(at[0].path)),
        });
      },
    ),
    totals('FAIL! -- ', /\| (\d+) Failed/),
  ],
};
