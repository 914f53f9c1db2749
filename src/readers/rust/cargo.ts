import { code, sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Finding } from '../../model/finding.js';
import { alreadyPublished, badBuildFile, noProgram, notHere } from '../common/builds.js';
import { lacking } from '../common/credentials.js';
import { conflict, needsRuntime, noLibrary, noPackage, noVersion, staleLock } from '../common/dependencies.js';
import { after, before, findFirst, linesLike, opening, place, placesIn, unwrapped, valueIn } from '../lines.js';
import { clue, rule, type Hit, type Reader } from '../reader.js';

function newerRust(hit: Hit, wanted: string, neededBy: string | undefined, detail?: string): Finding {
  const near = [hit.line, ...before(hit, 20), ...after(hit, 4)];
  const found = valueIn(near, /(?:active rustc version is |error: rustc |version of Cargo \()(\d[\w.-]*)/);
  return needsRuntime('rust', `>=${wanted}`, { neededBy, detail, found: found ?? hit.facts.runtimes.get('rust') });
}

/** The crate that asks for the one in question. Cargo gives a path for the workspace's own. */
function dependent(hit: Hit): string | undefined {
  return valueIn(after(hit, 6), /required by package `([^`]+)`/)?.replace(/^[^(]*\(.*/, '');
}

export const cargo: Reader = {
  name: 'cargo',
  title: 'Cargo and rustup',
  rules: [
    rule(['--locked was passed', '--frozen was passed'], /lock file/, () => staleLock('cargo')),
    rule(
      /failed to select a version for the requirement `(?<name>[\w-]+) = "(?<wanted>[^"]+)"/,
      (hit, name, wanted) => {
        const offered = findFirst(after(hit, 3), /didn't match: (.+)/);
        return noVersion('cargo', name, wanted, {
          available: offered?.captures[0].split(', ').filter((version) => version !== '...') ?? [],
          qualifier: findFirst(after(hit, 1), / is yanked$/) && 'withdrawn',
          neededBy: dependent(hit),
          evidence: [hit.line, offered?.line],
        });
      },
    ),
    rule('failed to select a version for `', /error.{1,100}version for `([\w-]+)`/, readConflict),
    rule(/^(?:error: | +)no matching package (?:named `([\w-]+)` )?found/, (hit) => {
      const name = hit.captures[0] || valueIn(after(hit, 2), /searched package name: `([\w-]+)`/);
      return name ? noPackage('cargo', name, { neededBy: dependent(hit) }) : undefined;
    }),
    rule(
      /^(?: +(?<listed>[\w-]+@\S+)|.*package `(?<named>[^`]+)`.* it) requires rustc (?<wanted>\d[\d.]*)/,
      (hit, listed, named, wanted) => newerRust(hit, wanted, listed || named),
    ),
    rule('feature `edition2024` is required', (hit) =>
      newerRust(
        hit,
        '1.85',
        valueIn(before(hit, 6), /registry.{1,100}[\\/]([\w.+-]{1,100})[\\/]Cargo\.toml/),
        'It uses `edition2024`',
      ),
    ),
    rule('lock file version 4 requires', (hit) =>
      newerRust(hit, '1.78', 'Cargo.lock', 'It is a lock file of version 4'),
    ),
    rule(['error: failed to parse manifest at', 'error: failed to load manifest for'], (hit) => {
      const [cause] = linesLike(after(hit, 20), /^ {2}(?!failed to (?:load|parse|read) )\w/);
      if (!cause || cause.body.includes('edition20')) return undefined;
      const at = place(valueIn([hit.line], /`([^`]+Cargo\.toml)`/) ?? 'Cargo.toml');
      return badBuildFile('Cargo', cause.body, at, { evidence: [cause, hit.line] });
    }),
    rule(/^ *--> (?<path>\S*Cargo\.toml):(?<line>\d+):(?<column>\d+)/, (hit, path, line, column) => {
      const error = findFirst(before(hit, 1), /^error: (.+)/);
      return (
        error &&
        badBuildFile('Cargo', error.captures[0], place(path, line, column), { evidence: [error.line, hit.line] })
      );
    }),
    rule(/error: failed to run custom build command for `([\w-]+)/, readBuildScript),
    rule(
      ['already exists on crates.io', 'is already uploaded'],
      /^(?!warning).*crate (?:version )?`?([^\s`]+)/,
      (_, version) => alreadyPublished(version, 'Cargo.toml'),
    ),
    rule(['error: no token found', 'please provide a non-empty token'], () =>
      lacking('CARGO_REGISTRY_TOKEN', 'Cargo has no registry token to publish with.'),
    ),
    rule('in the working directory contain changes that were not yet committed', (hit) => ({
      subtype: 'git_error',
      cause: `Cargo will not package a work tree with uncommitted changes, such as ${code(unwrapped(after(hit, 2), 1))}.`,
      fix: 'Commit or ignore the files that earlier steps change. If they change on purpose, pass `--allow-dirty`.',
      evidence: [hit.line, ...opening(after(hit, 3))],
    })),
    rule(
      ['error: no such command: ', 'error: no such subcommand: ', 'is not installed for the toolchain'],
      /^error: (?:no such \w+: `|'(?:cargo-)?)([\w-]+)/,
      ({ line }, name) => {
        const install = line.body.includes('toolchain')
          ? commandLine('rustup component add', name === 'fmt' ? 'rustfmt' : name)
          : commandLine('cargo install', `cargo-${name}`);
        return noProgram('The step', `cargo ${name}`, `Run ${code(install)} in an earlier step.`);
      },
    ),
    rule('error: could not find `Cargo.toml` in', () => notHere('Cargo', 'Cargo.toml')),
    rule(
      [
        'not contain this feature',
        'not contain these features',
        'none of the selected packages contains',
        'did not match any packages',
        'not found in workspace',
        ' target named `',
      ],
      /^error: ((?:the package|none of|package|no \w+ target).+)/,
      (_, message) => ({
        subtype: 'invalid_input',
        cause: `Cargo was asked for something that the workspace lacks: ${sentence(message)}`,
        fix: "Correct that name in the step's command, or declare it in `Cargo.toml`.",
      }),
    ),
    rule(/^ {2}failed to read `([^`]+Cargo\.toml)`/, (_, manifest) => ({
      subtype: 'module_not_found',
      cause: `A path dependency or workspace member needs ${code(manifest, 200)}, which is not on the runner.`,
      fix: 'Correct its `path`, or check that crate out too. For a submodule, set `submodules: true` in `actions/checkout`.',
    })),
    rule(/error: linker `([^`]+)` not found/, (_, linker) =>
      noProgram(
        'To link, rustc',
        linker,
        `Install ${code(linker)} in an earlier step, or name another \`linker\` in \`.cargo/config.toml\`.`,
      ),
    ),
    clue(/error: linking with `([^`]+)/, (_, linker) => ({
      subtype: 'link',
      cause: `rustc compiled the crate, but the linker ${code(linker)} failed.`,
      next: "Run `cargo build --verbose` to see the linker's whole command and output.",
      reproduce: 'cargo build --verbose',
    })),
  ],
};

