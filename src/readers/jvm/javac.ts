import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation, Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, before, capture, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { compileFix } from '../common/compile-fix.js';
import { onlyTestsFailed, tolerated } from './closing.js';
import { lookUp } from './known.js';
import { JAVA_VERSION_PROBLEMS, needsJava } from './runtime-problems.js';
import { packageRoot } from './stack.js';
import { findText, textAfter, textOf, untagged } from './tags.js';

const PLAIN = /^(\S.{0,400}?\.java):(\d+): ()error: (.+)/;
/** Maven's Checkstyle plugin prints the same shape, but goes on with `(category) Rule:`. */
const MAVEN = /^(\S.{0,400}?\.java):\[(\d+)(?:,(-?\d+))?\] (?!\([a-z]+\) )(?:error: )?(.+)/;
const WARNING = /^(\S.{0,400}?\.java):(?:(\d+): warning:|\[(\d+),\d+\]) (.+)/;
const NEXT_MESSAGE = /\.java:[[\d]|^(?:\d+ (?:errors?|warnings?)|Note: |-> \[Help|-----|> Task |FAILURE: |$)/;

const SYNTAX =
  /expected$|^(?:illegal (?:start|character)|reached end of file|unclosed |not a statement|'\w+' without '|orphaned )/;
const JAVADOC =
  /^(?:reference not found|unknown tag|bad use of|malformed HTML|bad HTML|self-closing element|unexpected (?:end tag|heading|text)|element not closed|end tag missing|tag not (?:allowed|supported)|@param name not found|invalid use of @|exception not thrown|no summary or caption|heading used out of|attribute not supported|unterminated inline tag|semicolon missing|no (?:comment|@\w+|description|main description))/;

function missingPackage(name: string, path: string): Explanation {
  if (/^javax\.(?:xml\.(?:bind|ws|soap)|activation|jws)\b/.test(name)) {
    return {
      subtype: 'module_not_found',
      cause: `${code(baseName(path))} uses ${code(name)}, which left the JDK in Java 11 and which no dependency provides.`,
      fix: `Declare a dependency that provides ${code(name)} (version 3 of the Jakarta APIs renames it), or build with JDK 8.`,
    };
  }
  const own = path.replaceAll('\\', '/').includes(`/${packageRoot(name).replaceAll('.', '/')}/`) || /^[A-Z]/.test(name);
  return own
    ? {
        subtype: 'compile',
        cause: `${code(baseName(path))} uses the package ${code(name)}, which does not exist.`,
        fix: `Correct the reference to ${code(name)}, or add the sources or module that should provide it.`,
      }
    : {
        subtype: 'module_not_found',
        cause: `${code(baseName(path))} uses the package ${code(name)}, which no dependency on the compile classpath provides.`,
        fix: `Declare the dependency that provides ${code(name)}. An upgrade may have stopped bringing it in transitively.`,
      };
}

function explain(where: Place, message: string, detail: readonly LogLine[]): Explanation {
  const file = code(baseName(where.path));
  const symbol = findText(detail, /^symbol ?: +(?:static )?(\w+) (.+)/)?.captures;
  if (symbol) {
    const owner = findText(detail, /^location: (?:variable \S+ of type|\w+) (\S+)/)?.captures[0];
    const name = code(symbol[1]);
    return {
      subtype: 'compile',
      cause: `${file} uses the ${symbol[0]} ${name}, which javac cannot find${owner ? ` in ${code(owner)}` : ''}.`,
      fix: `Declare or import ${name}, or update the reference if it was renamed or removed.`,
    };
  }
  const missing = capture(/^package (\S+) does not exist/, message);
  if (missing) return missingPackage(missing[0], where.path);
  const check = capture(/^\[([A-Z]\w+)\] (.+)/, message);
  if (check) {
    const suggestion = findText(detail, /^Did you mean '(.+)'\?/)?.captures[0];
    return {
      subtype: 'lint',
      tool: 'error-prone',
      cause: `Error Prone's ${code(check[0])} check rejects ${file}: ${sentence(check[1])}`,
      fix: suggestion
        ? `Change the line to ${code(suggestion)}.`
        : `Change the code in ${file} so that it passes ${code(check[0])}.`,
    };
  }
  if (JAVADOC.test(message)) {
    return {
      subtype: 'docs_build',
      tool: 'javadoc',
      cause: `Javadoc rejects a comment in ${file}: ${sentence(message)}`,
      fix: `Correct the tag, link or HTML in that comment of ${file}.`,
    };
  }
  const release = findText(detail, /^\(use (?:-source|--release) (\d+) or higher/)?.captures[0];
  if (release) {
    return {
      subtype: 'compile',
      cause: `${file} uses a feature of Java ${release}: ${sentence(message)}`,
      fix: `Raise the compiler's \`release\` to ${release}, or rewrite the code without that feature.`,
    };
  }
  return SYNTAX.test(message)
    ? {
        subtype: 'syntax',
        cause: `${file} has a syntax error: ${sentence(message)}`,
        fix: compileFix(message, where),
      }
    : {
        subtype: 'compile',
        cause: `${file} does not compile: ${sentence(message)}`,
        fix: compileFix(message, where),
      };
}

/** Every use of a class from a missing package is an error too. */
function lacksPackage(hit: Hit, path: string): boolean {
  return before(hit, 400).some(({ body }) => body.includes(path) && / package [a-z]\S* does not exist/.test(body));
}

function readError(hit: Hit): Stated | undefined {
  const [path, line, column, message] = hit.captures;
  if (/\[(?:WARNING|WARN|INFO|warn)\] |^Warning: /.test(hit.line.body.slice(0, 60))) return undefined;
  if (message === 'cannot find symbol' && lacksPackage(hit, path)) return undefined;
  const detail = textAfter(hit, 8, NEXT_MESSAGE);
  const known = lookUp(JAVA_VERSION_PROBLEMS, detail);
  const explanation = known ?? explain(place(path, line), message, detail);
  if (onlyTestsFailed(hit) || (explanation.tool === 'javadoc' && tolerated(hit, /doc|site|compile/i))) return undefined;
  return {
    ...explanation,
    strength: 'verdict',
    evidence: [...(known?.evidence ?? []), hit.line, ...detail.filter((each) => textOf(each) !== '^').slice(0, 3)],
    block: [hit.line, ...detail],
    places: [place(path, line, column.replace('-1', ''))],
  };
}

export const javac: Reader = {
  name: 'javac',
  title: 'javac, Javadoc and Error Prone',
  rules: [
    { cue: ': error: ', pattern: untagged(PLAIN), read: readError },
    { cue: '.java:[', pattern: untagged(MAVEN), read: readError },
    {
      // The Eclipse compiler, by itself and under Tycho, gives its message below the marked source line.
      cue: ['. ERROR in ', '.java:['],
      pattern: untagged(/^\d+\. ERROR in (.{1,400}?\.java) \(at line (\d+)\)$|^(\S{1,400}\.java):\[(\d+)\]$/),
      read(hit) {
        const [path = '', line] = hit.captures.filter(Boolean);
        const detail = after(hit, 3);
        const message = detail[2];
        if (!message || hit.line.body.includes('[WARNING]')) return undefined;
        return {
          ...explain(place(path, line), textOf(message), []),
          strength: 'verdict',
          tool: 'ecj',
          evidence: [message, hit.line],
          block: [hit.line, ...detail],
          places: [place(path, line)],
        };
      },
    },
    {
      cue: 'warnings found and -Werror specified',
      read(hit) {
        const near = [...before(hit, 200, /^> Task (?!.*FAILED)|--- /).toReversed(), ...after(hit, 40)];
        const warning = findText(
          near.filter(({ body }) => !body.includes('-Werror') && !body.includes('[INFO]')),
          WARNING,
        );
        const [path = '', plainLine, mavenLine, message = ''] = warning?.captures ?? [];
        return {
          subtype: 'compile',
          strength: 'verdict',
          cause: warning
            ? `${code(baseName(path))} has a warning, which \`-Werror\` makes fatal: ${sentence(message)}`
            : 'javac printed warnings, which `-Werror` makes fatal.',
          fix: `Change the code${warning ? ` in ${code(baseName(path))}` : ''} so that javac no longer warns about it.`,
          evidence: [warning?.line, hit.line],
          places: [warning && place(path, `${plainLine ?? ''}${mavenLine ?? ''}`)],
        };
      },
    },
    {
      cue: [
        'invalid target release',
        'invalid source release',
        'error: release version',
        'is no longer supported. Use',
      ],
      read(hit) {
        const known = lookUp(JAVA_VERSION_PROBLEMS, [hit.line]);
        return known && { ...known, strength: 'verdict' };
      },
    },
    {
      cue: 'invalid flag: --release',
      read: () => ({ ...needsJava("The compiler's `--release` option", '9', '8'), strength: 'verdict' }),
    },
  ],
};
