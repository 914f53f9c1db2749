import { code } from '../../base/prose.js';
import { place } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest, meaningOf, missingLibrary, sourceError, wrongRuntime, type Meanings } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';

const MEANINGS: Meanings = [
  [
    /^(?:Dependency|C\S* (?:shared or static library|header)) ["']([^"']+)["'] (?:is required but )?not found/,
    ([name]) => missingLibrary(name, 'Meson'),
  ],
  [
    /need '([^']+)' \[([^\]]+)\] found '([^']+)'/,
    ([name, wanted]) => ({
      subtype: 'version_not_available',
      fix: `Install ${code(name)} ${wanted} in an earlier step.`,
    }),
  ],
  [/^Dependency lookup for (\S+) /, ([name]) => missingLibrary(name, 'Meson')],
  [
    /^Program '([^']+)' not found/,
    ([name]) => ({ subtype: 'command_not_found', fix: `Install ${code(name)} in an earlier step.` }),
  ],
  [
    /^Meson version is (\S+) but project requires (.+)/,
    ([running, required]) => wrongRuntime({ name: 'Meson', neededBy: 'The project', required, running }),
  ],
];

export const meson: Reader = {
  name: 'meson',
  title: 'Meson',
  rules: [
    {
      cue: 'meson.build:',
      pattern: /^\s*(\S*meson\.build):(\d+):(\d+): ERROR: (.+)/,
      read: ({ captures: [path, line, column, message] }) =>
        sourceError('Meson', message, place(path, line, column), {
          subtype: 'build_config',
          ...meaningOf(message, MEANINGS),
        }),
    },
    {
      cue: [' FAIL  ', ' TIMEOUT  '],
      pattern: /^ *\d+\/\d+ (?:\S+ [/-] )?(\S+) +(FAIL|TIMEOUT) +[\d.]+ ?s(?: +(\S.*))?/,
      read: ({ captures: [test, result, detail] }) =>
        failedTest(test, detail, {
          subtype: result === 'TIMEOUT' ? 'test_timeout' : detail.includes('SIGSEGV') ? 'crash' : 'assertion',
          strength: result === 'TIMEOUT' ? 'verdict' : 'symptom',
          reproduce: commandLine('meson test --print-errorlogs', test),
        }),
    },
  ],
};
