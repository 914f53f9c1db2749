// Whose code a frame of a stack is, in every ecosystem.
import type { Frame, Thrown } from './facts/exception.js';
import type { Fact } from './finding.js';
import type { JobFacts } from './log.js';
import { baseName, plainPath } from './paths.js';

export interface Package {
  name: string;
  version?: string | undefined;
}

/** A `runner` runs tests or checks assertions, and a `launcher` only starts or loads the program. */
export type Owner = { kind: 'project' | 'runtime' } | ({ kind: 'dependency' | 'runner' | 'launcher' } & Package);

type Facts = Pick<JobFacts, 'workspaces' | 'packages'>;

const NO_FACTS: Facts = { workspaces: [], packages: new Map() };

/** Where installers put packages. The first that matches names the package. */
const INSTALLED = [
  /^(?:.*\/)?node_modules\/(?!\.)(?<name>(?:@[^/]+\/)?[^/]+)/,
  /\/_actions\/(?<name>[\w.-]+\/[\w.-]+)\/(?<version>[^/]+)/,
  /(?:site|dist)-packages\/(?<name>\w+)/,
  /(?:^|\/)pkg\/mod\/(?!golang\.org\/toolchain)(?<name>[^@]{1,200})@(?<version>[^/]+)/,
  /\/registry\/src\/[^/]{1,100}\/(?<name>[\w-]{1,80}?)-(?<version>\d+\.\d[^/]*)/,
  /\/git\/checkouts\/(?<name>[\w-]{1,80})-[\da-f]{16}\//,
  /\/gems\/(?!j?ruby-\d)(?<name>[\w-]{1,80}?)-(?<version>\d+\.[\d.]*\d|[\da-f]{12})[/.-]/,
  /\/hosted\/pub\.[\w.]{1,20}\/(?<name>\w+)-(?<version>[^/]+)/,
  /(?:^|\/)vendor\/(?<name>(?:[\w-]{1,40}\.[a-z]{2,6}\/)?[\w.-]+\/[\w-]+)\//,
  /\/Modules\/(?<name>Pester)\/(?<version>[\d.]+)/,
  /^package:(?<name>flutter(?:_test)?|test_api|matcher|stack_trace)\//,
  /(?:^|\/)(?:\.julia\/packages|Pods|_deps|\.build\/checkouts)\/(?<name>[\w.]+)/,
];

const RUNTIME_PATHS = [
  /^(?:node:|bun:|ext:|https?:|native$|<|internal\/[\w/-]+\.js$)|^(?:module|events|timers|vm|fs|net|_\w+)\.js$/,
  /\/lib(?:64)?\/(?:python|pypy)\d|\/Lib\/.{1,200}\.py$|\.pyx$/,
  /\/(?:hostedtoolcache(?:\/windows)?\/go|usr\/(?:local|lib)\/go[\d.-]{0,8}|golang\.org\/toolchain[^/]{1,80})\/|^_testmain\.go$/,
  /^\/rustc\/|\/rustlib\/|^(?:library\/|(?:src\/)?lib)(?:std|core|alloc|test)\/(?=.{1,200}\.rs$)/,
  /\/lib\/ruby\/(?:site_ruby\/)?\d|^dart:|\/storage\/framework\/views\//,
  /^\/usr\/(?:include|lib)\/|\/include\/c\+\+\/|sysdeps\/|\/csu\/|compiler-rt|libsanitizer|[amt]san_|vg_replace/,
  /\/go[\w.-]{0,40}\/src\/(?:runtime|testing|reflect|sync|time)\/\w+\.go$|^\/_\/src\/libraries\//,
  /^\.\/[\w-]+\.jl$|\/stdlib\/v\d|^eunit_\w+\.erl$|\/lib\/(?:zig\/)?std\/.{1,200}\.zig$/,
];

/** The script that an installer writes to start a package. */
const STARTER = /(?:envs?|\.tox|\.nox|\.local|hostedtoolcache)\/.{0,100}(?:bin|Scripts)\/(?<name>[\w-]+)$/;

/** JVM and .NET stacks show no directories, so a frame's namespace tells. */
const NAMESPACED_FILE = /^$|\.(?:java|kts?|scala|groovy|clj[cs]?|cs|fs|vb)$/;
const RUNTIME_NAMESPACE = /^(?:javax?|jdk|sun|com\.sun|kotlin|scala|groovy|clojure|android|dalvik|System)\./;
const LIBRARY_NAMESPACES = [
  /^(?<name>junit|munit|sbt|worker|jakarta|kotlinx|androidx|reactor|okhttp3|retrofit2|akka|liquibase)\./,
  /^(?<name>(?:org\.apache|org\.eclipse|com\.google|com\.fasterxml|com\.android|software\.amazon)\.\w+)\./,
  /^(?<name>io\.(?:kotest|mockk|netty|grpc|ktor|quarkus|micronaut|cucumber)|net\.bytebuddy|com\.(?:sun\.jna|zaxxer|mysql|mongodb))\./,
  /^(?<name>org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|spockframework|scalatest|awaitility|robolectric))\./,
  /^(?<name>org\.(?:gradle|codehaus|springframework|hibernate|testcontainers|postgresql|h2|flywaydb|openqa|yaml))\./,
  /^(?<name>Microsoft\.\w+|Xunit|NUnit|FluentAssertions|Shouldly|Moq|NSubstitute|Newtonsoft\.Json|Npgsql)\./,
];

