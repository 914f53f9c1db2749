import type { LogLine } from '../../model/log.js';
import { checker, type Diagnosed } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import { before, capture, findFirst, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { textAfter, textOf, untagged } from './tags.js';

const rejected = checker('The Scala compiler', 'compile', builtBy('sbt', 'mill', 'mvn', 'gradle'));

function compileError(hit: Hit, message: string, detail: readonly LogLine[], fatalBy?: string): Diagnosed {
  const [path, line, column] = hit.captures;
  return rejected(hit, {
    message,
    fatalBy,
    at: place(path, line, column),
    evidence: [hit.line, ...detail.filter((each) => !/^\|? *\^+$/.test(textOf(each))).slice(0, 4)],
    block: [hit.line, ...detail],
  });
}

const NEXT_MESSAGE = /\.(?:scala|sbt):\d|errors? found|^\(.*\) Compilation failed|^$/;

export const scalac: Reader = {
  name: 'scalac',
  title: 'Scala 2 and 3 compilers',
  rules: [
    rule(
      ['.scala:', '.sbt:'],
      untagged(
        /^(?:\[Error\] )?(?<path>[^\s(]{1,400}\.(?:scala|sbt)):(?<line>\d+)(?::(?<column>\d+))?: (?!warning)(?:error: )?(?<message>.+)/,
      ),
      (hit) => {
        if (!/\[(?:error|ERROR|Error)\] |: error: /.test(hit.line.body)) return undefined;
        const detail = textAfter(hit, 8, NEXT_MESSAGE);
        const types = detail.map(textOf).filter((text) => /^(?:found +|required):/.test(text));
        return compileError(hit, [hit.captures[3], ...types].join(' '), detail);
      },
    ),
    rule('No warnings can be incurred under ', (hit) => {
      const warning = findFirst(
        before(hit, 300).reverse(),
        /^\[warn\] (?<path>\S{1,400}\.scala):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.+)/,
      );
      return warning && compileError({ ...hit, ...warning }, warning.captures[3], [hit.line], '-Werror');
    }),
    rule(
      'Error: ',
      untagged(/^-- (?:\[E\d+\] )?(?:[A-Z][a-z]+ ){0,4}Error: (?<path>\S+\.scala):(?<line>\d+):(?<column>\d+)/),
      (hit) => {
        const detail = textAfter(hit, 12, NEXT_MESSAGE);
        const message = detail.flatMap((line) => capture(/^\| *([^\s^].*)/, textOf(line))?.[0] ?? []);
        return compileError(hit, message.slice(0, 2).join(' '), detail);
      },
    ),
  ],
};
