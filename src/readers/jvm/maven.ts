import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { mayShip } from '../../model/shipping.js';
import { badArgument, badBuildFile, failedTransfer } from '../common/builds.js';
import { after, before, capture, place } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';
import { mavenArtifactProblems } from './artifacts.js';
import { lookUp } from './known.js';
import { MAVEN_PROBLEMS } from './maven-problems.js';
import { PLUGIN_BUG, PLUGIN_PROBLEMS, pluginCrashed, purposeOf } from './plugin-problems.js';
import { RUNTIME_PROBLEMS } from './runtime-problems.js';
import { findText, textAfter, textOf, untagged } from './tags.js';

const END_OF_ERROR = /^(?:To see the full stack trace|Re-run Maven using|Failed to execute goal |at [\w.$]+ ?\()/;
const GOAL =
  /^Failed to execute goal (?:[\w.-]+:(?<plugin>[\w.-]+):[^\s:]+:(?<goal>[\w-]+) \([^)]*\) )?on project (?<project>[^:]+): ?(?<message>.*)/;
/** The plugin only relays that a compiler, test or program failed, which has printed its own reason above. */
const RELAYED =
  /^(?:$|Compilation fail|There (?:are|were) test failures|Command execution failed|Failed to run task|An Ant BuildException|You have \d+ |failed with \d+ bugs|Failed during checkstyle|PMD \S+ has found|Coverage checks|Too many files with unapproved|Some files do not have|The following files had format|Found \d+ non-complying|\d+ builds? failed|MavenReportException|An error has occurred in Javadoc|wrap: |Execution \S+ of goal \S+ failed\.?:?$|Error generating)/;
/** The test JVM printed its own reason before Surefire noticed that it was gone. */
const FORK_SAID_WHY = /^Unrecognized (?:VM )?option|insufficient memory for the Java Runtime/;

function explainError(block: readonly LogLine[], hit: Hit) {
  return lookUp([...mavenArtifactProblems(hit), ...MAVEN_PROBLEMS, ...RUNTIME_PROBLEMS, ...PLUGIN_PROBLEMS], block);
}

function readGoal(hit: Hit, plugin: string, goal: string, project: string, rest: string): Finding {
  const block = [hit.line, ...textAfter(hit, 60, END_OF_ERROR)];
  const message = rest.replace(/ ?-> \[Help \d+\]$/, '');
  const subject = `${plugin ? code(`${plugin}:${goal}`) : 'Maven'} failed in the module ${code(project)}`;
  // These plugins, and the enforcer before 3.2, give their reasons above.
  const above = /enforcer|dependency-plugin|gpg|sniffer|forbiddenapis|cobertura/.test(plugin)
    ? before(hit, 400, /--- [\w-]+:\S+ .*@ /).toReversed()
    : [];
  const known = /^Compilation fail/.test(message) ? undefined : explainError([...block, ...above], hit);
  if (known) {
    const isRetold = 'subtype' in known && known.subtype === 'crash' && findText(before(hit, 200), FORK_SAID_WHY);
    const isVague = 'subtype' in known && known.subtype === 'download_failed';
    const evidence = isVague ? [hit.line, ...(known.evidence ?? [])] : [...(known.evidence ?? []), hit.line];
    return { ...known, strength: isRetold ? 'symptom' : 'verdict', evidence, block };
  }
  const relayed = RELAYED.test(message);
  const isTransfer = !relayed && /https?:|staging|deploy/i.test(message);
  const fault = isTransfer && failedTransfer(message, hit, { upload: mayShip(plugin) });
  if (fault) return { ...fault, block };
  const reason = message.replace(/^Execution \S+ of goal \S+ failed[.:]+ /, '');
  // `exec:java` runs the project's own code.
  if (plugin && !/exec|groovy|gmaven|surefire|failsafe/.test(plugin) && PLUGIN_BUG.test(reason))
    return {
      ...pluginCrashed(code(`${plugin}:${goal}`), code(plugin), reason, 'this Maven and JDK'),
      subjects: [plugin],
      block,
    };
  const program = hit.step.script.some((text) => text.includes('mvnw')) ? './mvnw' : 'mvn';
  const reproduce = mayShip(`${plugin}:${goal}`)
    ? undefined
    : `${program} -e verify -am -pl ${shellWord(`:${project}`)}`;
  return {
    subtype: relayed && /surefire|failsafe/.test(plugin) ? 'assertion' : purposeOf(plugin),
    strength: relayed ? 'symptom' : 'clue',
    cause: message ? `${subject}: ${sentence(reason)}` : `${subject}.`,
    next: reproduce
      ? `Run ${code(reproduce)} for the full error.`
      : `Read what ${code(plugin)} printed before \`BUILD FAILURE\`: the server's reasons are there.`,
    subjects: [plugin, project].filter(Boolean),
    reproduce,
    block: relayed ? undefined : block,
  };
}

/** An error from before any plugin ran: the POM, its parent, a plugin or the command line. */
function readStartUp(hit: Hit): Finding | undefined {
  const block = [hit.line, ...textAfter(hit, 20, END_OF_ERROR)];
  const known = textOf(hit.line).startsWith('Failed to execute goal') ? undefined : explainError(block, hit);
  return known && { ...known, block };
}

export const maven: Reader = {
  name: 'maven',
  title: 'Maven',
  rules: [
    rule('Failed to execute goal ', untagged(GOAL), readGoal),
    rule(
      [
        'or one of its dependencies could not be resolved',
        'No plugin found for prefix',
        'there is no POM in this directory',
        'Unknown lifecycle phase',
        'Could not find the selected project',
        'Error executing Maven',
        'POM file ',
        'No goals have been specified',
      ],
      /\[(?:ERROR|FATAL)\] |^Error: |^POM file /,
      readStartUp,
    ),
    rule(/Unable to parse command line options: (.+)/, (_, message) => badArgument('Maven', message)),
    harmless(
      [
        'To see the full stack trace of the errors',
        'Re-run Maven using the',
        'For more information about the errors',
        '] [Help 1] http',
        'you can resume the build with',
      ],
      ({ line }) => [line],
    ),
    // Shutdown hooks run, and may throw, after Maven has given its reason.
    harmless('Exception in thread "Thread-', (hit) =>
      findText(before(hit, 10), /^\[Help \d+\] http/) ? [hit.line, ...after(hit, 200, /^(?!\s|Caused by: )/)] : [],
    ),
    rule('The build could not read ', (hit) => {
      const block = [hit.line, ...textAfter(hit, 30, END_OF_ERROR)];
      const project = findText(block, /^The project .{0,300}\((.+)\) has \d+ errors?/);
      const problem = project && block[block.indexOf(project.line) + 1];
      if (!problem) return undefined;
      const [line, column] = capture(/@ (?:.{0,400}, )?line (?<line>\d+), column (?<column>\d+)/, problem.body) ?? [];
      const pom = project.captures[0];
      return {
        ...(lookUp(mavenArtifactProblems(hit), [problem]) ??
          badBuildFile('Maven', textOf(problem).split(' @ ', 1).join(''), place(pom, line, column), {
            reproduce: 'mvn validate',
          })),
        evidence: [problem, project.line],
        block,
        places: [place(pom, line, column)],
      };
    }),
  ],
};
