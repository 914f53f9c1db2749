import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { opening, unwrapped } from '../common/passages.js';
import { rubyFrames } from './backtrace.js';

export const cucumber: Reader = {
  name: 'cucumber',
  title: 'Cucumber',
  rules: [
    {
      cue: '.feature:',
      pattern: /^cucumber (?:-p \S+ )?(\S+\.feature):(\d+) +# Scenario[^:]*: (.+)/,
      read(hit) {
        const [path, line, test] = hit.captures;
        const above = before(hit, 5000);
        if (!findFirst(above, /^(Failing|Flaky) Scenarios:/)?.captures[0].startsWith('Failing')) return undefined;
        const start = above.findIndex(({ body }) => body.endsWith(`# ${path}:${line}`));
        const scenario = start < 0 ? [] : after({ lines: hit.lines, index: hit.index - start - 1 }, 80, /^ {0,2}\S/);
        const said = opening(
          scenario.filter((text) => /^ {6,}[^\s|"(]/.test(text.body) && !rubyFrames([text]).length),
          2,
        );
        const threw = findFirst(said, /\((?!RSpec::)[\w:]+Error\)$/);
        return failedTest(test, unwrapped(said), {
          subtype: threw ? 'test_error' : 'assertion',
          evidence: [...said, hit.line],
          block: [...scenario, hit.line],
          places: [...rubyFrames(scenario), place(path, line)],
          reproduce: commandLine('bundle exec cucumber', `${path}:${line}`),
        });
      },
    },
  ],
};
