import { code, listOf, sentence } from '../../base/prose.js';
import { unique } from '../../base/lists.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, before, capture, findAll, findFirst } from '../lines.js';
import type { Hit, Reader, Rule } from '../reader.js';
import { verdictIfLast } from '../common/ending.js';
import {
  missingScript,
  noLockfile,
  noManifest,
  noSuchPackage,
  noSuchVersion,
  noSuchWorkspace,
  scriptFailed,
  splitSpec,
  staleLockfile,
  wrongChecksum,
  wrongEngine,
} from './packages.js';
import { notLoggedIn, registryAnswer, registryUnreachable } from './registry.js';

const OTHER_OUTPUT = /^(?!.{0,20}npm (?:ERR!|error))/;

/** A rule for a line of npm's closing report, which becomes the finding's block. */
function inReport(
  cue: string | string[],
  pattern: RegExp,
  read: (hit: Hit, report: LogLine[]) => Stated | undefined,
): Rule {
  return {
    cue,
    pattern,
    read(hit) {
      if (OTHER_OUTPUT.test(hit.line.body)) return undefined;
      const block = [...before(hit, 10, OTHER_OUTPUT).reverse(), hit.line, ...after(hit, 80, OTHER_OUTPUT)];
      const finding = read(hit, block);
      return finding && { block, ...finding };
    },
  };
}

