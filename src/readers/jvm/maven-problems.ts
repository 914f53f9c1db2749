// Maven's own errors, and those of its core plugins.
import { code, sentence } from '../../base/prose.js';
import { notHere } from '../common/builds.js';
import { needsRuntime } from '../common/dependencies.js';
import { when } from '../common/wordings.js';
import type { Known } from './known.js';
import { testJvmDied } from './runtime-problems.js';
import { findText, textOf } from './tags.js';

export const MAVEN_PROBLEMS: readonly Known[] = [
  when(
    /Detected JDK.{0,300}? (?:[Vv]ersion:? )?(?<running>(?:1\.)?\d+)(?:[._-][\d._-]*)? .{0,300}not in the allowed range \[?(?<required>(?:1\.)?\d+)/,
    ([running, required]) =>
      needsRuntime('java', required.replace(/^1\./, ''), {
        found: running.replace(/^1\./, ''),
        detail: "The enforcer's `requireJavaVersion` rule says so",
      }),
  ),
  when(
    /Detected Maven Version: (?<found>\S+) is not in the allowed range (?<range>\S*[^\s.])|The plugin (?<neededBy>\S+) requires Maven version (?<version>\S+)/,
    ([found, range, neededBy, version]) => needsRuntime('Maven', range || version, { found, neededBy }),
  ),
  when(
    /(?:Dependency convergence error for|Require upper bound dependencies error for) ([\w.-]+:[\w.-]+)/,
    ([name]) => ({
      subtype: 'resolution_conflict',
      cause: `The enforcer found that the dependency tree asks for different versions of ${code(name)}.`,
      fix: `Set one version of ${code(name)} in \`dependencyManagement\`, the highest that is asked for.`,
      remedy: { kind: 'dependency', registry: 'maven', name },
    }),
  ),
  when(/^(?:Found Banned Dependency: |(?=\S{1,300} <--- banned))([\w.-]+:[\w.-]+)/, ([name]) => ({
    subtype: 'policy_check',
    cause: `The enforcer bans ${code(name)}, which is in the dependency tree.`,
    fix: `Remove ${code(name)}, or add it to the \`exclusions\` of the dependency that brings it in.`,
    subjects: [name],
  })),
  when(/^Rule \d+: (?:[\w.]*\.)?(\w+)(?:\(\S+\))? failed with message/, ([rule], passage) => {
    const reason = passage[passage.findIndex(({ body }) => body.includes(`${rule} failed with`)) + 1];
    return {
      subtype: 'policy_check',
      cause: `The enforcer's ${code(rule)} rule failed${reason ? `: ${sentence(textOf(reason))}` : '.'}`,
      next: `Read how ${code(rule)} is configured for \`maven-enforcer-plugin\`, in this POM or its parent.`,
      evidence: [reason],
    };
  }),
  when(/^(Used undeclared|Unused declared|Non-test scoped test only) dependencies found/, ([kind], passage) => {
    const first = findText(passage, /^([\w.-]+:[\w.-]+):[\w:.-]+:(?:compile|test|provided|runtime)$/);
    const name = code(first?.captures[0] ?? 'the listed dependency');
    const fix = kind.startsWith('Used')
      ? `Declare ${name} in the POM.`
      : kind.startsWith('Unused')
        ? `Remove ${name} from the POM.`
        : `Give ${name} the \`test\` scope.`;
    return {
      subtype: 'policy_check',
      cause: `Maven's dependency analysis lists ${name} among ${kind.toLowerCase()} dependencies.`,
      fix,
      evidence: [first?.line],
    };
  }),
  when(/The forked VM terminated without (?:properly )?saying/, (_, passage) => {
    const status = findText(passage, /^Process Exit Code: (\d+)/);
    const crashed = passage[passage.findIndex(({ body }) => body.endsWith('Crashed tests:')) + 1];
    const test = crashed === passage[0] ? undefined : crashed;
    const during = test ? ` while running ${code(textOf(test))}` : '';
    const next =
      'Look for a `System.exit` call or a native crash there; `target/surefire-reports/*.dump*` has the details.';
    const died = testJvmDied(status?.captures[0], "`forkCount` or the `-Xmx` in Surefire's `argLine`", next, during);
    return { ...died, evidence: [status?.line, test] };
  }),
  when(
    /in the plugin '(?<name>[\w.-]+:[\w.-]+):(?<version>[^']+)' due to an API incompatibility/,
    ([name, version]) => ({
      subtype: 'api_incompatible',
      cause: `Version ${version} of the plugin ${code(name)} does not work with this JDK or Maven.`,
      fix: `Set a version of ${code(name)} that supports them under \`build/plugins\`.`,
      remedy: { kind: 'dependency', registry: 'maven', name },
    }),
  ),
  when(/There was a timeout (?:or other error )?in the fork/, () => ({
    subtype: 'test_timeout',
    cause: "The test JVM did not finish within Surefire's time limit.",
    next: 'Find the test that hangs: it is the last one that printed `Running` without a result.',
  })),
  when(/No tests (?:were executed|matching pattern)/, () => ({
    subtype: 'no_tests',
    cause: 'Surefire found no test that matches the selection in this module.',
    fix: 'Correct the `-Dtest` pattern, or select the module that holds those tests with `-pl`.',
  })),
  when(/there is no POM in this directory|^POM file (\S+) specified .{1,60} does not exist/, ([file]) =>
    notHere('Maven', file || 'pom.xml'),
  ),
  when(
    /Unknown lifecycle phase "(?<phase>[^"]*)"|No plugin found for prefix '(?<prefix>[^']+)'|Could not find the selected project in the reactor: (?<module>\S+)/,
    ([phase, prefix, module]) => ({
      subtype: 'script_not_found',
      subjects: [phase || prefix || module],
      cause: `Maven knows no ${phase ? 'lifecycle phase' : prefix ? 'plugin' : 'module'} ${code(phase || prefix || module)} in this project.`,
      fix: `Correct ${code(phase || prefix || module)} in the \`mvn\` command.${phase.startsWith('.') ? ' PowerShell splits a `-D` argument at a dot, unless it is quoted.' : ''}`,
    }),
  ),
];
