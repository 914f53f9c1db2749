// What the JVM itself complains of, whichever tool was running on it.
import { code, sentence } from '../../base/prose.js';
import type { Finding, Stated } from '../../model/finding.js';
import { outOfMemory } from '../common/builds.js';
import { needsRuntime } from '../common/dependencies.js';
import { when } from '../common/wordings.js';
import { findFirst } from '../lines.js';
import { lookUp, type Known } from './known.js';
import type { Traced } from './stack.js';

/** Class file version 52 is Java 8, and each release adds one. */
const javaOf = (classVersion: string) => String(Number(classVersion) - 44);

const dotted = (className: string) => className.replaceAll('/', '.');

export const JAVA_VERSION_PROBLEMS: readonly Known[] = [
  when(
    /(?<name>[\w/$.]{1,300}) has been compiled by a more recent version of the Java Runtime \(class file version (?<built>\d{1,5})\.\d+\).{1,100} up to (?<supported>\d{1,5})/,
    ([name, built, supported]) =>
      needsRuntime('java', javaOf(built), { neededBy: dotted(name), found: javaOf(supported) }),
  ),
  when(/Unsupported major\.minor version (\d{1,5})/, ([built]) => needsRuntime('java', javaOf(built))),
  when(
    /class file has wrong version (?<built>\d{1,5})\.\d+, should be (?<supported>\d{1,5})/,
    ([built, supported], passage) => {
      const jar = findFirst(passage, /[/\\]([\w.-]{1,200}\.jar)\(/);
      return needsRuntime('java', javaOf(built), {
        neededBy: jar?.captures[0],
        found: javaOf(supported),
        evidence: [jar?.line],
      });
    },
  ),
  when(
    /(?:invalid (?:target|source) release:|release version|Unknown (?:Kotlin )?JVM target(?: version)?:) ((?:1\.)?\d+)/,
    ([release]) => (Number(release) < 8 ? retiredRelease(release) : needsRuntime('java', release)),
  ),
  when(/(?:Source|Target) option ([\d.]+) is no longer supported/, ([release]) => retiredRelease(release)),
  when(/Java (\d+) \(\d+\) is not supported by the current version of Byte Buddy/, ([release]) => ({
    subtype: 'runtime_version',
    subjects: ['byte-buddy'],
    cause: `The Byte Buddy on the classpath, which Mockito and Hibernate use, is too old for Java ${release}.`,
    fix: `Upgrade \`net.bytebuddy:byte-buddy\`, or the library that brings it in, to a release that supports Java ${release}.`,
  })),
  when(/Unsupported class file major version (\d+)/, ([version]) => ({
    subtype: 'runtime_version',
    cause: `A build tool or plugin is too old to read classes of Java ${javaOf(version)} (class file version ${version}).`,
    fix: `Upgrade Gradle, or the plugin that reads bytecode, to a release that supports Java ${javaOf(version)}, or build with an older JDK.`,
  })),
  when(/Could not determine java version from '(\d+)/, ([release]) => ({
    subtype: 'runtime_version',
    cause: `This Gradle is too old to run on Java ${release}.`,
    fix: `Upgrade the Gradle wrapper to a release that supports Java ${release}, or build with JDK 8.`,
  })),
  when(
    /(?<neededBy>Android Gradle plugin|Gradle|Dependency) requires (?:at least )?(?:Java|JVM(?: runtime version)?) (?<release>\d+)/,
    ([neededBy, release]) =>
      needsRuntime('java', release, { neededBy: neededBy === 'Dependency' ? undefined : neededBy }),
  ),
  when(
    /^(?!.{0,600}class lombok\.).{0,600}module (?<module>[\w.]+) does not "?(?:opens|export) (?<name>[\w.]+)"? to unnamed module/,
    ([module, name]) => ({
      subtype: 'runtime_version',
      subjects: [name],
      cause: `A library reaches into ${code(name)}, which this JDK's module ${code(module)} keeps closed.`,
      fix: `Upgrade that library to a release that supports this JDK, or pass ${code(`--add-opens ${module}/${name}=ALL-UNNAMED`)} to the JVM.`,
    }),
  ),
];

