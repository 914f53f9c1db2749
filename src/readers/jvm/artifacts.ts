// Why Maven's resolver, which Leiningen uses too, or Gradle's could not get an artifact.
import { code } from '../../base/prose.js';
import type { Finding, Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import type { Manager } from '../../model/managers.js';
import { baseName } from '../../model/paths.js';
import { failedTransfer } from '../common/builds.js';
import { conflict, needsRuntime, noPackage, noVersion, staleLock } from '../common/dependencies.js';
import { when } from '../common/wordings.js';
import { findAll } from '../lines.js';
import type { Known } from './known.js';
import { findText, textOf } from './tags.js';

/** From `group:artifact:version`, which may have a type and a classifier before the version. */
function coordinates(text: string): { name: string; version: string } {
  const parts = text.replace(/\.$/, '').split(':');
  return { name: parts.slice(0, 2).join(':'), version: parts.length > 2 ? (parts.at(-1) ?? '') : '' };
}

export function notFound(artifact: string, manager: Manager = 'sbt'): Finding {
  const { name, version } = coordinates(artifact);
  if (/^(?:com\.sun:tools|jdk\.tools:jdk\.tools)$/.test(name)) {
    const cause = `${code(name)} is the JDK's own \`tools.jar\`, which Java 9 removed.`;
    return {
      subtype: 'runtime_version',
      cause,
      fix: `Upgrade the plugin or library that needs ${code(name)}, or build with JDK 8.`,
    };
  }
  if (version) return noPackage(manager, name, { wanted: version });
  const fix = `Give ${code(name)} a version, or import the BOM or platform that manages it.`;
  return {
    subtype: 'build_config',
    cause: `The dependency ${code(name)} has no version.`,
    fix,
    remedy: { kind: 'dependency', registry: 'maven', name },
  };
}

function transfer(artifact: string, passage: readonly LogLine[], seen: Surroundings): Finding | undefined {
  const { name, version } = coordinates(artifact);
  const message = passage
    .map(textOf)
    .filter((text) => !text.startsWith('Could not find artifact'))
    .join(' ');
  const upload = /Failed to deploy|Could not PUT/.test(message);
  return failedTransfer(message, seen, { what: version ? `${name}:${version}` : name, upload });
}

function notCached(artifact: string, manager: Manager): Finding {
  const { name, version } = coordinates(artifact);
  return noPackage(manager, name, { wanted: version, qualifier: 'offline' });
}

/** Maven Central answers plain HTTP with status 501, which no re-run changes. */
const HTTPS_REQUIRED: Known = when(/501\b.{0,40}HTTPS Required/, () => ({
  subtype: 'build_config',
  cause: 'The build asks a repository over plain HTTP, and it answers only over HTTPS (status 501).',
  fix: "Change the repository's address to `https://`, or upgrade the build tool if the address is its default.",
}));

export const mavenArtifactProblems = (seen: Surroundings, manager: Manager = 'maven'): Known[] => [
  HTTPS_REQUIRED,
  when(/in offline mode and the artifact (\S+)/, ([artifact]) => notCached(artifact, manager)),
  when(/Blocked mirror for repositories: \[(?<id>\S+) \((?<url>[^,]+)/, ([id, url]) => ({
    subtype: 'build_config',
    cause: `Maven blocks the repository ${code(id)}, because ${code(url)} is not HTTPS.`,
    fix: `Declare ${code(id)} with an \`https://\` address, or upgrade the dependency whose POM declares it.`,
  })),
  when(/(?:Could not|Failed to|Failure to) transfer (?:artifact |metadata )?([\w.-]+:\S+)/, ([artifact], passage) =>
    transfer(artifact, passage, seen),
  ),
  when(/Failed to deploy .{0,1000}(?:code:|code is:|status:?) (400|409|422)/, ([status]) => ({
    subtype: 'api_error',
    cause: `The repository rejected the upload with status ${status}, which usually means that this version is already published.`,
    fix: "Raise the project's version, and check that releases and snapshots go to the matching repository.",
  })),
  when(/No versions available for (?<name>[\w.-]+:[\w.-]+):\w+:(?<range>\S+) within/, ([name, range]) =>
    noVersion(manager, name, range),
  ),
  when(/(?:Could not find artifact|Failure to find) ([\w.-]+:\S+)/, ([artifact]) => notFound(artifact, manager)),
  when(/([\w.-]{1,200}:[\w.:-]{1,200}) was not found in /, ([artifact]) => notFound(artifact, manager)),
  // Maven goes on when a POM does not exist, so with no other reason given its download failed.
  when(/Failed to read artifact descriptor for ([\w.-]+:[\w.:-]*\w)(?:$| ->)/, ([artifact]) => ({
    subtype: 'download_failed',
    cause: `Maven could not download or read the POM of ${code(artifact)}, and does not say why.`,
    fix: 'Re-run the job. If it fails again, add `-U -e` to ask the repository afresh and print the reason.',
    subjects: [coordinates(artifact).name],
  })),
];

function readVariant(artifact: string, passage: readonly LogLine[]): Finding {
  const java = findText(
    passage,
    /Incompatible because .{1,200}compatible with Java (?<wanted>\d+).{0,200} needed .{1,200}compatible with Java (?<found>\d+)/,
  );
  if (java)
    return needsRuntime('java', java.captures[0], {
      found: java.captures[1],
      neededBy: artifact,
      qualifier: 'targeted',
      evidence: [java.line],
    });
  return {
    subtype: 'resolution_conflict',
    cause: `${code(artifact)} publishes no variant that fits this build's platform or attributes.`,
    fix: `Use a version of ${code(artifact)} that supports this target, or align the attributes that the two sides declare.`,
    remedy: { kind: 'dependency', registry: 'maven', name: coordinates(artifact).name },
  };
}

export const gradleArtifactProblems = (seen: Surroundings): Known[] => [
  HTTPS_REQUIRED,
  when(/No cached version of (\S+) available for offline/, ([artifact]) => notCached(artifact, 'gradle')),
  when(/No matching variant of (.{1,200}?) was found/, ([artifact], passage) => readVariant(artifact, passage)),
  when(
    /looking for a library compatible with JVM runtime version (?<found>\d+), but '(?<neededBy>[^']+)' is only compatible with JVM runtime version (?<wanted>\d+)/,
    ([found, neededBy, wanted]) => needsRuntime('java', wanted, { found, neededBy, qualifier: 'targeted' }),
  ),
  when(/Could not (?:GET|HEAD|PUT) '([^']+)'/, ([url], passage) => {
    const requested = findText(passage, /Could not (?:resolve|download \S+) \(?([\w.-]+:[\w.-]+:[^\s)]*[^\s).])/);
    return transfer(requested?.captures[0] ?? baseName(url), passage, seen);
  }),
  when(/Could not find ([\w.-]+:[\w.-]+:\S*)$/, ([artifact]) => notFound(artifact, 'gradle')),
  when(/Could not find \S+ \(([\w.-]+:[\w.-]+:[^\s)]+)\)/, ([artifact]) => notFound(artifact, 'gradle')),
  when(
    /Could not find any (?:version that matches|matches for) (?<name>[\w.-]+:[\w.-]+):(?<range>\S*[^\s.])/,
    ([name, range]) => noVersion('gradle', name, range),
  ),
  when(/Plugin \[id: '(?<id>[^']+)'(?:, version: '(?<version>[^']+)')?[^\]]*\] was not found/, ([id, version]) => ({
    subtype: 'package_not_found',
    cause: `Gradle found no plugin ${code(id)}${version && ` in version ${version}`}.`,
    fix: `Check the id and version of ${code(id)}, and that \`pluginManagement\` lists the repository that holds it.`,
    subjects: [id],
  })),
  when(/(?:Resolved|Did not resolve) '([^']+)' which is (?:not )?part of the dependency lock state/, ([name]) =>
    staleLock('gradle', [name]),
  ),
  when(/(?:Cannot find a version of|Conflict found for (?:the following )?modules?:?) '([^']+)'/, ([name], passage) => {
    const paths = findAll(passage, /(?:Dependency|Constraint) path:? (.+)/).slice(0, 3);
    const detail = paths.map(({ captures }) => captures[0]).join('; ');
    return conflict('gradle', [name], { detail, evidence: paths.map(({ line }) => line) });
  }),
  when(
    /Duplicate class (?<name>\S+) found in modules \S+ (?:-> \S+ )?\((?<first>[^)]+)\) and \S+ (?:-> \S+ )?\((?<second>[^)]+)\)/,
    ([name, first, second]) => ({
      subtype: 'resolution_conflict',
      cause: `Both ${code(first)} and ${code(second)} contain the class ${code(name)}.`,
      fix: `Align the versions of ${code(first)} and ${code(second)}, or exclude one of them.`,
    }),
  ),
  when(/Dependency verification failed for /, (_, passage) => {
    const artifact = findText(passage, /\(([\w.-]+:[\w.-]+:[\w.-]+)\)/);
    return {
      subtype: 'checksum_mismatch',
      cause: `${artifact ? code(artifact.captures[0]) : 'An artifact'} has no matching checksum or signature in \`gradle/verification-metadata.xml\`.`,
      fix: 'If the dependency change is intended, write the verification metadata again and review the new entries.',
      command: './gradlew --write-verification-metadata sha256 help',
      evidence: [artifact?.line],
    };
  }),
];
