import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { failedTransfer, notHere, relayed } from '../common/builds.js';
import { badChecksum, conflict, needsRuntime, staleLock } from '../common/dependencies.js';
import { verdictIfLast } from '../common/ending.js';
import { after, capture, findAll, findFirst, place, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { noPackageScript, noSuchVersion, noSuchWorkspace } from './packages.js';
import { registryAnswer } from './registry.js';

export const pnpm: Reader = {
  name: 'pnpm',
  title: 'pnpm',
  rules: [
    rule(/^\W{0,4}ERR_PNPM_(?<error>\w+)\]?\s+(?<message>\S.*)/, readError),
    // Without `--fail-if-no-match`, pnpm carries on.
    rule('\nNo projects matched the filters', (hit) => ({
      ...noSuchWorkspace('pnpm'),
      strength: verdictIfLast(hit, 1),
    })),
    rule('packages field missing or empty', () => ({
      subtype: 'runtime_version',
      cause: '`pnpm-workspace.yaml` has no `packages` field, which pnpm requires before version 10.5.',
      fix: 'Set up the version of pnpm that the project is developed with, or add `packages` to `pnpm-workspace.yaml`.',
      places: [place('pnpm-workspace.yaml')],
    })),
    rule('This version of pnpm requires at least', /Node\.js v([\d.]+)/, (hit, wanted) =>
      needsRuntime('node', `>=${wanted}`, {
        neededBy: 'pnpm',
        found: valueIn(after(hit, 1), /Node\.js is v(\S+)/),
      }),
    ),
  ],
};

function readError(hit: Hit, error: string, message: string): Finding | undefined {
  const details = after(hit, 12);
  if (/^FETCH_\d/.test(error)) return registryAnswer('pnpm', Number(error.slice(-3)), message, hit);
  if (error === 'NO_LOCKFILE') return staleLock('pnpm', [], { qualifier: 'no_lockfile', command: 'pnpm install' });
  if (/^(?:OUTDATED|BROKEN)_LOCKFILE|LOCKFILE_(?:CONFIG|MISSING|BREAKING|WITH)/.test(error)) {
    const [neededBy] = capture(/up to date with (?:<ROOT>.)?(\S{0,300}package\.json)/, message) ?? [];
    const changed = findAll(details, /were (?:added|removed): (?<specs>.+)|^ +- (?<name>\S+) \(lockfile:/);
    return staleLock(
      'pnpm',
      changed.flatMap(({ captures }) => captures.join('').split(', ')),
      {
        ...(neededBy ? { neededBy } : { detail: message }),
        evidence: [
          hit.line,
          findFirst(details, /specifiers in the lockfile/)?.line,
          ...changed.map(({ line }) => line),
        ],
      },
    );
  }
  switch (error) {
    case 'NO_MATCHING_VERSION': {
      const latest = findFirst(details, /latest release of \S+ is "([^"]+)"/);
      const [spec = ''] = capture(/found for (\S+)/, message) ?? [];
      return { ...noSuchVersion('pnpm', spec, latest && [latest.captures[0]]), evidence: [hit.line, latest?.line] };
    }
    case 'UNSUPPORTED_ENGINE':
      return engines(hit);
    case 'NO_SCRIPT':
    case 'RECURSIVE_RUN_NO_SCRIPT':
      return noPackageScript(capture(/script: (?<root>\S+)|"(?<recursive>[^"]+)" script/, message)?.join('') ?? '');
    case 'RECURSIVE_EXEC_FIRST_FAIL': {
      const [command] = capture(/Command "([^"]+)" not found/, message) ?? [];
      return command ? noPackageScript(command) : relayed('the command that pnpm ran');
    }
    case 'RECURSIVE_RUN_FIRST_FAIL':
    case 'RECURSIVE_FAIL':
      return relayed(`the script ${code(message)}`);
    case 'NO_PKG_MANIFEST':
    case 'NO_IMPORTER_MANIFEST_FOUND':
      return notHere('pnpm', 'package.json');
    case 'TARBALL_INTEGRITY':
      return badChecksum('pnpm', /https?:[^\s"]+/.exec(message)?.[0] ?? '', { places: [place('pnpm-lock.yaml')] });
    case 'IGNORED_BUILDS':
      return {
        subtype: 'build_config',
        cause: `pnpm runs a dependency's install script only once it is approved. ${sentence(message)}`,
        fix: 'Run `pnpm approve-builds`, choose the packages that you trust, and commit `pnpm-workspace.yaml`.',
      };
    case 'META_FETCH_FAIL':
      if (!message.includes('must be of type URLSearchParams')) return failedTransfer(message, hit);
      return {
        subtype: 'runtime_version',
        cause:
          'This pnpm is too old for Node.js 20 and later, where each of its requests fails with `ERR_INVALID_THIS`.',
        fix: hit.step.title.startsWith('pnpm/action-setup')
          ? 'Update `pnpm/action-setup` to v4 or later: the pnpm that it installs with is the one that fails.'
          : 'Upgrade pnpm to 8.3.1 or later.',
      };
    case 'PEER_DEP_ISSUES': {
      const peer = findFirst(details, /✕ (?<detail>\w+ peer (?<name>@?[^\s@]+)@.*)/);
      return conflict('pnpm', [peer?.captures[1] ?? ''], {
        detail: peer?.captures[0] ?? message,
        evidence: [peer?.line, hit.line],
      });
    }
    default:
      return {
        subtype: error.includes('NOT_FOUND') ? 'package_not_found' : 'build_config',
        strength: 'clue',
        cause: `pnpm stopped with ${code(`ERR_PNPM_${error}`)}: ${sentence(message)}`,
        next: `Look ${code(`ERR_PNPM_${error}`)} up in pnpm's list of errors, for the version that the job runs.`,
      };
  }
}

function engines(hit: Hit): Finding | undefined {
  const details = after(hit, 12);
  const engine = findFirst(details, /^Your (?<name>\w+) version is incompatible with "(?<dependent>[^"]+)"/);
  const required = findFirst(details, /^Expected version: (.*)/);
  const actual = findFirst(details, /^Got: v?(.*)/);
  if (!engine || !required) return undefined;
  const [name, dependent] = engine.captures;
  return needsRuntime(name.toLowerCase(), required.captures[0], {
    neededBy: dependent.includes('@') ? dependent : undefined,
    found: actual?.captures[0],
    evidence: [hit.line, engine.line, required.line, actual?.line],
  });
}
