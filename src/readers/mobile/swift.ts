import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { needsRuntime, staleLock, unmet } from '../common/dependencies.js';
import { builtBy, cli } from '../common/invocation.js';
import { after, place, type Groups } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

/** The compiler's own form, and xcpretty's and xcbeautify's, which put a mark first and may drop `error:`. */
const ERROR =
  /^(?:(?<mark>.{0,20}?(?:❌|\[x\]))\s{1,3})?(?<path>\S.{0,400}?\.(?:swift|mm?|h)):(?<line>\d+):(?<column>\d+): (?<level>error: )?(?<message>.+)/;
/** SwiftLint and the formatters print the compiler's form too. */
const LINTER = / Violation: |^\(\w+\) |^\[\w+\] /;

const SWIFT = checker(
  'The compiler',
  'compile',
  builtBy('swift build', 'swift test', 'xcodebuild build', 'xcodebuild test'),
);
const SWIFTLINT = checker('SwiftLint', 'lint', cli('swiftlint'));
const SWIFTFORMAT = checker('SwiftFormat', 'format', cli('swiftformat', { check: '--lint', write: '', on: '.' }));

function readError(hit: Hit, said: Said, { mark, level, path = '' }: Groups): Finding | undefined {
  if (!(mark ?? (level && path.endsWith('.swift'))) || LINTER.test(said.message)) return undefined;
  const builtWith = /^module compiled with Swift ([\d.]*\d) cannot be imported/i.exec(said.message)?.[1];
  if (!builtWith) return SWIFT(hit, { ...said, block: [hit.line, ...after(hit, 6, /: (?:error|warning): |❌/)] });
  return {
    subtype: 'runtime_version',
    cause: `${code(baseName(path))} imports a module that was built with Swift ${builtWith}, and this Xcode has another compiler.`,
    fix: `Rebuild that dependency with this Xcode and clear its cache, or select the Xcode that has Swift ${builtWith}.`,
    places: [said.at],
  };
}

export const swift: Reader = {
  name: 'swift',
  title: 'Swift compiler and SwiftPM',
  rules: [
    messageRule(['.swift:', '❌  /', '[x] /'], ERROR, readError),
    rule(
      /package '?(?<neededBy>[^']+)'?.{0,60} is using Swift tools version (?<wanted>[\d.]+) but the installed version is (?<found>[\d.]*\d)/,
      (_, neededBy, wanted, found) => needsRuntime('Swift', wanted, { neededBy, found }),
    ),
    rule('ependencies could not be resolved because', /could not be resolved because (.+)/, (_, detail) =>
      unmet(
        detail.startsWith('no versions of') ? 'version_not_available' : 'resolution_conflict',
        /'([^']+)'/.exec(detail)?.[1] ?? '',
        { manager: 'swiftpm', detail },
      ),
    ),
    rule('an out-of-date resolved file was detected', () => staleLock('swiftpm')),
    rule(/^(?<path>\S+\.swift):(?<line>\d+): Fatal error: (?<message>.+)/, (_, path, line, message) => ({
      subtype: 'crash',
      cause: `Swift code stopped with a fatal error: ${sentence(message)}`,
      places: [path.startsWith('Swift/') ? undefined : place(path, line)],
    })),
  ],
};

export const swiftlint: Reader = {
  name: 'swiftlint',
  title: 'SwiftLint and SwiftFormat',
  rules: [
    messageRule(
      /^(?:❌\s{1,3})?(?<path>\S.{0,400}?\.swift):(?<line>\d+)(?::(?<column>\d+))?: (?!warning)(?:error: )?[A-Z][^:]{1,80} Violation: (?<message>.+) \((?<code>\w+)\)$/,
      SWIFTLINT,
    ),
    messageRule(/^(?<path>\S.{0,400}?\.swift):(?<line>\d+):\d+: error: \((?<code>\w+)\) (?<message>.+)/, (hit, said) =>
      SWIFTFORMAT(hit, { ...said, tool: 'swiftformat' }),
    ),
  ],
};
