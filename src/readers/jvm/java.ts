import { code } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import { chained, uncaught, type Uncaught } from '../common/failures.js';
import { after, before, findFirst } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { onlyTestsFailed } from './closing.js';
import { lookUp } from './known.js';
import { RUNTIME_PROBLEMS, problemIn } from './runtime-problems.js';
import { readTrace } from './stack.js';
import { textOf, untagged } from './tags.js';

/** The hit and the rest of its trace. A message may run for a few lines before the first frame. */
function traceAt(hit: Hit): LogLine[] {
  const lines = after(hit, 400);
  let last = -1;
  for (const [index, line] of lines.entries()) {
    if (/^(?:at |Caused by: |Suppressed: |\.\.\. \d)/.test(textOf(line))) last = index;
    else if (index - last > 3 || (last >= 0 && textOf(line) === '')) break;
  }
  return [hit.line, ...lines.slice(0, last + 1)];
}

function readException(hit: Hit): Uncaught | undefined {
  const block = traceAt(hit);
  const chain = readTrace(block);
  const thrown = chained(chain.map((each) => each.thrown));
  if (!thrown) return undefined;
  const because = problemIn(chain);
  // Another thread's death does not end the program.
  const strength = hit.line.body.includes('"main"') && !onlyTestsFailed(hit) ? 'verdict' : 'clue';
  const evidence = [...(because?.evidence ?? []), chain.at(-1)?.line, hit.line];
  return uncaught(hit, thrown, { because, strength, evidence, block });
}

export const java: Reader = {
  name: 'java',
  title: 'Java exceptions and JVM errors',
  rules: [
    rule('Exception in thread "', readException),
    rule(
      ['java.lang.OutOfMemoryError', 'java.lang.UnsupportedClassVersionError', 'Unsupported class file major version'],
      (hit) => {
        const known = lookUp(RUNTIME_PROBLEMS, [hit.line]);
        const neverStarted = before(hit, 1)[0]?.body.includes('while loading main class');
        return known && { ...known, strength: neverStarted ? 'verdict' : 'clue' };
      },
    ),
    rule(
      /(?<problem>Could not find or load main class|Unable to access jarfile|no main manifest attribute, in) (?<name>\S+)/,
      (_, problem, name) => {
        if (name === 'org.gradle.wrapper.GradleWrapperMain' || name.includes('gradle-wrapper.jar')) {
          return {
            subtype: 'artifact_not_found',
            cause:
              'Java cannot load `GradleWrapperMain`, because `gradle/wrapper/gradle-wrapper.jar` is not in the checkout.',
            fix: 'Generate it with `gradle wrapper` and commit it. A `*.jar` line in `.gitignore` often keeps it out.',
            command: 'gradle wrapper',
          };
        }
        return {
          subtype: problem.startsWith('no main') ? 'build_config' : 'wrong_path',
          subjects: [name],
          cause: `Java could not start: ${problem.toLowerCase()} ${code(name)}.`,
          fix: problem.startsWith('no main')
            ? `Set \`Main-Class\` in the manifest of ${code(name)}.`
            : `Check that an earlier step builds ${code(name)}, and that the path or classpath matches where it is written.`,
        };
      },
    ),
    rule(
      ['Unrecognized VM option', 'Unrecognized option: -'],
      untagged(/^Unrecognized (?:VM option '(?<vmOption>[^']+)'|option: (?<option>\S+))/),
      (hit) => {
        if (!findFirst(after(hit, 4), /Could not create the Java Virtual Machine/)) return undefined;
        const option = code(hit.captures[0] || hit.captures[1]);
        return {
          subtype: 'runtime_version',
          subjects: [hit.captures.join('')],
          cause: `The JVM did not start, because this Java version does not know the option ${option}.`,
          fix: `Remove ${option} from the JVM's arguments, or run the Java version that it was meant for.`,
        };
      },
    ),
    rule('There is insufficient memory for the Java Runtime Environment', (hit) => ({
      subtype: 'out_of_memory',
      cause: 'The system refused the JVM the memory that it asked for.',
      fix: 'Lower `-Xmx`, or run fewer JVMs at once, so that together they fit the runner.',
      evidence: [hit.line, ...after(hit, 1)],
    })),
    rule('A fatal error has been detected by the Java Runtime Environment', (hit) => {
      const block = after(hit, 16);
      const signal = findFirst(block, /# {1,3}(SIG[A-Z]+|EXCEPTION_\w+|Internal Error)/);
      const frame = findFirst(block, /# [CVJj] {1,2}(\S.*)/);
      return {
        subtype: 'crash',
        cause: `The JVM crashed with ${signal?.captures[0] ?? 'a fatal error'}${frame ? ` in ${code(frame.captures[0])}` : ''}.`,
        next: 'Upload the `hs_err_pid*.log` file as an artifact to see the native stack, and upgrade the library or JDK that it names.',
        evidence: [signal?.line, hit.line, frame?.line],
        block,
      };
    }),
    rule(
      [
        'JAVA_HOME is set to an invalid directory',
        'JAVA_HOME is not set',
        'JAVA_HOME environment variable is not defined correctly',
      ],
      () => ({
        subtype: 'command_not_found',
        cause: '`JAVA_HOME` does not point to a JDK on this runner.',
        fix: 'Run `actions/setup-java` before this step, and do not override the `JAVA_HOME` that it sets.',
      }),
    ),
  ],
};
