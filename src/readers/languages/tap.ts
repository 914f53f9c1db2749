import { sentence } from '../../base/prose.js';
import { missingCommand, missingScript } from '../common/commands.js';
import { compared, testFailed } from '../common/failures.js';
import { after, before, findFirst, opening, placesIn, unwrapped, valueIn } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';

export const tap: Reader = {
  name: 'tap',
  title: 'TAP',
  rules: [
    rule(/^\s*not ok \d+ (?:- )?(.+)/, (hit, test) => {
      const notes = after(hit, 40, /^\s*(?:(?:not )?ok |1\.\.\d|# Subtest)|^[^\s#]/);
      // Node's test runner and Test::More have readers of their own.
      if (/# (?:TODO|SKIP)/i.test(test) || findFirst(notes, /^\s+failureType: |# +Failed test/)) return undefined;
      // A parent only repeats that one of its subtests failed.
      if (findFirst(before(hit, 4), /^ {4,}# failed \d+/)) return undefined;
      const said = opening(notes.filter(({ body }) => !/^\s*(?:---|\.\.\.|#)$/.test(body)));
      // Bats passes on what the shell said, and that may show a cause outside the test.
      const refusal = findFirst(notes, /: line \d+: (\S+): command not found$/);
      const helper = findFirst(
        notes,
        /^# bats\w*: (?:Could not find '(?<sought>[^']+)'|(?<absent>\S+) does not exist)/,
      );
      return testFailed(hit, test, {
        message: valueIn(notes, /^\s+message: (\w.*)/) ?? unwrapped(said).replaceAll('# ', ''),
        evidence: [(refusal ?? helper)?.line, hit.line, ...said],
        report: notes,
        places: placesIn(
          notes,
          /(?:in test file |\sat:? (?:\S+ \()?|\.<anonymous> \()(?<path>[^\s:,]+)(?:, line |:)(?<line>\d+)/,
        ).slice(0, 1),
        comparison: compared(
          valueIn(notes, /^[\s#]+(?:expected|wanted) *: +([^\s|>].*)/),
          valueIn(notes, /^[\s#]+(?:actual|found|got) *: +([^\s|>].*)/),
        ),
        because: refusal ? missingCommand(refusal.captures[0]) : helper && missingScript(helper.captures.join('')),
      });
    }),
    clue(/^Bail out! *(\S.*)/, (_, reason) => ({
      subtype: 'test_error',
      cause: `The tests gave up early: ${sentence(reason)}`,
      next: 'Find where the tests bail out with those words, and meet the condition that they check there.',
    })),
  ],
};
