import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import { after, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest, meaningOf, missingModule, versionConflict, type Meanings } from '../common/findings.js';
import { opening, placesIn, unwrapped } from '../common/passages.js';

const MEANINGS: Meanings = [
  [
    /(?:Package|Module) (\w+) not found in current path|does not have (\w+) in its dependencies/,
    (names) => missingModule(names.join(''), '`Project.toml`', { strength: 'verdict' }),
  ],
  [
    /^Unsatisfiable requirements detected for package (\w+)/,
    ([name]) => versionConflict(name, 'the `[compat]` section of `Project.toml`'),
  ],
  [/^(?:ParseError|syntax):/, () => ({ subtype: 'syntax' })],
  [/^Some tests did not pass|errored during testing|^Failed to precompile/, () => ({ strength: 'symptom' })],
];

function frames(lines: readonly LogLine[]) {
  return placesIn(lines, /(?:@ (?:[\w.]+ )?| at )(\S+\.jl):(\d+)/).filter(
    ({ path }) => !/^\.\/[\w-]+\.jl$|stdlib|\.julia\//.test(path),
  );
}

export const julia: Reader = {
  name: 'julia',
  title: 'Julia',
  rules: [
    {
      cue: ['Test Failed', 'Error During Test'],
      pattern: /^(?:(.+): )?(Test Failed|Error During Test)(?: at (\S+):(\d+)|$)/,
      read(hit) {
        const [name, kind, path, line] = hit.captures;
        const said = opening(
          after(hit, 6, /Stacktrace:|^\S/).filter(
            ({ body }) => !/Test threw exception|Got exception outside/.test(body),
          ),
        );
        // Before 1.0 the place was only in the stack.
        if (!path && !findFirst(said, /^ +Expression: /)) return undefined;
        return failedTest(name || (path ? `${path}:${line}` : '@test'), unwrapped(said), {
          subtype: kind === 'Test Failed' ? 'assertion' : 'test_error',
          evidence: [hit.line, ...said],
          block: [hit.line, ...after(hit, 30, /^(?!Stacktrace)\S/)],
          places: path ? [place(path, line)] : frames(after(hit, 30)),
        });
      },
    },
    {
      cue: [
        '\nERROR: LoadError: ',
        '\nERROR: ArgumentError: ',
        '\nERROR: UndefVarError',
        '\nERROR: MethodError',
        '\nERROR: Unsatisfiable requirements',
      ],
      pattern: /^ERROR: (?:LoadError: )*(.+)/,
      read(hit) {
        const [message] = hit.captures;
        const report = after(hit, 60, /^ERROR: /);
        return {
          subtype: 'uncaught_exception',
          strength: 'verdict',
          cause: `Julia stopped on an error: ${sentence(message)}`,
          fix: `Fix the code that raises ${code(message, 80)}.`,
          evidence: [hit.line, findFirst(report, /^in expression starting at/)?.line],
          block: [hit.line, ...report],
          places: frames(report),
          ...meaningOf(message, MEANINGS),
        };
      },
    },
  ],
};
