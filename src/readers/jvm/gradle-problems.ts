// Gradle's own errors, and those of the Android plugin.
import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { badArgument, noProgram, noTask, notHere } from '../common/builds.js';
import { lacking } from '../common/credentials.js';
import { needsRuntime } from '../common/dependencies.js';
import { when } from '../common/wordings.js';
import type { Known } from './known.js';
import { testJvmDied } from './runtime-problems.js';
import { findText } from './tags.js';

export const GRADLE_PROBLEMS: readonly Known[] = [
  when(
    /(?:[Tt]ask(?= '[^']{1,200}' (?:not found in|is ambiguous))|Cannot locate tasks that match) '([^']+)'/,
    ([task], passage) => {
      const similar = findText(passage, /(?:Some c|C)andidates are: '([^']+)'/)?.captures[0];
      return noTask('The Gradle build', 'task', task, { similar, list: './gradlew tasks --all' });
    },
  ),
  when(/(Unknown command-line option '[^']+')/, ([message]) => badArgument('Gradle', message)),
  when(
    /Could not find method ((?:test|androidTest)?(?:[Cc]ompile|[Rr]untime))\(\) for arguments .{1,600}DependencyHandler/,
    ([name]) => ({
      subtype: 'build_config',
      cause: `The build declares a dependency with ${code(name)}, which Gradle 7 removed.`,
      fix: `Replace ${code(name)} with ${code(name.replace('compile', 'implementation').replace('Compile', 'Implementation').replace('untime', 'untimeOnly'))}.`,
    }),
  ),
  when(/Failed to load JUnit Platform/, () => ({
    subtype: 'module_not_found',
    cause: "The JUnit Platform launcher is not on the tests' classpath. Since version 9, Gradle does not supply it.",
    fix: 'Add `testRuntimeOnly("org.junit.platform:junit-platform-launcher")`, in the version that matches JUnit.',
  })),
  when(/unsupported with the configuration cache|^Configuration cache problems found/, (_, passage) => {
    const problem = findText(passage, /^(?:- |> )(.{1,300}(?:unsupported|cannot (?:de)?serialize|external process).*)/);
    return {
      subtype: 'build_config',
      cause: `The build does not work with Gradle's configuration cache${problem ? `: ${sentence(problem.captures[0])}` : '.'}`,
      fix: 'Have that task read what it needs while it is configured, or upgrade the plugin that defines it.',
      evidence: [problem?.line],
    };
  }),
  when(/Directory '([^']+)' does not contain a Gradle build/, () => notHere('Gradle', 'settings.gradle')),
  when(
    /(?:Cannot find a Java installation|No matching toolchains found|No compatible toolchains found).{0,200}languageVersion=(\d+)/,
    ([version]) => needsRuntime('java', version, { detail: 'The build asks for it as a toolchain' }),
  ),
  when(
    /(?:Minimum supported Gradle version is |requires (?:at least )?Gradle (?:version )?)([\d.]*\d)/,
    ([minimum]) => ({
      subtype: 'runtime_version',
      cause: `A plugin needs Gradle ${minimum} or newer, and the wrapper has an older one.`,
      fix: `Set \`distributionUrl\` in \`gradle/wrapper/gradle-wrapper.properties\` to Gradle ${minimum}.`,
    }),
  ),
  when(
    /Inconsistent JVM.{1,80} tasks '(?<first>[^']+)' \((?<firstTarget>[\d.]+)\) and '(?<second>[^']+)' \((?<secondTarget>[\d.]+)\)/,
    ([first, firstTarget, second, secondTarget]) => ({
      subtype: 'build_config',
      cause: `${code(first)} targets Java ${firstTarget}, but ${code(second)} targets Java ${secondTarget}.`,
      fix: 'Give both the same target, for example with `kotlin { jvmToolchain(…) }`.',
    }),
  ),
  when(/Gradle build daemon disappeared unexpectedly/, () => ({
    subtype: 'crash',
    cause:
      'The Gradle daemon died during the build. On a hosted runner that usually means it was killed for lack of memory.',
    fix: 'Lower `org.gradle.jvmargs` or `--max-workers`, so that the daemon and its workers fit the runner.',
  })),
  when(/Process 'Gradle Test Executor \d+' finished with non-zero exit value (\d+)/, ([status]) =>
    testJvmDied(
      status,
      "the test task's `maxParallelForks` or `maxHeapSize`",
      'Run the task with `--info` to see the last test that started, and look there for a `System.exit` call or a native crash.',
      status === '137' ? '' : ` with exit code ${status}`,
    ),
  ),
  when(/No tests found for given includes: (.+)|did not discover any tests to execute/, ([filter]) => ({
    subtype: 'no_tests',
    cause: `Gradle found no tests${filter && ` that match ${code(filter)}`}.`,
    fix: 'Correct the test filter, and check that the task uses the framework of the tests, as with `useJUnitPlatform()`.',
  })),
  when(/Task '(?<user>[^']+)' uses this output of task '(?<producer>[^']+)' without declaring/, ([user, producer]) => ({
    subtype: 'build_config',
    cause: `${code(user)} reads the output of ${code(producer)} without depending on it.`,
    fix: `Declare ${code(producer)} as an input of ${code(user)}, or add \`dependsOn\`.`,
  })),
  when(/A problem occurred starting process 'command '([^']+)''/, ([program]) => noProgram('Gradle', program)),
  when(/SDK location not found/, () =>
    lacking('ANDROID_HOME', 'The Android plugin found no SDK location, because `ANDROID_HOME` is not set.'),
  ),
  when(
    /(?:some licences have not been accepted|You have not accepted the license agreements|Failed to find (?:target with hash string|Build Tools revision) .+|NDK not configured|No version of NDK matched .+)/,
    () => ({
      subtype: 'system_library',
      cause: 'An Android SDK package that the build needs is not installed, or its licence is not accepted.',
      fix: 'Install that package with `sdkmanager` before the build, and accept its licence there.',
    }),
  ),
  when(
    /Dependency '([^']+)' requires (?:libraries and applications that|'?compileSdk|Android Gradle plugin)/,
    ([name], passage) => {
      const needed = findText(
        passage,
        /compile against version (?<sdk>\d+)|Android Gradle plugin (?<plugin>[\d.]*\d) or higher/,
      );
      const setting = needed?.captures[1]
        ? `the Android Gradle plugin to ${needed.captures[1]}`
        : `\`compileSdk\`${needed ? ` to ${needed.captures[0]}` : ''}`;
      return {
        subtype: 'api_incompatible',
        cause: `${code(name)} needs ${needed?.captures[1] ? `Android Gradle plugin ${needed.captures[1]}` : `Android API level ${needed?.captures[0] ?? 'of a later release'}`}, and the project has an older one.`,
        fix: `Raise ${setting}, or keep ${code(name)} at an older version.`,
        evidence: [needed?.line],
      };
    },
  ),
  when(
    /Keystore file '(?<file>[^']+)' not found for signing config|SigningConfig "\w+" is missing required property "(?<property>\w+)"/,
    ([file, property]) => ({
      subtype: 'secret_unset',
      cause: `The app cannot be signed, because ${code(baseName(file) || property)} is missing in this job.`,
      fix: 'Write the keystore and its passwords from secrets before the build. Pull requests from forks get no secrets, so build the debug variant there.',
    }),
  ),
  when(/Failed to read key (?<alias>\S*) from store "(?<store>[^"]+)": (?<reason>.+)/, ([alias, store, reason]) => ({
    subtype: 'bad_credentials',
    cause: `The key ${code(alias)} could not be read from ${code(baseName(store))}: ${sentence(reason)}`,
    next: 'Check the secrets that hold the keystore, its password and the alias, and that the keystore is decoded whole.',
  })),
  when(/File (google-services\.json) is missing/, ([file]) => ({
    subtype: 'artifact_not_found',
    cause: `The Google Services plugin needs ${code(file)}, which is not in the checkout.`,
    fix: `Write ${code(file)} from a secret into the app module before the build.`,
  })),
  when(/Missing class (\S+) \(referenced from|Missing classes detected while running R8/, ([name]) => ({
    subtype: 'build_config',
    cause: `R8 cannot find ${name ? code(name) : 'classes'} that the app's code refers to.`,
    fix: 'Add the library that provides them, or the keep rules that the build wrote to `missing_rules.txt`.',
  })),
];
