// Why Maven's resolver, which Leiningen uses too, or Gradle's could not get an artifact.
import { code } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { LogLine } from '../../model/log.js';
import type { Finding, Surroundings } from '../../model/finding.js';
import type { Manager } from '../../model/managers.js';
import { failedTransfer, verdict } from '../common/builds.js';
import { conflict, needsRuntime, noPackage, noVersion, staleLock } from '../common/dependencies.js';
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
    return verdict(
      'runtime_version',
      cause,
      `Upgrade the plugin or library that needs ${code(name)}, or build with JDK 8.`,
    );
  }
  if (version) return noPackage(manager, name, { wanted: version });
  const fix = `Give ${code(name)} a version, or import the BOM or platform that manages it.`;
  return verdict('build_config', `The dependency ${code(name)} has no version.`, fix, {
    remedy: { kind: 'dependency', registry: 'maven', name },
  });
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
const HTTPS_REQUIRED: Known<Finding> = {
  pattern: /501\b.{0,40}HTTPS Required/,
  explain: () =>
    verdict(
      'build_config',
      'The build asks a repository over plain HTTP, and it answers only over HTTPS (status 501).',
      "Change the repository's address to `https://`, or upgrade the build tool if the address is its default.",
    ),
};

export const mavenArtifactProblems = (seen: Surroundings, manager: Manager = 'maven'): Known<Finding>[] => [
  HTTPS_REQUIRED,
  { pattern: /in offline mode and the artifact (\S+)/, explain: ([artifact]) => notCached(artifact, manager) },
  {
    pattern: /Blocked mirror for repositories: \[(?<id>\S+) \((?<url>[^,]+)/,
    explain: ([id, url]) =>
      verdict(
        'build_config',
        `Maven blocks the repository ${code(id)}, because ${code(url)} is not HTTPS.`,
        `Declare ${code(id)} with an \`https://\` address, or upgrade the dependency whose POM declares it.`,
      ),
  },
  {
    pattern: /(?:Could not|Failed to|Failure to) transfer (?:artifact |metadata )?([\w.-]+:\S+)/,
    explain: ([artifact], passage) => transfer(artifact, passage, seen),
  },
  {
    pattern: /Failed to deploy .{0,1000}(?:code:|code is:|status:?) (400|409|422)/,
    explain: ([status]) =>
      verdict(
        'api_error',
        `The repository rejected the upload with status ${status}, which usually means that this version is already published.`,
        "Raise the project's version, and check that releases and snapshots go to the matching repository.",
      ),
  },
  {
    pattern: /No versions available for (?<name>[\w.-]+:[\w.-]+):\w+:(?<range>\S+) within/,
    explain: ([name, range]) => noVersion(manager, name, range),
  },
  {
    pattern: /(?:Could not find artifact|Failure to find) ([\w.-]+:\S+)/,
    explain: ([artifact]) => notFound(artifact, manager),
  },
  { pattern: /([\w.-]{1,200}:[\w.:-]{1,200}) was not found in /, explain: ([artifact]) => notFound(artifact, manager) },
  {
    // Maven goes on when a POM does not exist, so with no other reason given its download failed.
    pattern: /Failed to read artifact descriptor for ([\w.-]+:[\w.:-]*\w)(?:$| ->)/,
    explain: ([artifact]) =>
      verdict(
        'download_failed',
        `Maven could not download or read the POM of ${code(artifact)}, and does not say why.`,
        'Re-run the job. If it fails again, add `-U -e` to ask the repository afresh and print the reason.',
        { subjects: [coordinates(artifact).name] },
      ),
  },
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
  return verdict(
    'resolution_conflict',
    `${code(artifact)} publishes no variant that fits this build's platform or attributes.`,
    `Use a version of ${code(artifact)} that supports this target, or align the attributes that the two sides declare.`,
    { remedy: { kind: 'dependency', registry: 'maven', name: coordinates(artifact).name } },
  );
}

export const gradleArtifactProblems = (seen: Surroundings): Known<Finding>[] => [
  HTTPS_REQUIRED,
  {
    pattern: /No cached version of (\S+) available for offline/,
    explain: ([artifact]) => notCached(artifact, 'gradle'),
  },
  {
    pattern: /No matching variant of (.{1,200}?) was found/,
    explain: ([artifact], passage) => readVariant(artifact, passage),
  },
  {
    pattern:
      /looking for a library compatible with JVM runtime version (?<found>\d+), but '(?<neededBy>[^']+)' is only compatible with JVM runtime version (?<wanted>\d+)/,
    explain: ([found, neededBy, wanted]) => needsRuntime('java', wanted, { found, neededBy, qualifier: 'targeted' }),
  },
  {
    pattern: /Could not (?:GET|HEAD|PUT) '([^']+)'/,
    explain([url], passage) {
      const requested = findText(passage, /Could not (?:resolve|download \S+) \(?([\w.-]+:[\w.-]+:[^\s)]*[^\s).])/);
      return transfer(requested?.captures[0] ?? baseName(url), passage, seen);
    },
  },
  { pattern: /Could not find ([\w.-]+:[\w.-]+:\S*)$/, explain: ([artifact]) => notFound(artifact, 'gradle') },
  {
    pattern: /Could not find \S+ \(([\w.-]+:[\w.-]+:[^\s)]+)\)/,
    explain: ([artifact]) => notFound(artifact, 'gradle'),
  },
  {
    pattern: /Could not find any (?:version that matches|matches for) (?<name>[\w.-]+:[\w.-]+):(?<range>\S*[^\s.])/,
    explain: ([name, range]) => noVersion('gradle', name, range),
  },
  {
    pattern: /Plugin \[id: '(?<id>[^']+)'(?:, version: '(?<version>[^']+)')?[^\]]*\] was not found/,
    explain: ([id, version]) =>
      verdict(
        'package_not_found',
        `Gradle found no plugin ${code(id)}${version && ` in version ${version}`}.`,
        `Check the id and version of ${code(id)}, and that \`pluginManagement\` lists the repository that holds it.`,
        { subjects: [id] },
      ),
  },
  {
    pattern: /(?:Resolved|Did not resolve) '([^']+)' which is (?:not )?part of the dependency lock state/,
    explain: ([name]) => staleLock('gradle', [name]),
  },
  {
    pattern: /(?:Cannot find a version of|Conflict found for (?:the following )?modules?:?) '([^']+)'/,
    explain([name], passage) {
      const paths = findAll(passage, /(?:Dependency|Constraint) path:? (.+)/).slice(0, 3);
      const detail = paths.map(({ captures }) => captures[0]).join('; ');
      return conflict('gradle', [name], { detail, evidence: paths.map(({ line }) => line) });
    },
  },
  {
    pattern:
      /Duplicate class (?<name>\S+) found in modules \S+ (?:-> \S+ )?\((?<first>[^)]+)\) and \S+ (?:-> \S+ )?\((?<second>[^)]+)\)/,
    explain: ([name, first, second]) =>
      verdict(
        'resolution_conflict',
        `Both ${code(first)} and ${code(second)} contain the class ${code(name)}.`,
        `Align the versions of ${code(first)} and ${code(second)}, or exclude one of them.`,
      ),
  },
  {
    pattern: /Dependency verification failed for /,
    explain(_, passage) {
      const artifact = findText(passage, /\(([\w.-]+:[\w.-]+:[\w.-]+)\)/);
      return verdict(
        'checksum_mismatch',
        `${artifact ? code(artifact.captures[0]) : 'An artifact'} has no matching checksum or signature in \`gradle/verification-metadata.xml\`.`,
        'If the dependency change is intended, write the verification metadata again and review the new entries.',
        { command: './gradlew --write-verification-metadata sha256 help', evidence: [artifact?.line] },
      );
    },
  },
];
