// Why Maven's resolver, which Leiningen uses too, or Gradle's could not get an artifact.
import { code } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { LogLine } from '../../model/log.js';
import type { Explanation } from '../../model/finding.js';
import { transferFault } from '../common/transfer.js';
import type { Known } from './known.js';
import { needsJava } from './runtime-problems.js';
import { findText, textOf } from './tags.js';

/** From `group:artifact:version`, which may have a type and a classifier before the version. */
function coordinates(text: string): { name: string; version: string } {
  const parts = text.replace(/\.$/, '').split(':');
  return { name: parts.slice(0, 2).join(':'), version: parts.length > 2 ? (parts.at(-1) ?? '') : '' };
}

export function notFound(artifact: string): Explanation {
  const { name, version } = coordinates(artifact);
  const remedy = { kind: 'dependency', registry: 'maven', name } as const;
  if (/^(?:com\.sun:tools|jdk\.tools:jdk\.tools)$/.test(name)) {
    return {
      subtype: 'runtime_version',
      cause: `${code(name)} is the JDK's own \`tools.jar\`, which Java 9 removed.`,
      fix: `Upgrade the plugin or library that needs ${code(name)}, or build with JDK 8.`,
    };
  }
  if (version === '') {
    return {
      subtype: 'build_config',
      cause: `The dependency ${code(name)} has no version.`,
      fix: `Give ${code(name)} a version, or import the BOM or platform that manages it.`,
      remedy,
    };
  }
  const fix = version.endsWith('-SNAPSHOT')
    ? `Build and install ${code(name)} earlier in the job, add the snapshot repository that holds it, or depend on a released version.`
    : `Check that version ${version} of ${code(name)} is published, and that the repository that holds it is declared.`;
  // A repository answers 404 alike for an unknown artifact and for an unknown version of it.
  return {
    subtype: 'package_not_found',
    cause: `None of the build's repositories has ${code(`${name}:${version}`)}.`,
    fix,
    remedy,
  };
}

function transfer(artifact: string, passage: readonly LogLine[]): Explanation | undefined {
  const { name, version } = coordinates(artifact);
  const failures = passage.map(textOf).filter((text) => !text.startsWith('Could not find artifact'));
  return transferFault(failures.join(' '), code(version ? `${name}:${version}` : name));
}

function notCached(artifact: string): Explanation {
  const { name } = coordinates(artifact);
  return {
    subtype: 'package_not_found',
    cause: `The build runs offline, and ${code(name)} is not in the local cache.`,
    fix: `Download ${code(name)} in an earlier step, or run this one without \`--offline\`.`,
  };
}

/** Maven Central answers plain HTTP with status 501, which no re-run changes. */
const HTTPS_REQUIRED: Known = {
  pattern: /501\b.{0,40}HTTPS Required/,
  explain: () => ({
    subtype: 'build_config',
    cause: 'The build asks a repository over plain HTTP, and it answers only over HTTPS.',
    fix: "Change the repository's address to `https://`, or upgrade the build tool if the address is its default.",
  }),
};

