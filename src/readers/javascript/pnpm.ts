import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { verdictIfLast } from '../common/ending.js';
import {
  missingScript,
  noLockfile,
  noManifest,
  noSuchVersion,
  noSuchWorkspace,
  scriptFailed,
  splitSpec,
  staleLockfile,
  wrongChecksum,
  wrongEngine,
} from './packages.js';
import { registryAnswer, registryUnreachable } from './registry.js';

const LOCKFILE = 'pnpm-lock.yaml';
const RELOCK = 'pnpm install --no-frozen-lockfile';

export const pnpm: Reader = {
  name: 'pnpm',
  title: 'pnpm',
  rules: [
    { cue: 'ERR_PNPM_', pattern: /^\W{0,4}ERR_PNPM_(\w+)\]?\s+(\S.*)/, read: explain },
    {
      cue: '\nNo projects matched the filters',
      // Without `--fail-if-no-match`, pnpm carries on.
      read: (hit) => ({ ...noSuchWorkspace('pnpm'), strength: verdictIfLast(hit, 1) }),
    },
    {
      cue: 'packages field missing or empty',
      read: () => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: '`pnpm-workspace.yaml` has no `packages`, which pnpm requires before version 10.5.',
        fix: 'Set up the version of pnpm that the project is developed with, or add `packages` to `pnpm-workspace.yaml`.',
        places: [{ path: 'pnpm-workspace.yaml' }],
      }),
    },
    {
      cue: 'This version of pnpm requires at least',
      pattern: /Node\.js v([\d.]+)/,
      read: ({ captures: [version], facts }) =>
        wrongEngine('pnpm', 'node', `>=${version}`, facts.runtimes.get('node') ?? ''),
    },
  ],
};

function explain(hit: Hit): Stated | undefined {
  const [error, message] = hit.captures;
  const details = after(hit, 12);
  if (/^FETCH_\d/.test(error)) return registryAnswer(error.slice(-3), message);
  switch (error) {
    case 'OUTDATED_LOCKFILE':
    case 'LOCKFILE_CONFIG_MISMATCH':
    case 'LOCKFILE_MISSING_DEPENDENCY':
    case 'LOCKFILE_BREAKING_CHANGE':
    case 'FROZEN_LOCKFILE_WITH_OUTDATED_LOCKFILE':
    case 'BROKEN_LOCKFILE': {
      const [manifest] = capture(/up to date with (?:<ROOT>.)?(\S{0,300}package\.json)/, message) ?? [];
      return {
        ...staleLockfile(LOCKFILE, RELOCK),
        cause: manifest
          ? `${code(LOCKFILE)} does not match ${code(manifest)}.`
          : `pnpm cannot install from ${code(LOCKFILE)}: ${sentence(message)}`,
        evidence: [hit.line, findFirst(details, /specifiers in the lockfile/)?.line],
      };
    }
    case 'NO_LOCKFILE':
      return noLockfile(LOCKFILE, 'pnpm install');
    case 'NO_MATCHING_VERSION': {
      const latest = findFirst(details, /latest release of \S+ is "([^"]+)"/);
      const [spec = ''] = capture(/found for (\S+)/, message) ?? [];
      return {
        ...noSuchVersion(...splitSpec(spec), latest ? [latest.captures[0]] : []),
        evidence: [hit.line, latest?.line],
      };
    }
    case 'UNSUPPORTED_ENGINE':
      return engines(hit);
    case 'NO_SCRIPT':
    case 'RECURSIVE_RUN_NO_SCRIPT': {
      const [root, recursive] = capture(/script: (\S+)|"([^"]+)" script/, message) ?? ['', ''];
      return missingScript(root || recursive);
    }
    case 'RECURSIVE_EXEC_FIRST_FAIL': {
      const [command] = capture(/Command "([^"]+)" not found/, message) ?? [];
      return command ? missingScript(command) : scriptFailed('the command that pnpm ran');
    }
    case 'RECURSIVE_RUN_FIRST_FAIL':
    case 'RECURSIVE_FAIL':
      return scriptFailed(`the script ${code(message)}`);
    case 'NO_PKG_MANIFEST':
    case 'NO_IMPORTER_MANIFEST_FOUND':
      return noManifest('pnpm');
    case 'TARBALL_INTEGRITY':
      return wrongChecksum(code(/https?:[^\s"]+/.exec(message)?.[0] ?? 'a package'), LOCKFILE);
    case 'IGNORED_BUILDS':
      return {
        subtype: 'build_config',
        strength: 'verdict',
        cause: `pnpm runs a dependency's install script only once it is approved. ${sentence(message)}`,
        fix: 'Run `pnpm approve-builds`, choose the packages that you trust, and commit `pnpm-workspace.yaml`.',
      };
    case 'META_FETCH_FAIL':
      return registryUnreachable(message);
    case 'PEER_DEP_ISSUES': {
      const peer = findFirst(details, /✕ (\w+ peer .*)/);
      return {
        subtype: 'resolution_conflict',
        strength: 'verdict',
        cause: `pnpm found peer dependencies that do not fit: ${sentence(peer?.captures[0] ?? message)}`,
        fix: 'Install a version of that peer which its dependents accept, and commit the lockfile.',
        evidence: [peer?.line, hit.line],
      };
    }
    default:
      return {
        subtype: error.includes('NOT_FOUND') ? 'package_not_found' : 'build_config',
        strength: 'clue',
        cause: `pnpm stopped with ${code(`ERR_PNPM_${error}`)}: ${sentence(message)}`,
        fix: `Correct what ${code(`ERR_PNPM_${error}`)} names in \`package.json\` or \`pnpm-workspace.yaml\`.`,
      };
  }
}

function engines(hit: Hit): Stated | undefined {
  const details = after(hit, 12);
  const engine = findFirst(details, /^Your (\w+) version is incompatible with "([^"]+)"/);
  const required = findFirst(details, /^Expected version: (.*)/);
  const actual = findFirst(details, /^Got: v?(.*)/);
  if (!engine || !required) return undefined;
  const [name, dependent] = engine.captures;
  return {
    ...wrongEngine(
      dependent.includes('@') ? code(dependent) : 'The project',
      name.toLowerCase(),
      required.captures[0],
      actual?.captures[0] ?? '',
    ),
    evidence: [hit.line, engine.line, required.line, actual?.line],
  };
}
