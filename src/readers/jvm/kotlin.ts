import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation, Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Captures, Reader } from '../reader.js';
import { compileFix } from '../common/compile-fix.js';
import { lookUp } from './known.js';
import { JAVA_VERSION_PROBLEMS } from './runtime-problems.js';
import { untagged } from './tags.js';

/** `file:///a/B.kt:3:7 message` since Kotlin 1.8, and `/a/B.kt: (3, 7): message` before it and in Maven. */
const MESSAGE =
  /^(?:[ew]: )?(?:\[ksp\] )?(?:file:\/\/(?:\/(?=[A-Z]:))?)?(\S.{0,400}?\.kts?):(?: \(|\[)?(\d+)(?:(?:, ?|:)(\d+))?[)\]]?:? (?:error: )?(.+)/;

function explain(where: Place, message: string): Explanation {
  const { path } = where;
  const file = code(baseName(path));
  const unresolved = capture(/^Unresolved reference:? '?(\w+)/i, message)?.[0];
  const isScript = path.endsWith('.gradle.kts');
  if (unresolved) {
    return {
      subtype: isScript ? 'build_config' : 'compile',
      cause: `${file} refers to ${code(unresolved)}, which Kotlin cannot resolve.`,
      fix: `Import or declare ${code(unresolved)}, or add the ${isScript ? 'plugin or catalog entry' : 'dependency'} that provides it.`,
    };
  }
  const syntax = /^(?:Syntax error|Expecting |Unexpected tokens)/i.test(message);
  return {
    subtype: isScript ? 'build_config' : syntax ? 'syntax' : 'compile',
    cause: `${file} does not compile: ${sentence(message)}`,
    fix: compileFix(message, where),
  };
}

function readMessage(line: LogLine, [path, number, column, message]: Captures): Stated {
  return {
    ...(lookUp(JAVA_VERSION_PROBLEMS, [line]) ?? explain(place(path, number), message)),
    strength: 'verdict',
    evidence: [line],
    places: [place(path, number, column)],
  };
}

export const kotlin: Reader = {
  name: 'kotlin',
  title: 'Kotlin',
  rules: [
    {
      cue: ['.kt:', '.kts:'],
      pattern: untagged(MESSAGE),
      read(hit) {
        const isError = /^e: |\[ERROR\] (?:file:|\S+\.kts?: ?[([])|:\d+: error: /.test(hit.line.body);
        return isError && !hit.line.body.includes('incompatible version of Kotlin')
          ? readMessage(hit.line, hit.captures)
          : undefined;
      },
    },
    {
      cue: 'e: warnings found and -Werror specified',
      read(hit) {
        const warning = findFirst(
          [...before(hit, 100, /^> Task /).toReversed(), ...after(hit, 40)].filter(({ body }) =>
            body.startsWith('w: '),
          ),
          MESSAGE,
        );
        if (!warning) return undefined;
        const file = code(baseName(warning.captures[0]));
        return {
          ...readMessage(warning.line, warning.captures),
          cause: `${file} has a warning, which \`allWarningsAsErrors\` makes fatal: ${sentence(warning.captures[3])}`,
          fix: `Change the code in ${file} so that Kotlin no longer warns about it.`,
          evidence: [warning.line, hit.line],
        };
      },
    },
    {
      cue: 'compiled with an incompatible version of Kotlin',
      pattern:
        /metadata (?:is|version is) (\d+\.\d+)\.\d+, (?:expected version is|but the compiler version) (\d+\.\d+)/,
      read: ({ captures: [built, compiler] }) => ({
        subtype: 'api_incompatible',
        strength: 'verdict',
        cause: `A dependency was built with Kotlin ${built}, which the project's Kotlin ${compiler} compiler cannot read.`,
        fix: `Upgrade the Kotlin plugin to ${built}, or keep that dependency at a release built with Kotlin ${compiler}.`,
      }),
    },
  ],
};
