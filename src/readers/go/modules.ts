import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { badBuildFile, notHere } from '../common/builds.js';
import { badChecksum, needsRuntime, noPackage, noVersion, staleLock, unmet } from '../common/dependencies.js';
import { after, capture, linesLike, opening, place, placesIn, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

/** The release that added each of these to the standard library. */
const ADDED_IN = new Map(
  Object.entries({
    '1.16': 'embed io/fs',
    '1.18': 'net/netip',
    '1.20': 'crypto/ecdh',
    '1.21': 'slices maps cmp log/slog',
    '1.22': 'math/rand/v2 go/version',
    '1.23': 'iter unique structs',
    '1.24': 'weak crypto/sha3 crypto/hkdf crypto/pbkdf2 crypto/mlkem crypto/fips140',
    '1.25': 'testing/synctest',
  }).flatMap(([release, names]) => names.split(' ').map((name) => [name, release] as const)),
);
/** The same for the directives of `go.mod`. */
const DIRECTIVES = new Map([
  ['toolchain', '1.21'],
  ['godebug', '1.23'],
  ['tool', '1.24'],
  ['ignore', '1.25'],
]);

function importedAt({ line }: Hit) {
  return placesIn([line], /^(?<path>\S+\.go):(?<line>\d+):(?<column>\d+): /);
}

function newerGo({ facts, line }: Hit, wanted: string, neededBy?: string) {
  const found = capture(/running go (\d[\w.]*)/, line.body)?.[0] ?? facts.runtimes.get('go');
  const detail = line.body.includes('GOTOOLCHAIN=local')
    ? '`GOTOOLCHAIN=local` keeps it from fetching a newer one'
    : undefined;
  return needsRuntime('go', `>=${wanted}`, { neededBy, found, detail });
}

export const goModules: Reader = {
  name: 'go-modules',
  title: 'Go modules',
  rules: [
    rule('missing go.sum entry', (hit) => {
      const name =
        valueIn([hit.line], /providing package ([^\s;]+)/) ?? valueIn([hit.line], /^(?:go: |\s+)([^\s:]+): /);
      return staleLock('go', [name ?? ''], { places: [...importedAt(hit), place('go.sum')] });
    }),
    rule(
      [
        'updates to go.mod needed',
        'updates to go.sum needed',
        '\ndiff current/go.',
        '\ndiff --git a/go.mod ',
        '\ndiff --git a/go.sum ',
      ],
      /(go\.(?:mod|sum))/,
      (hit, path) => ({
        subtype: 'lockfile_out_of_date',
        cause: `${code(path)} is not tidy: it does not match what the code imports.`,
        fix: 'Run `go mod tidy`, and commit `go.mod` and `go.sum`.',
        strength: hit.line.body.startsWith('diff --git') ? 'clue' : 'verdict',
        evidence: [hit.line, ...linesLike(after(hit, 30), /^[+-](?![+-])/)],
        places: [place(path)],
        command: 'go mod tidy',
      }),
    ),
    rule('go: inconsistent vendoring', (hit) => ({
      subtype: 'lockfile_out_of_date',
      cause: '`vendor/modules.txt` does not match `go.mod`.',
      fix: 'Run `go mod vendor` and commit `vendor`.',
      evidence: [hit.line, ...opening(after(hit, 3, /^$/))],
      places: [place('vendor/modules.txt')],
      command: 'go mod vendor',
    })),
    rule(/verifying (?<name>[^\s@:]+)(?:@(?<wanted>\S+))?: checksum mismatch/, (hit, name, wanted) =>
      badChecksum('go', wanted ? name : (valueIn([hit.line], /^(?:go: |\s+)([^\s@]+)@/) ?? name), {
        wanted,
        evidence: [hit.line, ...after(hit, 2, /^\S|^$/)],
        block: [hit.line, ...after(hit, 10)],
        places: [place('go.sum')],
      }),
    ),
    rule(
      /^(?!.{0,400}switching to)(?:.{0,400} |\t)?(?<dependent>[^\s:]{1,300})(?: requires go(?: >= |@)|: cannot compile Go )(?<wanted>\d[\w.]*)/,
      (hit, dependent, wanted) => newerGo(hit, wanted, dependent),
    ),
    rule(
      ['note: module requires Go ', 'invalid go version ', 'go.mod file indicates go '],
      /(?:requires Go |go version '|indicates go )(\d[\d.]*)/,
      (hit, wanted) => newerGo(hit, wanted, 'go.mod'),
    ),
    rule(': toolchain not available', /download go(\S+) for /, (_, version) => ({
      subtype: 'runtime_version',
      cause: `Go tried to fetch the toolchain ${code(`go${version}`)}, which is not available.`,
      fix: 'Name a released version in `go.mod`, with its patch number (`1.N.0`), or set that version up in the workflow.',
      places: [place('go.mod')],
    })),
    rule('go: no such tool "covdata"', () => ({
      subtype: 'runtime_version',
      cause:
        'Coverage needs the tool `covdata`, which the Go toolchain that was downloaded on demand does not provide.',
      fix: 'Set up the Go version that `go.mod` asks for, with `go-version-file: go.mod`, so that none is downloaded.',
      strength: 'clue',
    })),
    rule([' is not in GOROOT', ' is not in std'], /package (\S+) is not in /, (hit, name) => {
      const since = ADDED_IN.get(name);
      const finding: Finding = since
        ? { ...newerGo(hit, since), detail: `${code(name)} joined the standard library then` }
        : {
            subtype: 'compile',
            cause: `${code(name)} is in neither this module nor the standard library.`,
            fix: `Begin the import of ${code(name)} with the \`module\` path from \`go.mod\`, or commit the package if it is new.`,
            subjects: [name],
          };
      return { ...finding, places: importedAt(hit) };
    }),
    rule(
      ['no required module provides package ', 'cannot find module providing package ', 'cannot find package "'],
      /package "?([^\s";:]+)/,
      (hit, name) =>
        unmet('module_not_found', name, {
          manager: 'go',
          places: importedAt(hit),
          command: commandLine('go get', name),
        }),
    ),
    rule(
      ['unknown revision ', 'invalid version: ', 'no matching versions for query'],
      /(?:^|\s)(?<name>[\w.-]+\/[^\s@:]+)(?:@(?<version>[^\s:]+))?: /,
      ({ line }, name, version) => {
        // The same words open the message when git could not reach or log in to the host.
        if (/git (?:ls-remote|fetch)/.test(line.body)) return undefined;
        return noVersion('go', name, version || (valueIn([line], /query "([^"]+)"/) ?? 'latest'));
      },
    ),
    rule(
      ['/@v/', 'unrecognized import path'],
      /(?:^|\s)(?<name>[\w.-]+\/[^\s@:]+)(?:@(?<wanted>[^\s:]+))?: (?:reading \S+ (?:404|410) |unrecognized import path .*(?:404|meta tags))/,
      (_, name, wanted) => noPackage('go', name, { wanted }),
    ),
    rule(
      /(?:^|\s)(?<name>[^\s@]+)@[^\s:]+(?: \(replaced by (?<path>[^)]+)\): reading|: replacement directory (?<directory>\S+))/,
      (_, name, path, directory) => ({
        subtype: 'module_not_found',
        cause: `\`go.mod\` replaces ${code(name)} with ${code(path || directory)}, which is not on the runner.`,
        fix: `Remove the \`replace\` line for ${code(name)}, or check that directory out in the workflow.`,
        subjects: [name],
        remedy: { kind: 'dependency', registry: 'go', name },
      }),
    ),
    rule('go: errors parsing ', (hit) => {
      const [detail] = after(hit, 1);
      const [path, line, message] =
        capture(/^(?<path>\S*go\.(?:mod|work)):(?<line>\d+)(?::\d+)?: (?<message>.+)/, detail?.body) ?? [];
      if (!path || !message || message.startsWith('invalid go version')) return undefined;
      const since = DIRECTIVES.get(capture(/unknown (?:directive|block type): (\w+)$/, message)?.[0] ?? '');
      const finding = since
        ? { ...newerGo(hit, since, 'go.mod'), detail: `That stops at an ${message}` }
        : badBuildFile('Go', message, place(path, line));
      return { ...finding, evidence: [detail, hit.line], places: [place(path, line)] };
    }),
    rule(
      [
        'go.mod file not found in current directory',
        'does not contain main module',
        'go: cannot find main module',
        'no Go files in ',
      ],
      (hit) => notHere('Go', hit.line.body.includes('no Go files') ? '*.go' : 'go.mod', { strength: 'clue' }),
    ),
  ],
};
