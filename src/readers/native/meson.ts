import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { badBuildFile, noProgram } from '../common/builds.js';
import { needsRuntime, noLibrary } from '../common/dependencies.js';
import { meaningOf, when, type Wordings } from '../common/wordings.js';
import { place } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const MEANINGS: Wordings<Finding> = [
  when(
    /^(?:Dependency|C\S* (?:shared or static library|header)) ["']([^"']+)["'] (?:is required but )?not found/,
    ([name]) => noLibrary(name),
  ),
  when(/need '(?<name>[^']+)' \[(?<wanted>[^\]]+)\] found '(?<found>[^']+)'/, ([name, wanted, found]) =>
    needsRuntime(name, wanted.replaceAll("'", ''), { found }),
  ),
  when(/^Dependency lookup for (\S+) /, ([name]) => noLibrary(name)),
  when(/^Program '([^']+)' not found/, ([name]) => noProgram('Meson', name)),
  when(/^Meson version is (?<running>\S+) but project requires (?<required>.+)/, ([running, required]) =>
    needsRuntime('Meson', required, { found: running }),
  ),
];

export const meson: Reader = {
  name: 'meson',
  title: 'Meson',
  rules: [
    rule(
      /^\s*(?<path>\S*meson\.build):(?<line>\d+):(?<column>\d+): ERROR: (?<message>.+)/,
      (_, path, line, column, message) => ({
        ...(meaningOf(message, MEANINGS) ?? badBuildFile('Meson', message, place(path, line))),
        places: [place(path, line, column)],
      }),
    ),
    rule(
      [' FAIL  ', ' TIMEOUT  '],
      /^ *\d+\/\d+ (?:\S+ [/-] )?(?<test>\S+) +(?<result>FAIL|TIMEOUT) +[\d.]+ ?s(?: +(?<detail>\S.*))?/,
      (_, test, result, detail) => ({
        kind: 'test',
        test: { name: test },
        message: detail,
        ending: result === 'TIMEOUT' ? 'test_timeout' : detail.includes('SIGSEGV') ? 'crash' : 'assertion',
        strength: result === 'TIMEOUT' ? 'verdict' : 'symptom',
        reproduce: commandLine('meson test --print-errorlogs', test),
      }),
    ),
  ],
};
