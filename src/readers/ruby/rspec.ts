import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import { after, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { opening, unwrapped, valueIn } from '../common/passages.js';
import { rubyFrames } from './backtrace.js';

const EXAMPLE_END = /^ {1,2}\d+\) |^Finished in |^Failures:|^An error occurred|^Top \d+ slowest/;

/** What follows the quoted source: an exception's class and message, or a matcher's words. */
function readReport(report: LogLine[]) {
  const text = after({ lines: report, index: -1 }, 60, /^\s*# \S+:\d+/);
  const raised = findFirst(text, /^\s*([A-Z]\w*(?:::\w+)*):$/);
  if (raised && !/^(?:Diff|Expected)$/.test(raised.captures[0])) {
    return {
      type: raised.captures[0],
      said: opening(text.slice(text.indexOf(raised.line) + 1), 2),
      heading: raised.line,
    };
  }
  const source = text.findIndex(({ body }) => body.includes('Failure/Error:'));
  const gap = text[source]?.body.endsWith('Error:')
    ? text.findIndex(({ body }, index) => index > source && body === '')
    : source;
  const said = opening(text.slice(gap + 1), 3).filter(({ body }) => !body.includes('(compared using'));
  return { type: undefined, said, heading: text[source] };
}

function readExample(hit: Hit) {
  const report = after(hit, 150, EXAMPLE_END);
  if (
    !findFirst(report.slice(0, 5), /Failure\/Error:|^ +Got \d+ failures|Expected pending/) ||
    findFirst(report.slice(0, 1), /^ +# /)
  )
    return undefined;
  const { type, said, heading } = readReport(report);
  const places = rubyFrames(report);
  const example = valueIn(
    after(hit, 3000).filter(({ body }) => body.endsWith(`# ${hit.captures[0]}`)),
    /^rspec '?([^\s']+)/,
  );
  return failedTest(hit.captures[0], `${type ? `${type}: ` : ''}${unwrapped(said)}`, {
    subtype: type ? 'test_error' : 'assertion',
    evidence: type ? [said[0], heading, hit.line] : [heading, ...said, hit.line],
    block: [hit.line, ...report],
    places: type ? places : places.slice(0, 1),
    expected: valueIn(said, /^ +expected: (.+)/),
    actual: valueIn(said, /^ +got: (.+)/),
    reproduce: example && commandLine('bundle exec rspec', example),
  });
}

export const rspec: Reader = {
  name: 'rspec',
  title: 'RSpec',
  rules: [
    { cue: Array.from('123456789', (digit) => `\n  ${digit}`), pattern: /^ {2}\d+\) (.+)/, read: readExample },
    {
      cue: ['\nAn error occurred while loading ', '\nAn error occurred in a `', '\nAn error occurred in an `'],
      pattern: /^An error occurred (.+)\.$/,
      read(hit) {
        const report = after(hit, 60, EXAMPLE_END);
        const { type, said, heading } = readReport(report);
        if (!type || type === 'SyntaxError') return undefined;
        return {
          subtype: 'test_error',
          strength: 'verdict',
          cause: `RSpec met ${code(type)} ${hit.captures[0]}: ${sentence(unwrapped(said, 1))}`,
          fix: `Fix the ${code(type)} first: it is raised outside any example.`,
          evidence: [said[0], heading, hit.line],
          block: [hit.line, ...report],
          places: rubyFrames(report),
        };
      },
    },
    {
      cue: '\nPending: (Failures listed here are expected',
      harmless: (hit) => after(hit, 2000, /^Failures:|^Finished in /),
    },
  ],
};
