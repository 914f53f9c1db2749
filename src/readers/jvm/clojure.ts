import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { shellWord } from '../../base/shell.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { MAVEN_ARTIFACT_PROBLEMS } from './artifacts.js';
import { lookUp } from './known.js';

export const clojure: Reader = {
  name: 'clojure',
  title: 'Clojure (compiler, clojure.test, Leiningen)',
  rules: [
    {
      cue: ['FAIL in ', 'ERROR in '],
      pattern: /^(FAIL|ERROR) in \(?([^\s()]+)\)? \(([^:()]*):(\d*)/,
      read(hit) {
        const [kind, test, file, line] = hit.captures;
        const block = after(hit, 30, /^(?:FAIL in|ERROR in|lein test|Ran \d+ tests|Testing )/);
        const expected = findFirst(block, /^expected: (.+)/);
        const actual = findFirst(block, /^ +actual: (.+)/);
        if (!expected && !actual && !file.includes('.clj')) return undefined;
        const got = code(actual?.captures[0] ?? 'another value', 200);
        const only = findFirst(before(hit, 3), /^(lein test :only) (\S+)$/)?.captures;
        return {
          subtype: kind === 'FAIL' ? 'assertion' : 'test_error',
          strength: 'verdict',
          cause:
            kind === 'FAIL'
              ? `${code(test)} expected ${code(expected?.captures[0] ?? 'a value')}, but got ${got}.`
              : `${code(test)} threw ${got}.`,
          fix: `Fix the code that ${code(test)} checks. If the new behaviour is intended, update what the test expects.`,
          test,
          evidence: [hit.line, expected?.line, actual?.line],
          block: [hit.line, ...block],
          places: [/\.clj[cs]?$/.test(file) ? place(file, line) : undefined],
          reproduce: only && `${only[0]} ${shellWord(only[1])}`,
        };
      },
    },
    {
      cue: ['Syntax error ', 'Execution error '],
      pattern: /^(Syntax|Execution) error .{0,200}at (?:\S+ )?\(([^:()]+):(\d+)(?::(\d+))?\)\.$/,
      read(hit) {
        const [kind, path, line, column] = hit.captures;
        const [reason] = after(hit, 1);
        const missing = capture(/^Could not locate (\S+)__init\.class/, reason?.body)?.[0]
          .replaceAll('/', '.')
          .replaceAll('_', '-');
        const common = {
          strength: 'verdict',
          evidence: [reason, hit.line],
          places: [place(path, line, column)],
        } as const;
        if (missing) {
          return {
            ...common,
            subtype: 'module_not_found',
            cause: `The namespace ${code(missing)} is not on the classpath.`,
            fix: `Add the dependency or source path that provides ${code(missing)}, or correct the name.`,
          };
        }
        return {
          ...common,
          subtype: kind === 'Syntax' ? 'compile' : 'uncaught_exception',
          cause: `${code(baseName(path))} failed to ${kind === 'Syntax' ? 'compile' : 'run'}: ${sentence(reason?.body ?? hit.line.body)}`,
          fix: `Correct the form at line ${line} of ${code(baseName(path))}.`,
        };
      },
    },
    {
      cue: ['This could be due to a typo in :dependencies', 'Error building classpath. '],
      read(hit) {
        const block = [...before(hit, 8, /^(?!Could not |Failed to )/).toReversed(), hit.line];
        const known = lookUp(MAVEN_ARTIFACT_PROBLEMS, block);
        return (
          known && {
            ...known,
            strength: 'verdict',
            tool: hit.line.body.startsWith('Error') ? 'clojure' : 'leiningen',
            block,
          }
        );
      },
    },
  ],
};
