import { code, sentence } from '../../base/prose.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  missingLibrary,
  missingPackage,
  missingVersion,
  sourceError,
  staleLockfile,
  symptom,
  versionConflict,
  wrongRuntime,
} from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, opening, placesIn, unwrapped, valueIn } from '../common/passages.js';

function declared(name: string) {
  return { remedy: { kind: 'dependency', registry: 'cargo', name } } as const;
}

function newerRust(hit: Hit, neededBy: string, required: string) {
  const running = valueIn([hit.line, ...before(hit, 20)], /(?:active rustc version is|error: rustc) (\d[\w.-]*)/);
  return wrongRuntime({
    name: 'Rust',
    runtime: 'rust',
    neededBy,
    required: `>=${required}`,
    running: running ?? hit.facts.runtimes.get('rust'),
  });
}

export const cargo: Reader = {
  name: 'cargo',
  title: 'Cargo and rustup',
  rules: [
    {
      cue: ['--locked was passed', '--frozen was passed'],
      pattern: /lock file/,
      read: () =>
        staleLockfile(
          'Cargo.lock',
          '`Cargo.lock` does not match `Cargo.toml`, and the job forbids Cargo to update it.',
          'cargo update --workspace',
        ),
    },
    {
      cue: 'failed to select a version for the requirement',
      pattern: /requirement `([\w-]+) = "([^"]+)"/,
      read(hit) {
        const [name, wanted] = hit.captures;
        const offered = findFirst(after(hit, 3), /didn't match: (.+)/);
        const available = offered?.captures[0].split(', ').filter((version) => version !== '...') ?? [];
        return missingVersion(name, wanted, '`Cargo.toml`', {
          evidence: [hit.line, offered?.line],
          remedy: { kind: 'pin', registry: 'cargo', name, wanted, available },
        });
      },
    },
    {
      cue: 'failed to select a version for `',
      pattern: /version for `([\w-]+)`/,
      read(hit) {
        const [name] = hit.captures;
        const report = after(hit, 25, /^failed to select/);
        if (!report.length || !hit.line.body.includes('error')) return undefined;
        const feature = findFirst(report, /with features?:? `([^`]+)` but /);
        return versionConflict(name, '`Cargo.toml`', {
          evidence: [hit.line, feature?.line, ...linesLike(report, /required by|previously selected|links to/)],
          block: [hit.line, ...report],
          ...declared(name),
          ...(feature && {
            cause: `No matching version of ${code(name)} has the feature ${code(feature.captures[0])}.`,
          }),
        });
      },
    },
    {
      cue: 'no matching package ',
      pattern: /^(?:error: | +)no matching package (?:named `([\w-]+)` )?found/,
      read(hit) {
        const name = hit.captures[0] || valueIn(after(hit, 2), /searched package name: `([\w-]+)`/);
        return name ? missingPackage(name, 'the registry', '`Cargo.toml`', declared(name)) : undefined;
      },
    },
    {
      cue: [' requires rustc ', 'because it requires rustc'],
      pattern: /^(?: +([\w-]+@\S+)|.*package `([^`]+)`.* it) requires rustc (\d[\d.]*)/,
      read: (hit) => newerRust(hit, code(hit.captures[0] || hit.captures[1]), hit.captures[2]),
    },
    { cue: 'feature `edition2024` is required', read: (hit) => newerRust(hit, 'A crate of the 2024 edition', '1.85') },
    { cue: 'lock file version 4 requires', read: (hit) => newerRust(hit, 'Version 4 of `Cargo.lock`', '1.78') },
    {
      cue: ['error: failed to parse manifest at', 'error: failed to load manifest for'],
      read(hit) {
        const causes = after(hit, 20).filter(
          ({ body }) => /^ {2}\w/.test(body) && !/^ {2}failed to (?:load|parse|read) /.test(body),
        );
        if (!causes[0] || causes[0].body.includes('edition20')) return undefined;
        const at = place(valueIn([hit.line], /`([^`]+Cargo\.toml)`/) ?? 'Cargo.toml');
        return sourceError('Cargo', unwrapped(causes, 1), at, {
          subtype: 'build_config',
          evidence: [causes[0], hit.line],
        });
      },
    },
    {
      cue: 'Cargo.toml:',
      pattern: /^ *--> \S*Cargo\.toml:\d+/,
      read(hit) {
        const error = findFirst(before(hit, 1), /^error: (.+)/);
        const [at] = placesIn([hit.line], /--> (\S+):(\d+):(\d+)/);
        return (
          error &&
          sourceError('Cargo', error.captures[0], at, { subtype: 'build_config', evidence: [error.line, hit.line] })
        );
      },
    },
    {
      cue: 'error: failed to run custom build command for',
      pattern: /for `([\w-]+)/,
      read(hit) {
        const builder = `The build script of ${code(hit.captures[0])}`;
        const output = after(hit, 250, /^(?:error|warning)\b/);
        const block = [hit.line, ...output];
        const library =
          findFirst(output, /The (pkg-config) command could not be found|Could not run `[^`]{0,200}(pkg-config)/) ??
          findFirst(output, /(?:The system library `|(?:Could not|Unable to) find (?:directory of |`)?)([\w.+-]+)/);
        if (library)
          return missingLibrary(library.captures.join(''), builder, { evidence: [library.line, hit.line], block });
        const stderr = output.slice(output.findIndex(({ body }) => body.endsWith('--- stderr')) + 1);
        const reason = opening(
          stderr.filter(({ body }) => !/panicked at \S+:$|RUST_BACKTRACE|^Caused by/.test(body)),
          2,
        );
        return {
          subtype: 'build_config',
          strength: 'clue',
          cause: `${builder} failed: ${sentence(unwrapped(reason))}`,
          fix: `Provide what the build script of ${code(hit.captures[0])} asks for in an earlier step, or fix the script.`,
          evidence: [...reason, hit.line],
          block,
          places: placesIn(stderr, /panicked at (\S+\.rs):(\d+):(\d+)/),
        };
      },
    },
    {
      cue: ['already exists on crates.io', 'is already uploaded'],
      pattern: /^(?!warning).*crate (?:version )?`?([^\s`]+)/,
      read: ({ captures: [version] }) => ({
        subtype: 'api_error',
        strength: 'verdict',
        cause: `${code(version)} is already published, and a crate version can be published only once.`,
        fix: 'Raise `version` in `Cargo.toml` before publishing.',
      }),
    },
    {
      cue: ['error: no token found', 'please provide a non-empty token'],
      read: () => ({
        subtype: 'secret_unset',
        strength: 'verdict',
        cause: 'Cargo has no registry token to publish with.',
        fix: "Set `CARGO_REGISTRY_TOKEN` under the step's `env`, from a secret that this run can read.",
        remedy: { kind: 'variable', name: 'CARGO_REGISTRY_TOKEN', secret: true },
      }),
    },
    {
      cue: 'in the working directory contain changes that were not yet committed',
      read: (hit) => ({
        subtype: 'git_error',
        strength: 'verdict',
        cause: `Cargo will not package a work tree with uncommitted changes, such as ${code(unwrapped(after(hit, 2), 1))}.`,
        fix: 'Commit or ignore the files that earlier steps change.',
        evidence: [hit.line, ...opening(after(hit, 3))],
      }),
    },
    {
      cue: ['error: no such command: ', 'error: no such subcommand: ', 'is not installed for the toolchain'],
      pattern: /^error: (?:no such \w+: `|'(?:cargo-)?)([\w-]+)/,
      read({ line, captures: [name] }) {
        const install = line.body.includes('toolchain')
          ? commandLine('rustup component add', name === 'fmt' ? 'rustfmt' : name)
          : commandLine('cargo install', `cargo-${name}`);
        return {
          subtype: 'command_not_found',
          strength: 'verdict',
          cause: `${code(`cargo ${name}`)} is not installed on the runner.`,
          fix: `Run ${code(install)} in an earlier step.`,
        };
      },
    },
    {
      cue: 'error: could not find `Cargo.toml` in',
      pattern: / in `([^`]+)`/,
      read: ({ captures: [directory] }) => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: `Cargo ran in ${code(directory)}, which has no \`Cargo.toml\`.`,
        fix: "Check the repository out first, and set `working-directory` to the crate's directory.",
      }),
    },
    {
      cue: [
        'not contain this feature',
        'not contain these features',
        'none of the selected packages contains',
        'did not match any packages',
        'not found in workspace',
        ' target named `',
      ],
      pattern: /^error: ((?:the package|none of|package|no \w+ target).+)/,
      read: ({ captures: [message] }) => ({
        subtype: 'invalid_input',
        strength: 'verdict',
        cause: `Cargo was asked for something that the workspace lacks: ${sentence(message)}`,
        fix: "Correct that name in the step's command, or declare it in `Cargo.toml`.",
      }),
    },
    {
      cue: '  failed to read `',
      pattern: /^ {2}failed to read `([^`]+Cargo\.toml)`/,
      read: ({ captures: [manifest] }) => ({
        subtype: 'module_not_found',
        strength: 'verdict',
        cause: `A path dependency or workspace member needs ${code(manifest, 200)}, which is not on the runner.`,
        fix: 'Correct its `path`, or check that crate out too. For a submodule, set `submodules: true` in `actions/checkout`.',
      }),
    },
    {
      cue: 'error: linker `',
      pattern: /linker `([^`]+)` not found/,
      read: ({ captures: [linker] }) => ({
        subtype: 'command_not_found',
        strength: 'verdict',
        cause: `rustc links with ${code(linker)}, which is not installed on the runner.`,
        fix: `Install ${code(linker)} in an earlier step, or name another \`linker\` in \`.cargo/config.toml\`.`,
      }),
    },
    {
      cue: 'error: linking with `',
      read: () => symptom('link', 'rustc compiled the crate, but the linker failed.', 'cargo build --verbose'),
    },
  ],
};
