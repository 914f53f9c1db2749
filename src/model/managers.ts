// What each package manager calls its files, and the commands that change them.
import type { DependencyFact } from './facts/dependency.js';
import type { Step } from './log.js';
import type { Registry } from './remedy.js';

/** In a command, `%` stands for a package's name. */
export interface ManagerTraits {
  title: string;
  /** Where it looks for packages. */
  source: string;
  registry?: Registry;
  /** What it offers depends on the release of the operating system. */
  ofSystem?: boolean;
  manifest?: string;
  lockfile?: string;
  install?: string;
  /** Brings the lockfile into line with the manifest. */
  relock?: string;
  /** Refreshes the index of packages. */
  refresh?: string;
  add?: string;
  update?: string;
  /** Lists a package's published versions. */
  versions?: string;
  /** Shows what asks for a package. */
  why?: string;
  /** Where a source other than the default is declared. */
  sources?: string;
}

const NPM = {
  registry: 'npm',
  source: 'the registry',
  manifest: 'package.json',
  versions: 'npm view % versions',
  sources: '.npmrc',
} as const;
const PYPI = {
  registry: 'pypi',
  source: 'the package index',
  manifest: 'pyproject.toml',
  versions: 'pip index versions %',
} as const;
const MAVEN = { registry: 'maven', source: "the build's repositories" } as const;
const SYSTEM = { source: "this system's repositories", ofSystem: true } as const;