function retiredRelease(release: string): Stated {
  return {
    subtype: 'runtime_version',
    cause: `The project compiles for Java ${release}, which this JDK no longer supports.`,
    fix: `Raise the compiler's \`release\` (or \`source\` and \`target\`) from ${release} to 8 or later, or build with an older JDK.`,
  };
}

export const RUNTIME_PROBLEMS: readonly Known[] = [
  ...JAVA_VERSION_PROBLEMS,
  when(/(?:NoSuch(?:Field|Method)|ExceptionInInitializer|IllegalAccess)Error.{0,200}com\.sun\.tools\.javac\./, () => ({
    subtype: 'runtime_version',
    cause: 'An annotation processor, usually Lombok, uses compiler internals that this JDK has changed.',
    fix: 'Upgrade Lombok, or that processor, to a release that supports this JDK, or build with an older JDK.',
  })),
  when(
    /(Java heap space|GC overhead limit exceeded|Metaspace$|PermGen space|garbage collector is thrashing)/,
    ([message]) => ({
      subtype: 'out_of_memory',
      cause: `The JVM ran out of memory: ${sentence(message)}`,
      fix: `Raise ${message === 'Metaspace' ? '`-XX:MaxMetaspaceSize`' : '`-Xmx`'} for that JVM (\`org.gradle.jvmargs\`, \`MAVEN_OPTS\` or the test task's own setting), or find what holds on to the memory.`,
    }),
  ),
  when(/(?:ClassNotFoundException|NoClassDefFoundError): ([\w$]+[./][\w$./]+)(?:$| ->)/, ([name]) => ({
    subtype: 'module_not_found',
    subjects: [dotted(name)],
    cause: `The class ${code(dotted(name))} is not on the classpath at run time.`,
    fix: `Add the dependency that provides ${code(dotted(name))}, or check that its scope or a version change has not removed it.`,
  })),
  when(
    /\b(?<error>NoSuchMethodError|NoSuchFieldError|AbstractMethodError|IncompatibleClassChangeError): '?(?<member>[^']+)/,
    ([error, member]) => ({
      subtype: 'api_incompatible',
      subjects: [member],
      cause: `Code was compiled against another version of a library than the one on the classpath: ${code(error)} for ${code(member, 160)}.`,
      fix: `Align the versions of the library that declares ${code(member)} and of those that use it. The dependency tree shows which version won.`,
    }),
  ),
  when(/Could not find a valid Docker environment/, () => ({
    subtype: 'command_not_found',
    cause: 'Testcontainers found no Docker engine that it can use.',
    fix: 'Run these tests on a Linux runner with Docker. If Docker is there, upgrade Testcontainers to a release that speaks its API version.',
  })),
  when(/UnsatisfiedLinkError: (.+)/, ([message]) => ({
    subtype: 'system_library',
    cause: `The JVM could not load a native library: ${sentence(message)}`,
    fix: 'Install or build that library for this system before the step, and put its directory on `java.library.path`.',
  })),
];

/** What the JVM complains of in a chain of exceptions, the origin first. */
export function problemIn(chain: readonly Traced[]): Finding | undefined {
  return lookUp(RUNTIME_PROBLEMS, chain.map(({ line }) => line).reverse());
}

/** `settings` bound the forked JVMs' memory, and `during` completes "The test JVM ended". */
export function testJvmDied(status: string | undefined, settings: string, next: string, during = ''): Stated {
  if (status !== '137') return { subtype: 'crash', cause: `The test JVM ended abruptly${during}.`, next };
  const cause = `The test JVM was killed (exit code 137)${during}, most likely for lack of memory.`;
  return outOfMemory(cause, `Lower ${settings}, so that the JVMs fit the runner.`);
}
