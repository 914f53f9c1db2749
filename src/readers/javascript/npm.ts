import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { alreadyPublished, badBuildFile, failedTransfer, notHere, relayed } from '../common/builds.js';
import { badChecksum, conflict, needsRuntime, noPackage, staleLock } from '../common/dependencies.js';
import { survivable } from '../common/ending.js';
import { after, before, findAll, findFirst, place, valueIn } from '../lines.js';
import { harmless, triggerAndAction, type Hit, type Reader, type Rule, type RuleArguments } from '../reader.js';
import { NPM_AUDIT } from './npm-audit.js';
import { noPackageScript, noSuchVersion, noSuchWorkspace, splitSpec } from './packages.js';
import { noRegistryLogin, registryAnswer } from './registry.js';

const OTHER_OUTPUT = /^(?!.{0,20}npm (?:ERR!|error))/;

/** A rule for a line of npm's closing report, which becomes the finding's block. */
function inReport(...declaration: RuleArguments<(hit: Hit, report: LogLine[]) => Finding | undefined>): Rule {
  const [trigger, read] = triggerAndAction(declaration);
  return {
    ...trigger,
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
    inReport(/code ERESOLVE$/, peerConflict),
    inReport(/No matching version found for (\S*[^\s.])/, ({ captures: [spec] }) => noSuchVersion('npm', spec)),
    inReport('can only install packages when', /in sync/, ({ line }, report) => {
      const differences = findAll(report, /(?:Missing:|does not satisfy) (\S+)/);
      const specs = differences.map(({ captures }) => captures[0]);
      return staleLock('npm', specs, { evidence: [line, ...differences.slice(0, 4).map((found) => found.line)] });
    }),
    inReport('with an existing package-lock', /can only install/, () =>
      staleLock('npm', [], { qualifier: 'no_lockfile' }),
    ),
    inReport(/issing script: "?([^\s"]+)/, ({ captures: [name] }, report) =>
      noPackageScript(name, valueIn(report, / {2}npm run (\S+)/)),
    ),
    inReport(['engine Not compatible with', 'notsup Unsupported engine'], /(?:npm:|for) (@?[^\s@]+@[^\s:]+)/, engines),
    inReport(/Unsupported platform for ([^\s:]+)/, ({ captures: [spec] }) => ({
      subtype: 'version_not_available',
      cause: `${code(spec)} does not support the runner's operating system or processor.`,
      fix: `Move ${code(splitSpec(spec)[0])} to \`optionalDependencies\` or remove it, then regenerate the lockfile.`,
      remedy: { kind: 'dependency', registry: 'npm', name: splitSpec(spec)[0] },
    })),
    inReport(
      /EBADDEVENGINES Invalid semver version "(?<wanted>[^"]+)" does not match "v?(?<found>[^"]+)" for "(?<kind>\w+)"/,
      ({ captures: [wanted, found, kind] }) =>
        needsRuntime(kind === 'runtime' ? 'node' : 'npm', wanted, {
          found,
          detail: '`devEngines` in `package.json` says so',
        }),
    ),
    inReport('conflicts with direct dependency', /Override for (\S+)/, ({ captures: [spec] }) => ({
      subtype: 'resolution_conflict',
      cause: `\`overrides\` in \`package.json\` disagrees with the project's own dependency ${code(spec)}.`,
      fix: `Give both the same range, or write the override as ${code(`"$${splitSpec(spec)[0]}"`)}.`,
      places: [place('package.json')],
    })),
    inReport('No workspaces found', (_, report) => noSuchWorkspace('npm', valueIn(report, /--workspace=(\S+)/))),
    inReport(/Error verifying sigstore provenance bundle: (.+)/, ({ captures: [reason] }) => ({
      subtype: 'api_error',
      cause: `The registry rejected the package's provenance: ${sentence(reason)}`,
      fix: 'Provenance needs a public repository, a GitHub-hosted runner, and a `repository.url` in `package.json` that names this repository exactly.',
    })),
    inReport('Exit handler never called', () => ({
      subtype: 'crash',
      strength: 'clue',
      cause:
        'npm itself stopped midway ("Exit handler never called"), which it often does when a registry cannot be reached.',
      next: 'Check that the runner can reach every `resolved` address in `package-lock.json`, and use a current npm.',
    })),
    inReport('Version not changed', () => ({
      subtype: 'invalid_input',
      cause: '`npm version` was given the version that `package.json` already has.',
      fix: 'Pass a new version, or add `--allow-same-version` if the version is raised before the release.',
    })),
    survivable('\nError: no test specified', () => ({
      ...noPackageScript('test'),
      cause: 'The `test` script in `package.json` is still the placeholder that `npm init` wrote.',
      fix: "Set the `test` script to the project's test command.",
    })),
    inReport('enoent ', /ENOENT.{1,400}package\.json'/, () => notHere('npm', 'package.json')),
    inReport(
      /JSON\.parse (?:Invalid \S+ \w+: )?((?:Unexpected|Expected) .{1,100}?)(?: while parsing|$)/,
      ({ captures: [message] }) =>
        badBuildFile('npm', message, place('package.json'), {
          fix: 'Make `package.json` valid JSON. Look for a stray comma or a leftover merge marker.',
        }),
    ),
    inReport('integrity checksum failed', ({ lines }) =>
      badChecksum('npm', splitSpec(valueIn(lines, /tarball data for (\S+)/) ?? '')[0], {
        places: [place('package-lock.json')],
      }),
    ),
    inReport(/Unsupported URL Type "([^"]+)"/, ({ captures: [protocol] }) => ({
      subtype: 'build_config',
      cause: `A dependency uses the ${code(protocol)} protocol, which this npm does not support.`,
      fix: `Install with the package manager that the project is written for, such as pnpm or Yarn, or replace ${code(protocol)} with a version range.`,
    })),
    inReport(/annot publish over\D{1,60}(\d[\w.+-]{0,60}\w)?/, ({ captures: [version] }) => ({
      ...alreadyPublished(version, 'package.json'),
      places: [place('package.json')],
    })),
    inReport(['need auth This', 'need auth auth required'], noRegistryLogin),
    inReport('requires a one-time password', () => ({
      subtype: 'registry_auth',
      cause: 'The registry wants a one-time password, because the token is not one meant for automation.',
      fix: 'Set up trusted publishing with `id-token: write`, or publish with a granular token that is meant for CI.',
    })),
    inReport(['npm ERR! code E', 'npm error code E'], /code E(\d{3})$/, httpFailure),
    inReport(['npm ERR! code ', 'npm error code '], /code ([A-Z_]+)$/, (hit, report) => {
      const detail = findFirst(report, /request to http|network (?!This|In most)\S|Invalid response body/)?.line;
      const finding = failedTransfer(`${hit.captures[0]} ${detail?.body ?? ''}`, hit);
      return finding && { ...finding, evidence: [detail, hit.line] };
    }),
    inReport('could not determine executable', ({ step }) => ({
      subtype: 'command_not_found',
      cause: `npm could not determine which executable to run for ${code(step.script.find((text) => text.includes('npx')) ?? 'npx')}: the package has none of that name.`,
      fix: 'Install the package that provides the command before this step, or name it with `npx --package`.',
    })),
    NPM_AUDIT,
    inReport(
      ['Failed at the ', 'Lifecycle script `'],
      /(?:Failed at the \S+ |script `)([^\s`]+)/,
      ({ captures: [script] }) => relayed(`the script ${code(script)}`),
    ),
    harmless(['npm WARN ', 'npm warn '], /^npm /, ({ line }) => [line]),
  ],
};