const RUNNERS = [
  /^(?:@(?:jest|vitest)\/.*|jest(?:-.*)?|vitest|tiny(?:pool|spy)|mocha|chai|expect|ava|jasmine(?:-core)?|qunit|karma.*|tape?)$/,
  /^(?:_?pytest(?:_\w+)?|pluggy|xdist|nose2?|hypothesis|testtools|mock)$/,
  /^(?:rspec(?:-\w+)?|minitest|test-unit|phpunit\/.*|pestphp\/.*|github\.com\/(?:stretchr|onsi)\/.*|flutter_test|ex_unit|Pester|test_api|matcher)$/,
  /^(?:junit|munit|io\.(?:kotest|mockk|cucumber)|Xunit|NUnit|FluentAssertions|Shouldly|Microsoft\.VisualStudio)$/,
  /^org\.(?:junit|opentest4j|testng|assertj|hamcrest|mockito|spockframework|scalatest|awaitility|robolectric)$/,
];

const LAUNCHERS = [
  /^(?:ts-node|tsx|vite-node|jiti|pirates|esm|v8-compile-cache|nyc|append-transform|@babel\/register|@cspotcode\/.*|zone\.js|core-js)$/,
  /^(?:actions\/github-script|coverage|click|typer|tox|nox|bundler|rake|thor|bootsnap|zeitwerk|elixir|mix|stack_trace)$/,
  /^(?:sbt|worker|org\.(?:gradle|codehaus|apache\.(?:maven|tools))|net\.bytebuddy)$/,
];

export function ownerOf(frame: Frame, facts: Facts): Owner {
  if (frame.own) return { kind: 'project' };
  const path = plainPath(frame.path);
  const found = installedAt(path) ?? libraryOf(frame, facts) ?? toldOf(frame);
  if (found) return { kind: roleOf(found.name), name: found.name, version: found.version ?? versionOf(found, facts) };
  const started = STARTER.exec(path)?.groups?.name;
  if (started) return { kind: 'launcher', name: started };
  const isRuntime = RUNTIME_PATHS.some((pattern) => pattern.test(path)) || isRuntimes(frame);
  // A frame with no file cannot be shown or changed, whoever wrote it.
  return { kind: isRuntime || path === '' ? 'runtime' : 'project' };
}

export function isProjects(frame: Frame, facts = NO_FACTS): boolean {
  return ownerOf(frame, facts).kind === 'project';
}

/** An exception and those behind it, the origin last. */
export function chainOf(thrown: Thrown): Thrown[] {
  return thrown.cause ? [thrown, ...chainOf(thrown.cause)] : [thrown];
}

export function originOf<T extends { cause?: T | undefined }>(thrown: T): T {
  return thrown.cause ? originOf(thrown.cause) : thrown;
}

/** The frames in the project's own code: the origin's first, and innermost first. */
export function projectFrames(thrown: Thrown, facts: Facts): Frame[] {
  return chainOf(thrown)
    .toReversed()
    .flatMap(({ frames, helpers }) => frames.slice(helpers).filter((frame) => isProjects(frame, facts)));
}

/** The dependency in whose files an exception was thrown. The runtime, runners and launchers only pass it on. */
export function throwingPackage({ frames }: Thrown, facts = NO_FACTS): Package | undefined {
  for (const frame of frames) {
    const owner = ownerOf(frame, facts);
    if (owner.kind === 'project') return undefined;
    if (owner.kind === 'dependency') return owner;
  }
  return undefined;
}

/** The package whose file this is, with its version where the path holds it. */
export function installedAt(logged: string): Package | undefined {
  const path = plainPath(logged);
  for (const pattern of INSTALLED) {
    const { name, version = storedVersion(path) } = pattern.exec(path)?.groups ?? {};
    // Go's module cache writes a capital letter as `!` and the small one.
    if (name) return { name: name.replace(/!(\w)/g, (_, letter: string) => letter.toUpperCase()), version };
  }
  return undefined;
}

/** pnpm, Bun and Yarn name a package's folder in their stores by its version. */
function storedVersion(path: string): string | undefined {
  return /(?:\/\.(?:pnpm|bun)\/@?[^@/]{1,200}@|-npm-)(\d+\.\d+\.\d+)/.exec(path)?.[1];
}

function libraryOf({ path, name = '' }: Frame, { workspaces }: Facts): Package | undefined {
  if (!NAMESPACED_FILE.test(path)) return undefined;
  const library = LIBRARY_NAMESPACES.map((pattern) => pattern.exec(name)?.groups?.name).find(Boolean);
  // In a library's own repository, its namespace is the project's.
  const parts = library?.toLowerCase().split('.') ?? [];
  const isHome = workspaces.some((each) => parts.includes(baseName(each).toLowerCase().replace(/-.*/, '')));
  return library && !isHome ? { name: library } : undefined;
}

function isRuntimes({ path, name = '' }: Frame): boolean {
  return NAMESPACED_FILE.test(path) && RUNTIME_NAMESPACE.test(name);
}

function toldOf(frame: Frame): Package | undefined {
  return frame.package && !isRuntimes(frame) ? { name: frame.package } : undefined;
}

function roleOf(name: string): 'runner' | 'launcher' | 'dependency' {
  if (RUNNERS.some((pattern) => pattern.test(name))) return 'runner';
  return LAUNCHERS.some((pattern) => pattern.test(name)) ? 'launcher' : 'dependency';
}

/** Python imports `typing_extensions` from the package `typing-extensions`. */
function versionOf({ name }: Package, { packages }: Facts): string | undefined {
  return packages.get(name) ?? packages.get(name.toLowerCase().replaceAll('_', '-'));
}

/** What a fact threw, the origin last. Empty when it threw nothing. */
export function chainIn(fact: Fact): Thrown[] {
  return 'thrown' in fact && fact.thrown ? chainOf(fact.thrown) : [];
}