export const npm: Reader = {
  name: 'npm',
  title: 'npm',
  rules: [
    inReport('code ERESOLVE', /ERESOLVE$/, peerConflict),
    inReport('No matching version found', /found for (\S+)/, ({ captures: [spec] }) =>
      noSuchVersion(...splitSpec(spec.replace(/\.$/, ''))),
    ),
    inReport('can only install packages when', /in sync/, ({ line }, report) => {
      const differences = findAll(report, /(?:Missing:|does not satisfy) (\S+)/);
      const specs = unique(differences.map(({ captures }) => captures[0]));
      return {
        ...staleLockfile('package-lock.json', 'npm install', specs),
        evidence: [line, ...differences.slice(0, 4).map((found) => found.line)],
      };
    }),
    inReport('with an existing package-lock', /can only install/, () => noLockfile('package-lock.json', 'npm install')),
    inReport('issing script: ', /issing script: "?([^\s"]+)/, ({ captures: [name] }, report) =>
      missingScript(name, findFirst(report, / {2}npm run (\S+)/)?.captures[0]),
    ),
    inReport(['engine Not compatible with', 'notsup Unsupported engine'], /(?:npm:|for) (@?[^\s@]+@[^\s:]+)/, engines),
    inReport('Unsupported platform for', /platform for ([^\s:]+)/, ({ captures: [spec] }) => ({
      subtype: 'runtime_version',
      strength: 'verdict',
      cause: `${code(spec)} does not support the runner's operating system or processor.`,
      fix: `Move ${code(splitSpec(spec)[0])} to \`optionalDependencies\` or remove it, then regenerate the lockfile.`,
      remedy: { kind: 'dependency', registry: 'npm', name: splitSpec(spec)[0] },
    })),
    inReport(
      'EBADDEVENGINES Invalid semver',
      /version "([^"]+)" does not match "v?([^"]+)" for "(\w+)"/,
      ({ captures: [required, actual, kind] }) =>
        wrongEngine('`devEngines` in `package.json`', kind === 'runtime' ? 'node' : 'npm', required, actual),
    ),
    inReport('conflicts with direct dependency', /Override for (\S+)/, ({ captures: [spec] }) => ({
      subtype: 'resolution_conflict',
      strength: 'verdict',
      cause: `\`overrides\` in \`package.json\` disagrees with the project's own dependency ${code(spec)}.`,
      fix: `Give both the same range, or write the override as ${code(`"$${splitSpec(spec)[0]}"`)}.`,
      places: [{ path: 'package.json' }],
    })),
    inReport('No workspaces found', /found/, (_, report) =>
      noSuchWorkspace('npm', findFirst(report, /--workspace=(\S+)/)?.captures[0]),
    ),
    inReport('Error verifying sigstore provenance bundle: ', /bundle: (.+)/, ({ captures: [reason] }) => ({
      subtype: 'api_error',
      strength: 'verdict',
      cause: `The registry rejected the package's provenance: ${sentence(reason)}`,
      fix: 'Provenance needs a public repository, a GitHub-hosted runner, and a `repository.url` in `package.json` that names this repository exactly.',
    })),
    inReport('Exit handler never called', /never called/, () => ({
      subtype: 'crash',
      strength: 'clue',
      cause: 'npm itself stopped midway, which it often does when a registry cannot be reached.',
      fix: 'Check that the runner can reach every `resolved` address in `package-lock.json`, and use a current npm.',
    })),
    inReport('Version not changed', /changed/, () => ({
      subtype: 'invalid_input',
      strength: 'verdict',
      cause: '`npm version` was given the version that `package.json` already has.',
      fix: 'Pass a new version, or add `--allow-same-version` if the version is raised before the release.',
    })),
    {
      // What `npm init` writes as the script.
      cue: '\nError: no test specified',
      read: (hit) => ({
        ...missingScript('test'),
        strength: verdictIfLast(hit),
        cause: 'The `test` script in `package.json` is still the placeholder that `npm init` wrote.',
        fix: "Set the `test` script to the project's test command.",
      }),
    },
    inReport('enoent ', /ENOENT.{1,400}package\.json'/, () => noManifest('npm')),
    inReport(
      'JSON.parse ',
      /JSON\.parse (?:Invalid \S+ \w+: )?((?:Unexpected|Expected) .{1,100}?)(?: while parsing|$)/,
      (hit) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `\`package.json\` is not valid JSON: ${sentence(hit.captures[0])}`,
        fix: 'Correct the JSON in `package.json`. Look for a stray comma or a leftover merge marker.',
        places: [{ path: 'package.json' }],
      }),
    ),
    inReport('integrity checksum failed', /checksum failed/, () => wrongChecksum('a package', 'package-lock.json')),
    inReport('Unsupported URL Type', /Type "([^"]+)"/, ({ captures: [protocol] }) => ({
      subtype: 'build_config',
      strength: 'verdict',
      cause: `A dependency uses the ${code(protocol)} protocol, which this npm does not support.`,
      fix: `Install with the package manager that the project is written for, such as pnpm or Yarn, or replace ${code(protocol)} with a version range.`,
    })),
    inReport('annot publish over', /annot publish over\D{1,60}(\d[\w.+-]{0,60}\w)?/, ({ captures: [version] }) => ({
      subtype: 'api_error',
      strength: 'verdict',
      cause: `${version ? `Version ${code(version)}` : 'This version'} is already published, and the registry never replaces a version.`,
      fix: 'Raise `version` in `package.json` before publishing.',
      places: [{ path: 'package.json' }],
    })),
    inReport(['need auth This', 'need auth auth required'], /need auth/, notLoggedIn),
    inReport('requires a one-time password', /one-time/, () => ({
      subtype: 'registry_auth',
      strength: 'verdict',
      cause: 'The registry wants a one-time password, because the token is not one meant for automation.',
      fix: 'Set up trusted publishing with `id-token: write`, or publish with a granular token that is meant for CI.',
    })),
    inReport(['npm ERR! code E', 'npm error code E'], /code E(\d{3})$/, httpFailure),
    inReport(['npm ERR! code ', 'npm error code '], /code ([A-Z_]+)$/, ({ line, captures: [errno] }, report) => {
      const detail = findFirst(report, /request to http|network (?!This|In most)\S|Invalid response body/)?.line;
      const finding = registryUnreachable(`${errno} ${detail?.body ?? ''}`);
      return finding && { ...finding, evidence: [detail, line] };
    }),
    inReport('could not determine executable', /executable/, ({ step }) => ({
      subtype: 'command_not_found',
      strength: 'verdict',
      cause: `\`npx\` found no program in the package that ${code(step.title || 'npx')} names.`,
      fix: 'Install the package that provides the command before this step, or name it with `npx --package`.',
    })),
    { cue: '# npm audit report', read: audit },
    { cue: '=== npm audit security report', read: audit },
    inReport(
      ['Failed at the ', 'Lifecycle script `'],
      /(?:Failed at the \S+ |script `)([^\s`]+)/,
      ({ captures: [script] }) => scriptFailed(`the script ${code(script)}`),
    ),
    { cue: ['npm WARN ', 'npm warn '], pattern: /^npm /, harmless: ({ line }) => [line] },
  ],
};

