import { commandLine } from '../../base/shell.js';
import { testFailed } from '../common/failures.js';
import { after, before, opening, place, unwrapped, valueIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { raised, withoutFrames } from './backtrace.js';

export const cucumber: Reader = {
  name: 'cucumber',
  title: 'Cucumber',
  rules: [
    rule(
      /^cucumber (?:-p \S+ )?(?<path>\S+\.feature):(?<line>\d+) +# Scenario[^:]*: (?<test>.+)/,
      (hit, path, line, test) => {
        const above = before(hit, 5000);
        if (!valueIn(above, /^(Failing|Flaky) Scenarios:/)?.startsWith('Failing')) return undefined;
        const start = above.findIndex(({ body }) => body.endsWith(`# ${path}:${line}`));
        const scenario = start < 0 ? [] : after({ lines: hit.lines, index: hit.index - start - 1 }, 80, /^ {0,2}\S/);
        const said = opening(withoutFrames(scenario.filter(({ body }) => /^ {6,}[^\s|"(]/.test(body))), 2);
        const type = valueIn(said, /\((?!RSpec::)([\w:]+Error)\)$/);
        return testFailed(
          hit,
          { name: test, scope: path },
          {
            ending: type ? 'test_error' : 'assertion',
            thrown: raised(type, unwrapped(said).replace(/ \([\w:]+Error\)/, ''), scenario),
            evidence: said,
            block: [...scenario, hit.line],
            places: [place(path, line)],
            reproduce: commandLine('bundle exec cucumber', `${path}:${line}`),
          },
        );
      },
    ),
  ],
};
