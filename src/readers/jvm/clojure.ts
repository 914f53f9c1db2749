import { commandLine } from '../../base/shell.js';
import { unmet } from '../common/dependencies.js';
import { comparisonIn, testFailed, uncaught } from '../common/failures.js';
import { after, before, capture, findFirst, linesLike, place, unwrapped, valueIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { mavenArtifactProblems } from './artifacts.js';
import { lookUp } from './known.js';

export const clojure: Reader = {
  name: 'clojure',
  title: 'Clojure (compiler, clojure.test, Leiningen)',
  rules: [
    rule(
      ['FAIL in ', 'ERROR in '],
      /^(?<kind>FAIL|ERROR) in \(?(?<test>[^\s()]+)\)? \((?<file>[^:()]*):(?<line>\d*)/,
      (hit, kind, test, file, line) => {
        const block = after(hit, 30, /^(?:FAIL in|ERROR in|lein test|Ran \d+ tests|Testing )/);
        const expected = findFirst(block, /^expected: (.+)/);
        const actual = findFirst(block, /^ +actual: (.+)/);
        if (!expected && !actual && !file.includes('.clj')) return undefined;
        const [type, message = ''] = capture(/^(?<type>[\w.$]+): (?<message>.*)/, actual?.captures[0]) ?? [];
        const only = valueIn(before(hit, 3), /^lein test :only (\S+)$/);
        return testFailed(
          hit,
          { name: test, scope: file || undefined },
          {
            ...(kind === 'FAIL'
              ? {
                  comparison: comparisonIn(
                    actual?.captures[0] ?? '',
                    /^\(not \(= (?<expected>\S+) (?<actual>\S+)\)\)$/,
                  ),
                  message: unwrapped(linesLike(block, /^ *(?:expected|actual): /)),
                }
              : { ending: 'test_error', thrown: { type, message, frames: [] } }),
            evidence: [hit.line, expected?.line, actual?.line],
            report: block,
            places: [/\.clj[cs]?$/.test(file) ? place(file, line) : undefined],
            reproduce: only && commandLine('lein test :only', only),
          },
        );
      },
    ),
    rule(
      ['Syntax error ', 'Execution error '],
      /^(?<kind>Syntax|Execution) error .{0,200}at (?:\S+ )?\((?<path>[^:()]+):(?<line>\d+)(?::(?<column>\d+))?\)\.$/,
      (hit, kind, path, line, column) => {
        const [reason] = after(hit, 1);
        const message = reason?.body ?? '';
        const at = place(path, line, column);
        const seen = { evidence: [reason, hit.line], places: [at] } as const;
        const missing = capture(/^Could not locate (\S+)__init\.class/, message)?.[0];
        if (missing) return unmet('module_not_found', missing.replaceAll('/', '.').replaceAll('_', '-'), seen);
        return kind === 'Syntax'
          ? { kind: 'diagnostic', check: 'compile', by: 'Clojure', message, ...seen }
          : uncaught(hit, { message, frames: [at] }, seen);
      },
    ),
    rule(['This could be due to a typo in :dependencies', 'Error building classpath. '], (hit) => {
      const block = [...before(hit, 8, /^(?!Could not |Failed to )/).toReversed(), hit.line];
      const known = lookUp(mavenArtifactProblems(hit, 'leiningen'), block);
      return (
        known && {
          ...known,
          tool: hit.line.body.startsWith('Error') ? 'clojure' : 'leiningen',
          block,
        }
      );
    }),
  ],
};