function peerConflict({ line }: Hit, report: LogLine[]): Finding {
  const installed = findFirst(report, / Found: (\S+)/);
  const peer = findFirst(
    after({ lines: report, index: report.findIndex(({ body }) => body.includes('Could not resolve')) }, 4),
    /(?<spec>\S{1,214}@"[^"]+") from (?<dependent>.{1,200})/,
  );
  const [name, wanted] = splitSpec(peer?.captures[0].replaceAll('"', '') ?? '');
  const [foundName, found] = splitSpec(installed?.captures[0] ?? '');
  // The package that npm could not place may only lead to the one that it found.
  const detail =
    peer && installed && `${peer.captures[1]} needs ${name}@${wanted}, which conflicts with ${installed.captures[0]}`;
  return conflict('npm', [name, foundName].filter(Boolean), {
    ...(name === foundName ? { wanted, found, neededBy: peer?.captures[1] } : { detail }),
    evidence: [peer?.line, installed?.line, findFirst(report, /ERESOLVE \w/)?.line, line],
  });
}

function engines({ line, captures: [neededBy] }: Hit, report: LogLine[]): Finding | undefined {
  const required = findFirst(report, /Required: \{(?:.{0,100}"(?<node>node)"|"(?<other>\w+)"):"(?<range>[^"]+)"/);
  if (!required) return undefined;
  const [node, other, range] = required.captures;
  const actual = findFirst(report, node ? /Actual:.{1,100}"node":"v?([^"]+)"/ : /Actual:.{1,100}"npm":"([^"]+)"/);
  const evidence = [line, required.line, actual?.line];
  return needsRuntime(node || other, range, { neededBy, found: actual?.captures[0], evidence });
}

function httpFailure(hit: Hit, report: LogLine[]): Finding | undefined {
  if (findFirst(report, /annot publish over/)) return undefined;
  const request = findFirst(report, / - (?:GET|PUT|POST) http/)?.line;
  const absent = findFirst(
    report,
    /'(?<spec>[^']+)' is not in (?:the npm|this) registry|404 Not [Ff]ound ?: (?<old>\S+)/,
  );
  const finding =
    !request && absent
      ? noPackage('npm', splitSpec(absent.captures.join(''))[0])
      : registryAnswer('npm', Number(hit.captures[0]), request?.body ?? '', hit);
  const detail = request ?? findFirst(report, /Unable to authenticate|Incorrect or missing/)?.line;
  return finding && { ...finding, evidence: [detail, absent?.line, hit.line] };
}