function readConflict(hit: Hit, name: string): Finding {
  const report = after(hit, 25, /^failed to select/);
  const feature = findFirst(report, /with features?:? `([^`]+)` but /);
  if (feature) {
    return {
      subtype: 'resolution_conflict',
      cause: `No matching version of ${code(name)} has the feature ${code(feature.captures[0])}.`,
      fix: `Remove or rename that feature of ${code(name)} in \`Cargo.toml\`, or require a version that has it.`,
      subjects: [name],
      remedy: { kind: 'dependency', registry: 'cargo', name },
      evidence: [hit.line, feature.line],
      block: [hit.line, ...report],
    };
  }
  const reasons = linesLike(report, /links to the native|previously selected package/, 1);
  return conflict('cargo', [name], {
    detail: unwrapped(reasons),
    evidence: [hit.line, ...reasons, ...linesLike(report, /required by/)],
    block: [hit.line, ...report],
  });
}

function readBuildScript(hit: Hit, crate: string): Finding {
  const output = after(hit, 250, /^(?:error|warning)\b/);
  const block = [hit.line, ...output];
  const library =
    findFirst(output, /(?:The (?=pkg-config command could not be found)|Could not run `[^`]{0,200})(pkg-config)/) ??
    findFirst(output, /(?:The system library `|(?:Could not|Unable to) find (?:directory of |`)?)([\w.+-]+)/);
  if (library) return noLibrary(library.captures[0], { neededBy: crate, evidence: [library.line, hit.line], block });
  const stderr = output.slice(output.findIndex(({ body }) => body.endsWith('--- stderr')) + 1);
  const reason = linesLike(stderr, /^(?!$|Caused by|.{0,300}(?:panicked at \S{1,300}:$|RUST_BACKTRACE))/, 2);
  return {
    subtype: 'build_config',
    strength: 'clue',
    cause: `The build script of ${code(crate)} failed: ${sentence(unwrapped(reason))}`,
    next: `Run ${code(commandLine('cargo build -vv -p', crate))} to see all that the script prints.`,
    subjects: [crate],
    evidence: [...reason, hit.line],
    block,
    places: placesIn(stderr, /panicked at (?<path>\S+\.rs):(?<line>\d+):(?<column>\d+)/),
  };
}
