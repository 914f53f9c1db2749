import { commandLine } from '../../base/shell.js';
import { checker, messageRule } from '../common/checker.js';
import { noPackage, unmet } from '../common/dependencies.js';
import { framesIn, testFailed, uncaught, type FailedTest } from '../common/failures.js';
import { after, opening, place, placesIn, unwrapped } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

function readSpec(hit: Hit, kind: string, path: string, line: string, inlineName: string): FailedTest {
  const report = after(hit, 20, /^$|^stack traceback/);
  const said = opening(inlineName ? report : report.slice(1), 5);
  return testFailed(hit, inlineName || (report[0]?.body ?? path), {
    message: unwrapped(said, 5).replace(/^\S+:\d+: /, ''),
    ending: /^error/i.test(kind) ? 'test_error' : 'assertion',
    evidence: said,
    report,
    places: [placesIn(said, /^(?<path>\S+\.lua):(?<line>\d+): /)[0] ?? place(path, line)],
    reproduce: path.endsWith('_spec.lua') ? commandLine('busted', path) : undefined,
    tool: 'busted',
  });
}

export const lua: Reader = {
  name: 'lua',
  title: 'Lua, Busted and Luacheck',
  rules: [
    rule(
      '.lua @ ',
      /^(?:\[ +)?(?<kind>Failure|Error|FAILED|ERROR) +(?:->|→|\]) (?<path>\S+\.lua) @ (?<line>\d+)(?:: (?<inlineName>.+))?$/,
      readSpec,
    ),
    messageRule(
      /^ {4}(?<path>\S+\.lua):(?<line>\d+):(?<column>\d+): (?:\((?<code>[EW]\d+)\) )?(?<message>.+)/,
      (hit, said) =>
        checker('Luacheck', 'lint')(hit, {
          ...said,
          tool: 'luacheck',
          reproduce: commandLine('luacheck', said.at?.path),
        }),
    ),
    rule(/^\S*lua(?:jit|c|[\d.]+)?: (?<path>\S+\.lua):(?<line>\d+): (?<message>.+)/, (hit, path, line, message) => {
      const trace = after(hit, 30, /^(?!\s|stack traceback)/);
      const callers = framesIn(trace, /^\s+(?<path>\S+\.lua):(?<line>\d+): in (?:\w+ '(?<name>[^']+))?/);
      const thrown = {
        message,
        frames: [place(path, line), ...callers],
        unparsed: / near (?:'|<eof>)/.test(message),
      };
      return uncaught(hit, thrown, { report: trace });
    }),
    rule(/module '([^']+)' not found:/, (_, name) =>
      unmet('module_not_found', name, { manager: 'luarocks', strength: 'clue' }),
    ),
    rule('No results matching query were found', /(?:dependency:? (\S+)|^Error: No results)/, (_, name) =>
      noPackage('luarocks', name, { tool: 'luarocks' }),
    ),
  ],
};