export const MAVEN_ARTIFACT_PROBLEMS: readonly Known[] = [
  HTTPS_REQUIRED,
  { pattern: /in offline mode and the artifact (\S+)/, explain: ([artifact]) => notCached(artifact) },
  {
    pattern: /Blocked mirror for repositories: \[(\S+) \(([^,]+)/,
    explain: ([id, url]) => ({
      subtype: 'build_config',
      cause: `Maven blocks the repository ${code(id)}, because ${code(url)} is not HTTPS.`,
      fix: `Declare ${code(id)} with an \`https://\` address, or upgrade the dependency whose POM declares it.`,
    }),
  },
  {
    pattern: /(?:Could not|Failed to|Failure to) transfer (?:artifact |metadata )?([\w.-]+:\S+)/,
    explain: ([artifact], passage) => transfer(artifact, passage),
  },
  {
    pattern: /Failed to deploy .{0,1000}(?:code:|code is:|status:?) (400|409|422)/,
    explain: ([status]) => ({
      subtype: 'api_error',
      cause: `The repository rejected the upload with status ${status}, which usually means that this version is already published.`,
      fix: "Raise the project's version, and check that releases and snapshots go to the matching repository.",
    }),
  },
  {
    pattern: /No versions available for ([\w.-]+:[\w.-]+):\w+:(\S+) within/,
    explain: ([name, range]) => ({
      subtype: 'version_not_available',
      cause: `No published version of ${code(name)} is in the range ${code(range)}.`,
      fix: `Change the range of ${code(name)} to one that holds a published version.`,
      remedy: { kind: 'dependency', registry: 'maven', name },
    }),
  },
  { pattern: /(?:Could not find artifact|Failure to find) ([\w.-]+:\S+)/, explain: ([artifact]) => notFound(artifact) },
  { pattern: /([\w.-]{1,200}:[\w.:-]{1,200}) was not found in /, explain: ([artifact]) => notFound(artifact) },
];

function requested(passage: readonly LogLine[]): string {
  return findText(passage, /Could not (?:resolve|download \S+) \(?([\w.-]+:[\w.-]+:[^\s)]*[^\s).])/)?.captures[0] ?? '';
}

export const GRADLE_ARTIFACT_PROBLEMS: readonly Known[] = [
  HTTPS_REQUIRED,
  { pattern: /No cached version of (\S+) available for offline/, explain: ([artifact]) => notCached(artifact) },
  {
    pattern:
      /No matching variant of (.{1,200}?) was found|Dependency resolution is looking for a library compatible with JVM runtime version (\d+), but '([^']+)' is only compatible with JVM runtime version (\d+)/,
    explain([variant, running, library, required], passage) {
      const name = variant || library;
      const remedy = { kind: 'dependency', registry: 'maven', name: coordinates(name).name } as const;
      if (required) return { ...needsJava(code(name), required, running), remedy };
      const java = findText(
        passage,
        /Incompatible because .{1,200}compatible with Java (\d+).{0,200} needed .{1,200}compatible with Java (\d+)/,
      );
      if (java) return { ...needsJava(code(name), java.captures[0], java.captures[1]), remedy, evidence: [java.line] };
      return {
        subtype: 'resolution_conflict',
        cause: `${code(name)} publishes no variant that fits this build's platform or attributes.`,
        fix: `Use a version of ${code(name)} that supports this target, or align the attributes that the two sides declare.`,
        remedy,
      };
    },
  },
  {
    pattern: /Could not (?:GET|HEAD|PUT) '([^']+)'/,
    explain: ([url], passage) => transfer(requested(passage) || baseName(url), passage),
  },
  { pattern: /Could not find ([\w.-]+:[\w.-]+:\S*)$/, explain: ([artifact]) => notFound(artifact) },
  { pattern: /Could not find \S+ \(([\w.-]+:[\w.-]+:[^\s)]+)\)/, explain: ([artifact]) => notFound(artifact) },
  {
    pattern: /Could not find any (?:version that matches|matches for) ([\w.-]+:[\w.-]+):(\S*[^\s.])/,
    explain: ([name, range]) => ({
      subtype: 'version_not_available',
      cause: `No published version of ${code(name)} matches ${code(range)}.`,
      fix: `Ask for a version of ${code(name)} that the declared repositories hold.`,
      remedy: { kind: 'dependency', registry: 'maven', name },
    }),
  },
  {
    pattern: /Plugin \[id: '([^']+)'(?:, version: '([^']+)')?[^\]]*\] was not found/,
    explain: ([id, version]) => ({
      subtype: 'package_not_found',
      cause: `Gradle found no plugin ${code(id)}${version && ` in version ${version}`}.`,
      fix: `Check the id and version of ${code(id)}, and that \`pluginManagement\` lists the repository that holds it.`,
    }),
  },
  {
    pattern: /(?:Resolved|Did not resolve) '([^']+)' which is (?:not )?part of the dependency lock state/,
    explain: ([name]) => ({
      subtype: 'lockfile_out_of_date',
      cause: `Gradle's lock state does not match the build's dependencies at ${code(name)}.`,
      fix: 'Write the lock files again and commit them.',
      command: './gradlew dependencies --write-locks',
    }),
  },
  {
    pattern: /(?:Cannot find a version of|Conflict found for (?:the following )?modules?:?) '([^']+)'/,
    explain: ([name]) => ({
      subtype: 'resolution_conflict',
      cause: `No version of ${code(name)} satisfies every constraint on it.`,
      fix: `Align the constraints on ${code(name)}. \`./gradlew dependencyInsight\` shows where each comes from.`,
      remedy: { kind: 'dependency', registry: 'maven', name },
    }),
  },
  {
    pattern: /Duplicate class (\S+) found in modules \S+ (?:-> \S+ )?\(([^)]+)\) and \S+ (?:-> \S+ )?\(([^)]+)\)/,
    explain: ([name, first, second]) => ({
      subtype: 'resolution_conflict',
      cause: `Both ${code(first)} and ${code(second)} contain the class ${code(name)}.`,
      fix: `Align the versions of ${code(first)} and ${code(second)}, or exclude one of them.`,
    }),
  },
  {
    pattern: /Dependency verification failed for (?:configuration )?'?([^'\s]+)/,
    explain(_, passage) {
      const artifact = findText(passage, /\(([\w.-]+:[\w.-]+:[\w.-]+)\)/);
      return {
        subtype: 'checksum_mismatch',
        cause: `${artifact ? code(artifact.captures[0]) : 'An artifact'} has no matching checksum or signature in \`gradle/verification-metadata.xml\`.`,
        fix: 'If the dependency change is intended, write the verification metadata again and review the new entries.',
        command: './gradlew --write-verification-metadata sha256 help',
        evidence: [artifact?.line],
      };
    },
  },
];
