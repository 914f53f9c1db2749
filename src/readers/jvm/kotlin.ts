import { checker, messageRule } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import { after, before, findFirst, place } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { lookUp } from './known.js';
import { JAVA_VERSION_PROBLEMS } from './runtime-problems.js';
import { untagged } from './tags.js';
import { COMPILING, buildTask } from './tasks.js';

/** `file:///a/B.kt:3:7 message` since Kotlin 1.8, and `/a/B.kt: (3, 7): message` before it and in Maven. */
const MESSAGE =
  /^(?:[ew]: )?(?:\[ksp\] )?(?:file:\/\/(?:\/(?=[A-Z]:))?)?(?<path>\S.{0,400}?\.kts?):(?: \(|\[)?(?<line>\d+)(?:(?:, ?|:)(?<column>\d+))?[)\]]?:? (?:error: )?(?<message>.+)/;

const KOTLIN = checker('Kotlin', 'compile', buildTask({ ...COMPILING, gradle: ['assemble'] }, builtBy('kotlinc')));

export const kotlin: Reader = {
  name: 'kotlin',
  title: 'Kotlin',
  rules: [
    messageRule(['.kt:', '.kts:'], untagged(MESSAGE), (hit, said) => {
      const isError = /^e: |\[ERROR\] (?:file:|\S+\.kts?: ?[([])|:\d+: error: /.test(hit.line.body);
      if (!isError || said.message.includes('incompatible version of Kotlin')) return undefined;
      const known = lookUp(JAVA_VERSION_PROBLEMS, [hit.line]);
      return known ? { ...known, places: [said.at] } : KOTLIN(hit, said);
    }),
    rule('e: warnings found and -Werror specified', (hit) => {
      const warning = findFirst(
        [...before(hit, 100, /^> Task /).toReversed(), ...after(hit, 40)].filter(({ body }) => body.startsWith('w: ')),
        MESSAGE,
      );
      if (!warning) return undefined;
      const [path, line, column, message] = warning.captures;
      return KOTLIN(hit, {
        message,
        at: place(path, line, column),
        fatalBy: 'allWarningsAsErrors',
        evidence: [warning.line, hit.line],
      });
    }),
    rule(
      'compiled with an incompatible version of Kotlin',
      /metadata (?:is|version is) (?<built>\d+\.\d+)\.\d+, (?:expected version is|but the compiler version) (?<compiler>\d+\.\d+)/,
      (_, built, compiler) => ({
        subtype: 'api_incompatible',
        cause: `A dependency was built with Kotlin ${built}, which the project's Kotlin ${compiler} compiler cannot read.`,
        fix: `Upgrade the Kotlin plugin to ${built}, or keep that dependency at a release built with Kotlin ${compiler}.`,
      }),
    ),
  ],
};
