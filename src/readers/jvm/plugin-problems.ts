// What plugins that exist for both Maven and Gradle report as the build's reason for failing.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { noProgram } from '../common/builds.js';
import { notExecutable } from '../common/commands.js';
import { unmet } from '../common/dependencies.js';
import { when } from '../common/wordings.js';
import { place } from '../lines.js';
import type { Known } from './known.js';
import { findText } from './tags.js';

const PURPOSES: readonly (readonly [RegExp, Stated['subtype']])[] = [
  [/spotless|format|fmt/i, 'format'],
  [/checkstyle|pmd|spotbugs|findbugs|lint|detekt|scalastyle/i, 'lint'],
  [/javadoc|dokka/i, 'docs_build'],
  [/compile|kapt|ksp|kotlin|scala/i, 'compile'],
];

/** What the failure of a Maven plugin or a Gradle task is, going by its name alone. */
export function purposeOf(name: string): Stated['subtype'] {
  return PURPOSES.find(([pattern]) => pattern.test(name))?.[1] ?? 'uncaught_exception';
}

/** A slip in a plugin's own code, which no input should bring about. */
export const PLUGIN_BUG =
  /(?:NullPointer|MissingMethod|ClassCast|IndexOutOfBounds)Exception|Cannot invoke "[^"]{1,300}" because|No signature of method/;

export function pluginCrashed(subject: string, plugin: string, message: string, tool: string): Stated {
  return {
    subtype: 'uncaught_exception',
    cause: `${subject} crashed: ${sentence(message)}`,
    fix: `Upgrade ${plugin} to a release that supports ${tool}. If it was just upgraded, pin its previous version.`,
  };
}

export const PLUGIN_PROBLEMS: readonly Known[] = [
  when(
    /(?:no default secret key|No secret key|no configured signatory|Could not read PGP secret key|gpg: signing failed: (?:Inappropriate ioctl|No pinentry))/,
    () => ({
      subtype: 'secret_unset',
      cause: 'The build signs its artifacts, but has no usable GPG key or passphrase.',
      fix: 'Pass the signing key and its passphrase to this step from secrets. Pull requests from forks get no secrets, so sign only in release jobs.',
    }),
  ),
  when(/dependencies were identified with (?:known )?vulnerabilities/, (_, passage) => {
    const first = findText(passage, /^(?<name>[^\s:]+)(?: \(.*\))?: .{0,200}?(?<advisory>(?:CVE|GHSA)-[\w-]+)/);
    const [name = '', advisory] = first?.captures ?? [];
    return unmet('security_audit', name, { advisory, tool: 'dependency-check', evidence: [first?.line] });
  }),
  when(/^(?<path>\S+\.(?:java|kt)):(?<line>\d+): Undefined reference: (?<member>.+)/, ([path, line, member]) => ({
    subtype: 'api_incompatible',
    tool: 'animal-sniffer',
    cause: `${code(member)} does not exist on the oldest platform that the project supports.`,
    fix: `Replace ${code(member)} with an API that the platform has.`,
    places: [place(path, line)],
  })),
  when(
    /^Forbidden ((?:method invocation|class\/interface use|field access|annotation use): .+)/,
    ([message], passage) => {
      const at = findText(passage, /^in \S+ \((?<path>\w+\.\w+):(?<line>\d+)\)/);
      const where = at && place(at.captures[0], at.captures[1]);
      return {
        kind: 'diagnostic',
        check: 'lint',
        by: 'forbiddenapis',
        message: `Forbidden ${message}`,
        places: [where],
        evidence: [at?.line],
        tool: 'forbiddenapis',
      };
    },
  ),
  when(/failed (?:coverage )?check\. (.{1,100} coverage rate of [\d.]+% is below [\d.]+%)/, ([shortfall]) => ({
    subtype: 'coverage_threshold',
    tool: 'cobertura',
    cause: sentence(shortfall),
    fix: "Add tests for the code that Cobertura's report marks as uncovered.",
  })),
  when(/Cannot run program "(?<program>[^"]+)".{0,300}error=(?<errno>2|13),/, ([program, errno]) =>
    errno === '2' ? noProgram('The build', program) : notExecutable(program),
  ),
];
