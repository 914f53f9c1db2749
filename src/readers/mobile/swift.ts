import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { Explanation } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, capture, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { compileFix } from '../common/compile-fix.js';

/** The compiler's own form, and xcpretty's and xcbeautify's, which put a mark first and may drop `error:`. */
const ERROR =
  /^(?:.{0,20}?(?:❌|\[x\])\s{1,3}(\S.{0,400}?\.(?:swift|mm?|h)):(\d+):(\d+): (?:error: )?|(\S.{0,400}?\.swift):(\d+):(\d+): error: )(.+)/;
/** SwiftLint and the formatters print the compiler's form too. */
const LINTER = / Violation: |^\(\w+\) |^\[\w+\] /;

function explain(where: Place, message: string): Explanation {
  const file = code(baseName(where.path));
  const module = capture(/^(?:no such module|unable to find module dependency:) '([^']+)'/i, message)?.[0];
  if (module) {
    return {
      subtype: 'module_not_found',
      cause: `${file} imports ${code(module)}, which is not among the modules of this build.`,
      fix: `Add ${code(module)} to the target's dependencies. With CocoaPods, run \`pod install\` and build the \`.xcworkspace\`.`,
    };
  }
  const builtWith = capture(/^module compiled with Swift ([\d.]*\d) cannot be imported/i, message)?.[0];
  if (builtWith) {
    return {
      subtype: 'runtime_version',
      cause: `${file} imports a module that was built with Swift ${builtWith}, and this Xcode has another compiler.`,
      fix: `Rebuild that dependency with this Xcode and clear its cache, or select the Xcode that has Swift ${builtWith}.`,
    };
  }
  const name = capture(
    /^(?:cannot find (?:type )?|use of (?:unresolved identifier|undeclared type) |.{1,200} has no member )'([^']+)'/,
    message,
  )?.[0];
  return {
    subtype: message.startsWith('expected ') ? 'syntax' : 'compile',
    cause: `${file} does not compile: ${sentence(message)}`,
    fix: name
      ? `Declare or import ${code(name)}, and check that its file belongs to the target and that this SDK has it.`
      : compileFix(message, where),
  };
}

export const swift: Reader = {
  name: 'swift',
  title: 'Swift compiler and SwiftPM',
  rules: [
    {
      cue: ['.swift:', '❌  /', '[x] /'],
      pattern: ERROR,
      read({ captures, ...hit }) {
        const [path, line, column] = captures[0] ? captures : captures.slice(3);
        const message = captures[6];
        if (!path || LINTER.test(message)) return undefined;
        return {
          ...explain(place(path, line), message),
          strength: 'verdict',
          block: [hit.line, ...after(hit, 6, /: (?:error|warning): |❌/)],
          places: [place(path, line, column)],
        };
      },
    },
    {
      cue: 'is using Swift tools version',
      pattern:
        /package '?([^']+)'?.{0,60} is using Swift tools version ([\d.]+) but the installed version is ([\d.]*\d)/,
      read: ({ captures: [name, required, installed] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `The package ${code(name)} needs Swift tools ${required}, but the job has ${installed}.`,
        fix: `Select an Xcode or toolchain with Swift ${required}, or use a runner image that has one.`,
      }),
    },
    {
      cue: ['ependencies could not be resolved because'],
      pattern: /could not be resolved because (.+)/,
      read({ captures: [reason] }) {
        const name = code(capture(/'([^']+)'/, reason)?.[0] ?? 'the package');
        return {
          subtype: reason.startsWith('no versions of') ? 'version_not_available' : 'resolution_conflict',
          strength: 'verdict',
          cause: `SwiftPM cannot resolve the dependencies, because ${sentence(reason)}`,
          fix: `Change the requirement on ${name} to a released version that the other packages accept.`,
        };
      },
    },
    {
      cue: 'an out-of-date resolved file was detected',
      read: () => ({
        subtype: 'lockfile_out_of_date',
        strength: 'verdict',
        cause: '`Package.resolved` does not match the declared dependencies.',
        fix: 'Run `swift package resolve` and commit `Package.resolved`.',
        command: 'swift package resolve',
      }),
    },
    {
      cue: ': Fatal error: ',
      pattern: /^(\S+\.swift):(\d+): Fatal error: (.+)/,
      read: ({ captures: [path, line, message] }) => ({
        subtype: 'crash',
        strength: 'verdict',
        cause: `Swift code stopped with a fatal error: ${sentence(message)}`,
        fix: `Handle the case that reaches line ${line} of ${code(baseName(path))}.`,
        places: [path.startsWith('Swift/') ? undefined : place(path, line)],
      }),
    },
  ],
};

export const swiftlint: Reader = {
  name: 'swiftlint',
  title: 'SwiftLint and SwiftFormat',
  rules: [
    {
      cue: ' Violation: ',
      pattern:
        /^(?:❌\s{1,3})?(\S.{0,400}?\.swift):(\d+)(?::(\d+))?: (?!warning)(?:error: )?[A-Z][^:]{1,80} Violation: (.+) \((\w+)\)$/,
      read: ({ captures: [path, line, column, message, rule] }) => ({
        subtype: 'lint',
        strength: 'verdict',
        cause: `${code(baseName(path))} breaks SwiftLint's ${code(rule)} rule: ${sentence(message)}`,
        fix: `Change line ${line} so that it passes ${code(rule)}. \`swiftlint --fix\` corrects some rules by itself.`,
        places: [place(path, line, column)],
      }),
    },
    {
      cue: ': error: (',
      pattern: /^(\S.{0,400}?\.swift):(\d+):\d+: error: \((\w+)\) (.+)/,
      read: ({ captures: [path, line, rule, message] }) => ({
        subtype: 'format',
        strength: 'verdict',
        tool: 'swiftformat',
        cause: `SwiftFormat's ${code(rule)} rule would change ${code(baseName(path))}: ${sentence(message)}`,
        fix: 'Run `swiftformat .` and commit the result.',
        command: 'swiftformat .',
        places: [place(path, line)],
      }),
    },
  ],
};
