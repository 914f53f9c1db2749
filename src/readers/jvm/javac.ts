import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { needsRuntime } from '../common/dependencies.js';
import { builtBy } from '../common/invocation.js';
import { after, before, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { onlyTestsFailed, tolerated } from './closing.js';
import { lookUp } from './known.js';
import { JAVA_VERSION_PROBLEMS } from './runtime-problems.js';
import { findText, textAfter, textOf, untagged } from './tags.js';
import { COMPILING, buildTask } from './tasks.js';

const PLAIN = /^(?<path>\S.{0,400}?\.java):(?<line>\d+): error: (?<message>.+)/;
/** Maven's Checkstyle plugin prints the same shape, but goes on with `(category) Rule:`. */
const MAVEN =
  /^(?<path>\S.{0,400}?\.java):\[(?<line>\d+)(?:,(?<column>-?\d+))?\] (?!\([a-z]+\) )(?:error: )?(?<message>.+)/;
const WARNING = /^(?<path>\S.{0,400}?\.java):\[?(?<line>\d+)(?:: warning:|,\d+\]) (?<message>.+)/;
const NEXT_MESSAGE = /\.java:[[\d]|^(?:\d+ (?:errors?|warnings?)|Note: |-> \[Help|-----|> Task |FAILURE: |$)/;

const OF_JAVADOC =
  /^(?:reference not found|unknown tag|bad use of|malformed HTML|bad HTML|self-closing element|unexpected (?:end tag|heading|text)|element not closed|end tag missing|tag not (?:allowed|supported)|@param name not found|invalid use of @|exception not thrown|no summary or caption|heading used out of|attribute not supported|unterminated inline tag|semicolon missing|no (?:comment|@\w+|description|main description))/;

const JAVAC = checker('javac', 'compile', buildTask(COMPILING, builtBy('javac', 'ant')));
const JAVADOC = checker(
  'Javadoc',
  'docs_build',
  buildTask({ maven: ['javadoc:javadoc'], gradle: ['javadoc'] }, builtBy('javadoc')),
);

/** javac says on the next lines which symbol, which signature, or which release it means. */
function whole(message: string, detail: readonly LogLine[]): string {
  const symbol = findText(detail, /^symbol ?: +(?:static )?(\S.*)/)?.captures[0];
  const owner = findText(detail, /^location: (.+)/)?.captures[0];
  if (symbol) return `${message}: ${symbol}${owner ? ` in ${owner}` : ''}`;
  const more = detail.map(textOf).filter((text) => /^(?:required|found|reason) ?:|^\(use /.test(text));
  return [message, ...more].join('; ');
}

/** Every use of a class from a missing package is an error too. */
function lacksPackage(hit: Hit, path: string): boolean {
  return before(hit, 400).some(({ body }) => body.includes(path) && / package [a-z]\S* does not exist/.test(body));
}

function readError(hit: Hit, { at, message }: Said): Finding | undefined {
  if (/\[(?:WARNING|WARN|INFO|warn)\] |^Warning: /.test(hit.line.body.slice(0, 60)) || onlyTestsFailed(hit))
    return undefined;
  if (message === 'cannot find symbol' && at && lacksPackage(hit, at.path)) return undefined;
  // Gradle's two streams interleave, which can put a blank line under the message.
  const gap = hit.lines[hit.index + 1]?.body === '' && message === 'cannot find symbol' ? 1 : 0;
  const detail = textAfter({ ...hit, index: hit.index + gap }, 8, NEXT_MESSAGE);
  const known = lookUp(JAVA_VERSION_PROBLEMS, detail);
  const passage = {
    places: [at],
    evidence: [...(known?.evidence ?? []), hit.line, ...detail.filter((each) => textOf(each) !== '^').slice(0, 3)],
    block: [hit.line, ...detail],
  };
  if (known) return { ...known, ...passage };
  if (OF_JAVADOC.test(message))
    return tolerated(hit, /doc|site|compile/i) ? undefined : JAVADOC(hit, { ...passage, message, tool: 'javadoc' });

  const { code, said } = /^\[(?<code>[A-Z]\w+)\] (?<said>.+)/.exec(message)?.groups ?? {};
  if (!said) return JAVAC(hit, { ...passage, message: whole(message, detail) });
  const help = findText(detail, /^(Did you mean .+)/)?.captures[0];
  return JAVAC(hit, { ...passage, by: 'Error Prone', check: 'lint', code, message: said, help, tool: 'error-prone' });
}

export const javac: Reader = {
  name: 'javac',
  title: 'javac, Javadoc and Error Prone',
  rules: [
    messageRule(': error: ', untagged(PLAIN), readError),
    messageRule('.java:[', untagged(MAVEN), readError),
    // The Eclipse compiler, by itself and under Tycho, gives its message below the marked source line.
    messageRule(
      ['. ERROR in ', '.java:['],
      untagged(/^(?:\d+\. ERROR in |(?=\S+$))(?<path>.{1,400}?\.java)(?: \(at line |:\[)(?<line>\d+)[)\]]$/),
      (hit, { at }) => {
        const detail = after(hit, 3);
        const said = detail[2];
        if (!said || hit.line.body.includes('[WARNING]')) return undefined;
        const passage = { evidence: [said, hit.line], block: [hit.line, ...detail] };
        return JAVAC(hit, { ...passage, by: 'The Eclipse compiler', at, message: textOf(said), tool: 'ecj' });
      },
    ),
    rule('warnings found and -Werror specified', (hit) => {
      const near = [...before(hit, 200, /^> Task (?!.*FAILED)|--- /).toReversed(), ...after(hit, 40)];
      const warning = findText(
        near.filter(({ body }) => !body.includes('-Werror') && !body.includes('[INFO]')),
        WARNING,
      );
      const [path, line, message = 'warnings found'] = warning?.captures ?? [];
      return JAVAC(hit, {
        message,
        at: path ? place(path, line) : undefined,
        fatalBy: '-Werror',
        evidence: [warning?.line, hit.line],
      });
    }),
    rule(
      ['invalid target release', 'invalid source release', 'error: release version', 'is no longer supported. Use'],
      (hit) => {
        const known = lookUp(JAVA_VERSION_PROBLEMS, [hit.line]);
        return known && known;
      },
    ),
    rule('invalid flag: --release', () =>
      needsRuntime('java', '9', { found: '8', detail: 'JDK 8 has no `--release` option' }),
    ),
  ],
};
