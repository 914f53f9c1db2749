import { indentOf } from '../../base/indent.js';
import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';
import { mayShip } from '../../model/shipping.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { badBuildFile, failedTransfer } from '../common/builds.js';
import { after, before, findFirst, findLast, nonBlank, pointerIn, valueIn } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';
import { gradleArtifactProblems } from './artifacts.js';
import { GRADLE_PROBLEMS } from './gradle-problems.js';
import { lookUp } from './known.js';
import { PLUGIN_BUG, PLUGIN_PROBLEMS, pluginCrashed, purposeOf } from './plugin-problems.js';
import { RUNTIME_PROBLEMS } from './runtime-problems.js';
import { findText, textOf } from './tags.js';

const END_OF_REPORT = /^(?:\* (?:Try|Exception is|What went wrong|Get more help)|={20}|BUILD FAILED)/;
/** Gradle's closing notes go to stdout, and land in the middle of the report on stderr. */
const INTERLEAVED =
  /^(?:Deprecated Gradle features|You can use '--warning-mode|Use '--warning-mode|For more on this|See https:\/\/docs\.gradle|\d+ actionable task|\[Incubating\]|> Task |Configuration cache entry)/;
const STOCK =
  /^(?:FAILURE: Build |\d+: Task failed with an exception|> Task \S+ FAILED$|BUILD FAILED in |\* Try:|(?:> )?(?:Run with --|Get more help))/;
/** Gradle only relays that a compiler, test or program failed, which has printed its own reason. */
const RELAYED =
  /Compilation (?:failed|error|finished with)|Script compilation error|There were failing tests|finished with non-zero exit value|Javadoc generation failed|violations were found|InvocationTargetException \(no error|Analysis failed with|Lint found |format violations|Rule violated for|KtLint found|Verification failed|Android resource (?:linking|compilation) failed|Manifest merger failed|A failure occurred while executing|startup failed|License violations/;

function readReport(hit: Hit): Finding | undefined {
  const report = nonBlank(after(hit, 150, END_OF_REPORT)).filter(({ body }) => !INTERLEAVED.test(body));
  const [first] = report;
  if (!first) return undefined;
  const task = findText(report, /^Execution failed for task '([^']+)'/)?.captures[0];
  const where = pointerIn(
    before(hit, 5),
    /^(?:Build file|Settings file|Script|Initialization script) '(?<path>[^']+)'(?: line: (?<line>\d+))?/,
  );
  const program = hit.step.script.some((text) => /(?:^|\s)gradle /.test(text)) ? 'gradle' : './gradlew';
  const rerun = task && mayShip(task) ? undefined : `${program} ${shellWord(task ?? 'help')}`;
  const common = {
    places: [where?.at],
    reproduce: task && rerun,
  };
  const block = [hit.line, ...report];

  // Reasons nest, each one level deeper than the last. The first that has none below it is the innermost.
  const reasons = report.filter(({ body }) => /^ *> /.test(body));
  const innermost =
    reasons.find((line, index) => indentOf(reasons[index + 1]?.body ?? '') <= indentOf(line.body)) ?? first;
  const message = textOf(innermost).replace(/^> /, '');
  const relayed = RELAYED.test(message);

  const quotesCompiler = /^Compilation failed/.test(message);
  const known = quotesCompiler
    ? undefined
    : lookUp([...RUNTIME_PROBLEMS, ...gradleArtifactProblems(hit), ...GRADLE_PROBLEMS, ...PLUGIN_PROBLEMS], report);
  if (known)
    return {
      ...common,
      ...known,
      evidence: [...(known.evidence ?? []), first, where?.line],
      block,
    };

  const evidence = [innermost, first, where?.line, ...reasons.slice(0, 2)];
  if (where && !task && !relayed)
    return badBuildFile('Gradle', message, common.places[0], { reproduce: rerun, evidence, block });
  const subject = task ? `The Gradle task ${code(task)}` : 'The Gradle build';
  // Some plugins log the exception behind the one that they throw.
  const logged = findFirst(before(hit, 600, /^> Task /), /^Caused by: (.+)/);
  const bug = [message, logged?.captures[0]].find((text) => text && PLUGIN_BUG.test(text));
  if (task && bug && !where && !relayed) {
    const version = findLast(hit.lines.slice(-200), /docs\.gradle\.org\/(\d[\d.]*)\//)?.captures[0];
    const crash = pluginCrashed(
      subject,
      `the plugin that defines ${code(task)}`,
      bug,
      version ? `Gradle ${version}` : 'this Gradle',
    );
    return {
      ...common,
      ...crash,
      subjects: [task],
      evidence: bug === message ? evidence : [...evidence, logged?.line],
      block,
    };
  }
  return {
    ...common,
    subjects: task ? [task] : [],
    subtype: subtypeOf(message, task),
    strength: relayed ? 'symptom' : 'clue',
    cause: `${subject} failed: ${sentence(message)}`,
    next: `${rerun ? `Run ${code(`${rerun} --stacktrace`)}` : "Add `--stacktrace` to the step's command"} to see where this is raised.`,
    evidence,
    block: relayed ? undefined : block,
  };
}

function subtypeOf(message: string, task: string | undefined): Subtype {
  if (message.includes('failing tests')) return 'assertion';
  if (/[Cc]ompilation/.test(message)) return 'compile';
  return task ? purposeOf(task.slice(task.lastIndexOf(':'))) : 'build_config';
}

export const gradle: Reader = {
  name: 'gradle',
  title: 'Gradle',
  rules: [
    rule('* What went wrong:', readReport),
    // The report says more than the stock lines around it.
    harmless('* What went wrong:', (hit) => [
      hit.line,
      ...[...before(hit, 100), ...after(hit, 200)].filter(({ body }) => STOCK.test(body)),
    ]),
    rule(['at org.gradle.wrapper.Install.', 'at org.gradle.wrapper.Download.'], (hit) => {
      const above = before(hit, 60);
      if (above[0]?.body.includes('org.gradle.wrapper.')) return undefined;
      const thrown = findFirst(above, /^Exception in thread "main" (.+)/);
      const url = valueIn(above, /(https?:\/\/\S+\.zip)/) ?? '';
      if (!thrown) return undefined;
      const problem: Finding | undefined = thrown.captures[0].includes('FileNotFoundException')
        ? {
            subtype: 'version_not_available',
            cause: `The Gradle distribution ${code(baseName(url))} does not exist.`,
            fix: 'Set `distributionUrl` in `gradle/wrapper/gradle-wrapper.properties` to a released version.',
          }
        : failedTransfer(`${url} ${thrown.captures[0]}`, hit, { what: baseName(url) || undefined });
      return problem && { ...problem, evidence: [thrown.line], block: [thrown.line, hit.line] };
    }),
  ],
};
