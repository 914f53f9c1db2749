import { commandLine } from '../../base/shell.js';
import { relativePath } from '../../model/paths.js';
import { checker } from '../common/checker.js';
import { uncaught } from '../common/failures.js';
import { after, before, place } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { phpProblem, readThrown } from './failure.js';

const unparsable = checker('PHP', 'syntax');

export const php: Reader = {
  name: 'php',
  title: 'PHP fatal and parse errors',
  rules: [
    rule(
      ['Fatal error: ', 'Parse error: '],
      /(?<kind>Fatal|Parse) error: +(?<message>\S.*) in (?<path>\S+\.(?:php|phar|inc|phtml)|\S+\/bin\/[\w-]+)(?: on line |:)(?<line>\d+)$/,
      (hit, kind, message, path, line) => {
        // In a test's diff, the error is that test's output.
        if (/^\d+[+-] /.test(hit.line.body)) return undefined;
        // With errors both logged and displayed, PHP prints each twice.
        if (
          !hit.line.body.includes('PHP ') &&
          before(hit, 60).some(({ body }) => body.includes(`PHP ${kind} error:  ${message}`))
        )
          return undefined;
        const at = place(path, line);
        if (kind === 'Parse' || message.startsWith('Uncaught ParseError'))
          return unparsable(hit, {
            message,
            at,
            reproduce: commandLine('php -l', relativePath(path, hit.facts) ?? path),
          });
        const trace = after(hit, 40, /^(?!#\d|Stack trace:| {2}thrown in|PHP )/);
        return uncaught(hit, readThrown(message, trace, at), { because: phpProblem(message), report: trace });
      },
    ),
  ],
};
