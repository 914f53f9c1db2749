import { code } from '../../base/prose.js';
import { after, capture, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  missingModule,
  missingPackage,
  missingVersion,
  sourceError,
  staleLockfile,
  wrongRuntime,
} from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, opening, placesIn, valueIn } from '../common/passages.js';

function importedAt({ line }: Hit) {
  return placesIn([line], /^(\S+\.go):(\d+):(\d+): /);
}

function newerGo({ facts, line }: Hit, neededBy: string, required: string) {
  const running = capture(/running go (\d[\w.]*)/, line.body)?.[0] ?? facts.runtimes.get('go');
  return wrongRuntime({ name: 'Go', runtime: 'go', neededBy, required: `>=${required}`, running });
}

function declared(name: string) {
  return { remedy: { kind: 'dependency', registry: 'go', name } } as const;
}

export const goModules: Reader = {
  name: 'go-modules',
  title: 'Go modules',
  rules: [
    {
      cue: 'missing go.sum entry',
      read(hit) {
        const name =
          valueIn([hit.line], /providing package ([^\s;]+)/) ?? valueIn([hit.line], /^(?:go: |\s+)([^\s:]+): /);
        const cause = `\`go.sum\` has no checksum for ${name ? code(name) : 'a module that `go.mod` requires'}.`;
        return staleLockfile('go.sum', cause, 'go mod tidy', { places: [...importedAt(hit), place('go.sum')] });
      },
    },
    {
      cue: [
        'updates to go.mod needed',
        'updates to go.sum needed',
        '\ndiff current/go.',
        '\ndiff --git a/go.mod ',
        '\ndiff --git a/go.sum ',
      ],
      pattern: /go\.(?:mod|sum)/,
      read(hit) {
        const file = hit.line.body.includes('go.mod') ? 'go.mod' : 'go.sum';
        return staleLockfile(file, `${code(file)} does not match what the code imports.`, 'go mod tidy', {
          strength: hit.line.body.startsWith('diff --git') ? 'clue' : 'verdict',
          evidence: [hit.line, ...linesLike(after(hit, 30), /^[+-](?![+-])/)],
        });
      },
    },
    {
      cue: 'go: inconsistent vendoring',
      read: (hit) =>
        staleLockfile('vendor/modules.txt', 'The `vendor` directory does not match `go.mod`.', 'go mod vendor', {
          evidence: [hit.line, ...opening(after(hit, 3, /^$/))],
        }),
    },
    {
      cue: ': checksum mismatch',
      pattern: /verifying ([^\s@:]+)(@\S+)?: checksum mismatch/,
      read(hit) {
        const name = hit.captures[1]
          ? hit.captures[0]
          : (valueIn([hit.line], /^(?:go: |\s+)([^\s@]+)@/) ?? hit.captures[0]);
        return {
          subtype: 'checksum_mismatch',
          strength: 'verdict',
          cause: `The download of ${code(name + hit.captures[1])} does not match its recorded checksum.`,
          fix: `Find out whether that version of ${code(name)} was re-tagged. If the new content is trusted, move to a fresh version and run \`go mod tidy\`.`,
          evidence: [hit.line, ...after(hit, 2, /^\S|^$/)],
          block: [hit.line, ...after(hit, 10)],
          places: [place('go.sum')],
        };
      },
    },
    {
      cue: [' requires go >= ', ' requires go@'],
      pattern: /(?:^|\s)(\S+) requires go(?: >= |@)(\d[\w.]*)/,
      read: (hit) =>
        hit.line.body.includes('switching to') ? undefined : newerGo(hit, code(hit.captures[0]), hit.captures[1]),
    },
    {
      cue: ': toolchain not available',
      pattern: /download go(\S+) for /,
      read: ({ captures: [version] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `Go tried to fetch the toolchain ${code(`go${version}`)}, which is not available.`,
        fix: 'Name a released version in `go.mod`, with its patch number (`1.N.0`), or set that version up in the workflow.',
        places: [place('go.mod')],
      }),
    },
    {
      cue: ': cannot compile Go ',
      pattern: /^(\S+): cannot compile Go ([\d.]+) code/,
      read: (hit) => newerGo(hit, code(hit.captures[0]), hit.captures[1]),
    },
    {
      cue: ['note: module requires Go ', 'invalid go version ', 'go.mod file indicates go '],
      pattern: /(?:requires Go |go version '|indicates go )(\d[\d.]*)/,
      read: (hit) => newerGo(hit, 'A module', hit.captures[0]),
    },
    {
      cue: [' is not in GOROOT', ' is not in std'],
      pattern: /package (\S+) is not in /,
      read: (hit) => ({
        subtype:
          /^(?:slices|maps|cmp|iter|embed|unique|weak|log\/slog|io\/fs|math\/rand\/v2|(?:crypto|net|testing)\/\w+)$/.test(
            hit.captures[0],
          )
            ? 'runtime_version'
            : 'compile',
        strength: 'verdict',
        cause: `${code(hit.captures[0])} is in neither this module nor the standard library of the job's Go version.`,
        fix: `Set up a Go version that has ${code(hit.captures[0])}, or correct the import path.`,
        places: importedAt(hit),
      }),
    },
    {
      cue: ['no required module provides package ', 'cannot find module providing package ', 'cannot find package "'],
      pattern: /package "?([^\s";:]+)/,
      read(hit) {
        const [module] = hit.captures;
        return missingModule(module, '`go.mod`', {
          strength: 'verdict',
          fix: `Add the module that provides ${code(module)} to \`go.mod\`. If it is this module's own package, commit or generate it.`,
          places: importedAt(hit),
          command: commandLine('go get', module),
          remedy: { kind: 'undeclared', registry: 'go', module },
        });
      },
    },
    {
      cue: ['unknown revision ', 'invalid version: ', 'no matching versions for query'],
      pattern: /(?:^|\s)([\w.-]+\/[^\s@:]+)(?:@([^\s:]+))?: /,
      read({ line, captures: [name, version] }) {
        // The same words open the message when git could not reach or log in to the host.
        if (/git (?:ls-remote|fetch)/.test(line.body)) return undefined;
        return missingVersion(
          name,
          version || (valueIn([line], /query "([^"]+)"/) ?? 'latest'),
          '`go.mod`',
          declared(name),
        );
      },
    },
    {
      cue: ['/@v/', 'unrecognized import path'],
      pattern:
        /(?:^|\s)([\w.-]+\/[^\s@:]+)(?:@[^\s:]+)?: (?:reading \S+ (?:404|410) |unrecognized import path .*(?:404|meta tags))/,
      read: ({ captures: [name] }) =>
        missingPackage(name, 'the module proxy', '`go.mod`', {
          fix: `Check the path and version of ${code(name)}. If it is private, set \`GOPRIVATE\` and give git a token for it.`,
          ...declared(name),
        }),
    },
    {
      cue: ['(replaced by ', ': replacement directory '],
      pattern: /(?:^|\s)([^\s@]+)@[^\s:]+(?: \(replaced by ([^)]+)\): reading|: replacement directory (\S+))/,
      read: ({ captures: [name, path, directory] }) => ({
        subtype: 'module_not_found',
        strength: 'verdict',
        cause: `\`go.mod\` replaces ${code(name)} with ${code(path || directory)}, which is not on the runner.`,
        fix: `Remove the \`replace\` line for ${code(name)}, or check that directory out in the workflow.`,
        ...declared(name),
      }),
    },
    {
      cue: 'go: errors parsing ',
      read(hit) {
        const [detail] = after(hit, 1);
        const [path, line, message] = capture(/^(\S*go\.(?:mod|work)):(\d+)(?::\d+)?: (.+)/, detail?.body) ?? [];
        if (!path || !message || message.startsWith('invalid go version')) return undefined;
        const subtype = /unknown (?:directive|block type): (?:toolchain|tool|godebug)$/.test(message)
          ? 'runtime_version'
          : 'build_config';
        return sourceError('Go', message, place(path, line), { subtype, evidence: [detail, hit.line] });
      },
    },
    {
      cue: [
        'go.mod file not found in current directory',
        'does not contain main module',
        'go: cannot find main module',
        'no Go files in ',
      ],
      read: () => ({
        subtype: 'wrong_path',
        strength: 'clue',
        cause: 'The `go` command ran in a directory that holds no Go module or package.',
        fix: 'Check the repository out first, and set `working-directory` to the directory with `go.mod`.',
      }),
    },
  ],
};
