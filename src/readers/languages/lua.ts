import { sentence } from '../../base/prose.js';
import { after, capture, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest, lintError, missingModule, missingPackage, sourceError, spot } from '../common/findings.js';
import { opening, placesIn, unwrapped } from '../common/passages.js';

function readSpec(hit: Hit) {
  const [kind, path, line, inlineName] = hit.captures;
  const report = after(hit, 20, /^$|^stack traceback/);
  const said = opening(inlineName ? report : report.slice(1), 5);
  return failedTest(inlineName || (report[0]?.body ?? path), unwrapped(said, 5).replace(/^\S+:\d+: /, ''), {
    subtype: /^error/i.test(kind) ? 'test_error' : 'assertion',
    evidence: [...said, hit.line],
    block: [hit.line, ...report],
    places: [placesIn(said, /^(\S+\.lua):(\d+): /)[0] ?? place(path, line)],
    tool: 'busted',
  });
}

export const lua: Reader = {
  name: 'lua',
  title: 'Lua, Busted and Luacheck',
  rules: [
    {
      cue: ['.lua @ '],
      pattern: /^(?:\[ +)?(Failure|Error|FAILED|ERROR) +(?:->|→|\]) (\S+\.lua) @ (\d+)(?:: (.+))?$/,
      read: readSpec,
    },
    {
      cue: '.lua:',
      pattern: /^ {4}(\S+\.lua):(\d+):(\d+): (?:\(([EW]\d+)\) )?(.+)/,
      read: ({ captures: [path, line, column, id, message] }) =>
        lintError(id || 'luacheck', message, place(path, line, column), { tool: 'luacheck' }),
    },
    {
      cue: '.lua:',
      pattern: /^\S*lua(?:jit|c|[\d.]+)?: (\S+\.lua):(\d+): (.+)/,
      read(hit) {
        const [path, line, message] = hit.captures;
        const at = place(path, line);
        if (capture(/ near (?:'|<eof>)/, message)) return sourceError('Lua', message, at, { subtype: 'syntax' });
        return {
          subtype: 'uncaught_exception',
          strength: 'verdict',
          cause: `Lua raised an error at ${spot(at)}: ${sentence(message)}`,
          fix: `Fix the call or value at ${spot(at)}.`,
          block: [hit.line, ...after(hit, 30, /^(?!\s|stack traceback)/)],
          places: [at],
        };
      },
    },
    {
      cue: "' not found:",
      pattern: /module '([^']+)' not found:/,
      read: ({ captures: [name] }) => missingModule(name, 'the rockspec'),
    },
    {
      cue: 'No results matching query were found',
      pattern: /(?:dependency:? (\S+)|^Error: No results)/,
      read: ({ captures: [name] }) =>
        missingPackage(name || 'the requested rock', 'LuaRocks, for this Lua version', 'the rockspec', {
          tool: 'luarocks',
        }),
    },
  ],
};