// prettier-ignore
const TRAITS = {
  npm: { ...NPM, title: 'npm', lockfile: 'package-lock.json', install: 'npm ci', relock: 'npm install', add: 'npm install %', update: 'npm update %', why: 'npm explain %' },
  pnpm: { ...NPM, title: 'pnpm', lockfile: 'pnpm-lock.yaml', install: 'pnpm install', relock: 'pnpm install --no-frozen-lockfile', add: 'pnpm add %', update: 'pnpm update %', why: 'pnpm why %' },
  yarn: { ...NPM, title: 'Yarn', lockfile: 'yarn.lock', install: 'yarn install', relock: 'yarn install', add: 'yarn add %', why: 'yarn why %' },
  bun: { ...NPM, title: 'Bun', lockfile: 'bun.lock', install: 'bun install', relock: 'bun install', add: 'bun add %', update: 'bun update %' },
  deno: { title: 'Deno', source: 'the registry', manifest: 'deno.json', lockfile: 'deno.lock', install: 'deno install', relock: 'deno install --frozen=false' },
  pip: { registry: 'pypi', source: PYPI.source, versions: PYPI.versions, title: 'pip', sources: '--extra-index-url' },
  uv: { ...PYPI, title: 'uv', lockfile: 'uv.lock', install: 'uv sync', relock: 'uv lock', add: 'uv add %', update: 'uv lock --upgrade-package %', sources: '[[tool.uv.index]]' },
  poetry: { ...PYPI, title: 'Poetry', lockfile: 'poetry.lock', install: 'poetry install', relock: 'poetry lock', add: 'poetry add %', update: 'poetry update %', sources: '[[tool.poetry.source]]' },
  pdm: { ...PYPI, title: 'PDM', lockfile: 'pdm.lock', install: 'pdm install', relock: 'pdm lock', add: 'pdm add %' },
  pipenv: { ...PYPI, title: 'Pipenv', manifest: 'Pipfile', lockfile: 'Pipfile.lock', install: 'pipenv sync', relock: 'pipenv lock', add: 'pipenv install %' },
  conda: { title: 'conda', source: 'the channels for this platform', versions: 'conda search %', sources: 'channels:' },
  pixi: { title: 'Pixi', source: 'the channels for this platform', manifest: 'pixi.toml', lockfile: 'pixi.lock', relock: 'pixi lock' },
  maven: { ...MAVEN, title: 'Maven', manifest: 'pom.xml', why: 'mvn dependency:tree -Dincludes=%', sources: '<repositories>' },
  gradle: { ...MAVEN, title: 'Gradle', lockfile: 'gradle.lockfile', relock: './gradlew dependencies --write-locks', why: './gradlew dependencies', sources: 'repositories { }' },
  sbt: { ...MAVEN, title: 'sbt', manifest: 'build.sbt', why: 'sbt evicted', sources: 'resolvers' },
  leiningen: { ...MAVEN, title: 'Leiningen', manifest: 'project.clj', why: 'lein deps :tree', sources: ':repositories' },
  go: { registry: 'go', title: 'Go', source: 'the module proxy', manifest: 'go.mod', lockfile: 'go.sum', install: 'go mod download', relock: 'go mod tidy', add: 'go get %', update: 'go get %@latest', versions: 'go list -m -versions %', why: 'go mod why -m %', sources: 'GOPRIVATE' },
  cargo: { registry: 'cargo', title: 'Cargo', source: 'the registry', manifest: 'Cargo.toml', lockfile: 'Cargo.lock', install: 'cargo fetch', relock: 'cargo update --workspace', add: 'cargo add %', update: 'cargo update -p %', versions: 'cargo info %', sources: '.cargo/config.toml' },
  bundler: { registry: 'gem', title: 'Bundler', source: 'the gem sources', manifest: 'Gemfile', lockfile: 'Gemfile.lock', install: 'bundle install', relock: 'bundle install', add: 'bundle add %', update: 'bundle update %', versions: 'gem list --remote --all --exact %', sources: 'source' },
  composer: { registry: 'composer', title: 'Composer', source: 'the configured repositories', manifest: 'composer.json', lockfile: 'composer.lock', install: 'composer install', relock: 'composer update --minimal-changes', update: 'composer update %', versions: 'composer show --all %', why: 'composer why %', sources: 'repositories' },
  nuget: { registry: 'nuget', title: 'NuGet', source: 'the configured sources', lockfile: 'packages.lock.json', install: 'dotnet restore', relock: 'dotnet restore --force-evaluate', sources: 'nuget.config' },
  pub: { title: 'pub', source: 'the registry', manifest: 'pubspec.yaml', lockfile: 'pubspec.lock', install: 'dart pub get', relock: 'dart pub get', add: 'dart pub add %', why: 'dart pub deps' },
  cocoapods: { title: 'CocoaPods', source: 'the spec sources', manifest: 'Podfile', lockfile: 'Podfile.lock', install: 'pod install', relock: 'pod install', refresh: 'pod repo update', update: 'pod update %', sources: 'source' },
  swiftpm: { title: 'SwiftPM', source: "the package's repository", manifest: 'Package.swift', lockfile: 'Package.resolved', relock: 'swift package resolve' },
  bazel: { title: 'Bazel', source: 'the registry', manifest: 'MODULE.bazel', lockfile: 'MODULE.bazel.lock', relock: 'bazel mod deps --lockfile_mode=update' },
  mix: { title: 'Mix', source: 'Hex', manifest: 'mix.exs', lockfile: 'mix.lock', install: 'mix deps.get', relock: 'mix deps.get', update: 'mix deps.update %', versions: 'mix hex.info %' },
  rebar: { title: 'rebar3', source: 'Hex', manifest: 'rebar.config', lockfile: 'rebar.lock' },
  cabal: { title: 'Cabal', source: 'Hackage', refresh: 'cabal update' },
  stack: { title: 'Stack', source: 'the snapshot', manifest: 'stack.yaml', sources: 'extra-deps' },
  cpan: { title: 'cpanm', source: 'CPAN', manifest: 'cpanfile', install: 'cpanm --installdeps .' },
  cran: { title: 'R', source: 'the configured repositories', manifest: 'DESCRIPTION', sources: 'Remotes:' },
  julia: { title: 'Pkg', source: 'the registry', manifest: 'Project.toml', lockfile: 'Manifest.toml' },
  opam: { title: 'opam', source: 'the configured repositories', install: 'opam install . --deps-only', refresh: 'opam update' },
  luarocks: { title: 'LuaRocks', source: 'the rock servers' },
  tlmgr: { title: 'TeX Live', source: "the package's repository" },
  zig: { title: 'Zig', source: 'the configured sources', manifest: 'build.zig.zon' },
  nix: { title: 'Nix', source: "the flake's inputs", manifest: 'flake.nix', lockfile: 'flake.lock', relock: 'nix flake lock' },
  apt: { ...SYSTEM, title: 'apt', refresh: 'apt-get update', versions: 'apt-cache madison %' },
  apk: { ...SYSTEM, title: 'apk', refresh: 'apk update', versions: 'apk policy %' },
  dnf: { ...SYSTEM, title: 'dnf', versions: 'dnf list --showduplicates %' },
  pacman: { ...SYSTEM, title: 'pacman', refresh: 'pacman -Sy' },
  homebrew: { title: 'Homebrew', source: 'the installed taps', refresh: 'brew update', versions: 'brew search %', sources: 'brew tap' },
  chocolatey: { title: 'Chocolatey', source: 'the feed', sources: '--source' },
  sdkmanager: { title: 'sdkmanager', source: 'the Android SDK repository', versions: 'sdkmanager --list' },
} as const satisfies Record<string, ManagerTraits>;

export type Manager = keyof typeof TRAITS;

/** Among the managers of one registry, the usual one comes first. */
export const MANAGERS: Readonly<Record<Manager, ManagerTraits>> = TRAITS;

export function managersOf(registry: Registry): ManagerTraits[] {
  return Object.values(MANAGERS).filter((traits) => traits.registry === registry);
}

/** The manager that a fact is about: the one that told of it, or else the one of its registry that the step runs. */
export function managerOf({ manager, registry }: DependencyFact, { script }: Step): ManagerTraits | undefined {
  if (manager) return MANAGERS[manager];
  const words = new Set(script.flatMap((line) => line.replace('gradlew', 'gradle').split(/[\s/]+/)));
  const serving = Object.entries(MANAGERS).filter(([, traits]) => registry && traits.registry === registry);
  return (serving.find(([name]) => words.has(name)) ?? serving[0])?.[1];
}
