import { after, before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest } from '../common/findings.js';
import { linesLike, opening, placesIn, unwrapped, valueIn } from '../common/passages.js';
import { rubyFrames } from './backtrace.js';

const REPORT_END =
  /^ *(?:\d+\) )?(?:Failure|Error|Skipped):$|^\d+ (?:runs|tests), |^(?:bin\/)?rails test |^Finished in |^ *(?:FAIL|ERROR)[ []/;

function readResult(hit: Hit) {
  const [heading, ...report] = after(hit, 60, REPORT_END);
  const [test, path, line] =
    capture(/^((?:[A-Z][^#]*#|[a-z#.].{0,300}?#(?=test_)).{1,300}?)(?: \[(\S+):(\d+)\])?:$/, heading?.body) ?? [];
  if (!heading || !test) return undefined;
  const threw = hit.line.body.endsWith('Error:');
  const said = opening(report, threw ? 1 : 3);
  const diff = said[0]?.body === '--- expected' ? report.slice(2) : [];
  return failedTest(test, unwrapped(said), {
    subtype: threw ? 'test_error' : 'assertion',
    evidence: threw ? [...said, heading] : [heading, ...(diff.length > 0 ? linesLike(diff, /^[-+]/, 4) : said)],
    block: [hit.line, heading, ...report],
    places: path ? [place(path, line)] : rubyFrames(report),
    expected: valueIn(said, /^Expected: (.+)/) ?? valueIn(diff, /^-(.+)/),
    actual: valueIn(said, /^ +Actual: (.+)/) ?? valueIn(diff, /^\+(.+)/),
  });
}

export const minitest: Reader = {
  name: 'minitest',
  title: 'Minitest and test-unit',
  rules: [
    { cue: ['Failure:\n', 'Error:\n'], pattern: /^ *(?:\d+\) )?(?:Failure|Error):$/, read: readResult },
    {
      // The format of minitest-reporters.
      cue: [' FAIL ', '\nERROR ', ' FAIL["', '\nERROR["'],
      pattern: /^ ?(FAIL|ERROR)(?: ([A-Z][\w:]*#.+) \([\d.]+s\)$|\["(test_[^"]+)")/,
      read(hit) {
        const report = after(hit, 30, /^$/).filter(({ body }) => !body.startsWith(' test_'));
        const said = opening(report.filter((line) => !rubyFrames([line]).length));
        return failedTest(hit.captures[1] || hit.captures[2], unwrapped(said), {
          subtype: hit.captures[0] === 'ERROR' ? 'test_error' : 'assertion',
          evidence: [...said, hit.line],
          block: [hit.line, ...report],
          places: rubyFrames(report),
        });
      },
    },
    {
      cue: ['\nFailure: test', '\nError: test'],
      pattern: /^(Failure|Error): (test[^(]*\([\w:]+\))(?::(.*))?/,
      read(hit) {
        const [kind, test, message] = hit.captures;
        if (!findFirst(before(hit, 1), /^={20}/)) return undefined;
        const report = after(hit, 60, /^={20}/);
        const comparison = report.filter(({ body }) => /^ *<.*(?:> expected but was|>\.?)$/.test(body)).slice(0, 2);
        const thrown = kind === 'Error' && !message ? opening(report, 1) : [];
        const said = [thrown, comparison].find(({ length }) => length > 0) ?? report;
        return failedTest(test, message || unwrapped(said, 2), {
          subtype: kind === 'Error' ? 'test_error' : 'assertion',
          evidence: [...thrown, hit.line, ...comparison],
          block: [hit.line, ...report],
          places: placesIn(report, /^(\S+\.rb):(\d+):in /),
          tool: 'test-unit',
        });
      },
    },
  ],
};