function peerConflict({ line }: Hit, report: LogLine[]): Stated {
  const found = findFirst(report, / Found: (\S+)/);
  const peer = findFirst(
    after({ lines: report, index: report.findIndex(({ body }) => body.includes('Could not resolve')) }, 4),
    /(\S{1,214}@"[^"]+") from (.{1,200})/,
  );
  const [name, range] = splitSpec(peer?.captures[0].replaceAll('"', '') ?? '');
  const dependent = peer?.captures[1] ?? '';
  return {
    subtype: 'resolution_conflict',
    strength: 'verdict',
    cause:
      peer && found
        ? `${code(dependent)} needs ${code(name)} ${code(range)}, which conflicts with ${code(found.captures[0])} in the project.`
        : 'npm found no set of versions that satisfies every peer dependency.',
    fix: peer
      ? `Move ${code(name)} to a version in ${code(range)}, or use a release of ${code(splitSpec(dependent)[0])} that accepts the current one. Then commit the lockfile.`
      : 'Run `npm install` to see the conflicting peers, and align their versions in `package.json`.',
    evidence: [peer?.line, found?.line, findFirst(report, /ERESOLVE \w/)?.line, line],
    remedy: peer && { kind: 'dependency', registry: 'npm', name },
    alternatives: peer && [
      {
        description: `Force one version of ${code(name)} with \`overrides\` in \`package.json\`.`,
        pros: ['Neither package has to change version.'],
        cons: [`${code(dependent)} may break with a version that it does not support.`],
      },
    ],
  };
}

function engines({ line, captures: [spec] }: Hit, report: LogLine[]): Stated | undefined {
  const required = findFirst(report, /Required: \{(?:.{0,100}"(node)"|"(\w+)"):"([^"]+)"/);
  if (!required) return undefined;
  const [node, other, range] = required.captures;
  const actual = findFirst(report, node ? /Actual:.{1,100}"node":"v?([^"]+)"/ : /Actual:.{1,100}"npm":"([^"]+)"/);
  return {
    ...wrongEngine(code(spec), node || other, range, actual?.captures[0] ?? ''),
    evidence: [line, required.line, actual?.line],
  };
}

function httpFailure({ line, captures: [status] }: Hit, report: LogLine[]): Stated | undefined {
  if (findFirst(report, /annot publish over/)) return undefined;
  const request = findFirst(report, / - (?:GET|PUT|POST) http/)?.line;
  const absent = findFirst(report, /'([^']+)' is not in (?:the npm|this) registry|404 Not [Ff]ound ?: (\S+)/);
  const finding =
    !request && absent
      ? noSuchPackage(splitSpec(absent.captures[0] || absent.captures[1])[0])
      : registryAnswer(status, request?.body ?? '');
  const detail = request ?? findFirst(report, /Unable to authenticate|Incorrect or missing/)?.line;
  return finding && { ...finding, evidence: [detail, absent?.line, line] };
}

function audit(hit: Hit): Stated | undefined {
  const block = after(hit, 2000);
  const total = findFirst(block, /^(?:found )?\d+ (?:\w+ severity )?vulnerabilit/);
  if (!total) return undefined;
  const report = block.slice(0, block.indexOf(total.line) + 1);
  const advisories = report.filter((_, index) => report[index + 1]?.body.startsWith('Severity: '));
  const names = advisories.map(({ body }) => code(capture(/^(\S+)/, body)?.[0] ?? body));
  return {
    subtype: 'security_audit',
    // `npm audit fix` and `npm audit || true` print the same report, and carry on.
    strength: block.length - report.length < 25 ? 'verdict' : 'clue',
    cause: `\`npm audit\` reports ${total.line.body.replace(/^found /, '')}${names.length > 0 ? `, in ${listOf(names)}` : ''}.`,
    fix: 'Run `npm audit fix` and commit the lockfile. Upgrade or replace by hand the packages that it cannot fix.',
    evidence: [total.line, ...advisories.slice(0, 4)],
    block: [hit.line, ...report],
    command: 'npm audit fix',
  };
}
