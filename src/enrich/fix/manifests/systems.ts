import type { Registry } from '../../../model/remedy.js';
import type { SourceFile } from '../edit.js';
import { child, parseYaml, replaceScalar, textOf } from '../yaml.js';
import { maven } from './jvm.js';
import { pypi } from './python.js';
import { exactly, declarationsMatching, type PackageMention, type PackageSystem } from './system.js';

const CARET = { operator: '^', sameMajor: true };

const GO_REQUIRE = /^\s*(?:require )?(?<name>[\w./~-]+) (?<constraint>v[\w.+-]+)/dg;
const CARGO_KEY = /^(?<name>[\w-]+)(?:\.workspace)? *= *(?:(?:\{[^}]{0,200}?version ?= ?)?"(?<constraint>[^"]*))?/dg;
const CARGO_TABLE = /dependencies\.(?<name>[\w-]+)\]/dg;
const GEM = /(?:gem|_dependency)[ (]["'](?<name>[\w.-]+)["'](?:, ?["'](?<constraint>[^"']+)["'](?!, ?["']))?/dg;
const NUGET = /<Package(?:Reference|Version) (?:Include|Update)="(?<name>[^"]+)"(?: Version="(?<constraint>[^"]+))?/dg;
const IMAGE =
  /^\s*(?:FROM(?: --platform=\S+)?|(?:- )?image:|container:) ["']?(?<name>[\w./-]+)(?::(?<constraint>[\w.-]+))?/dgi;

export const PACKAGE_SYSTEMS: Readonly<Record<Registry, PackageSystem>> = {
  pypi,
  maven,
  npm: {
    manifests: /(?:^|\/)package\.json$/,
    declarations: inJson('dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies', 'overrides'),
    relaxed: CARET,
  },
  composer: {
    manifests: /(?:^|\/)composer\.json$/,
    declarations: inJson('require', 'require-dev'),
    relaxed: CARET,
  },
  go: {
    manifests: /(?:^|\/)go\.mod$/,
    declarations: ({ text }, name) => declarationsMatching(text, GO_REQUIRE, exactly(name)),
  },
  cargo: {
    manifests: /(?:^|\/)Cargo\.toml$/,
    declarations: ({ text }, name) => inCargo(text, name),
    relaxed: { operator: '', sameMajor: true },
  },
  gem: {
    manifests: /(?:^|\/)Gemfile$|\.gemspec$/,
    declarations: ({ text }, name) => declarationsMatching(text, GEM, exactly(name)),
    relaxed: { operator: '>= ', sameMajor: false },
  },
  nuget: {
    manifests: /\.(?:csproj|fsproj|vbproj|props)$/,
    declarations: ({ text }, name) => declarationsMatching(text, NUGET, exactly(name)),
  },
  docker: {
    manifests: /(?:Docker|Container)file[\w.-]{0,40}$|compose[\w.-]{0,40}\.ya?ml$/i,
    declarations: ({ text }, wanted) =>
      declarationsMatching(text, IMAGE, (name) => imageName(name) === imageName(wanted)),
    inWorkflows: true,
  },
};

/** JSON is YAML, and that parser keeps positions. */
function inJson(...sections: string[]): (file: SourceFile, name: string) => PackageMention[] {
  return ({ text }, name) => {
    const root = parseYaml(text);
    return sections.flatMap((section) => {
      const entry = child(root, section, name);
      if (!entry) return [];
      const { start, end } = replaceScalar(entry, '');
      return { start, end, constraint: textOf(entry) };
    });
  };
}

/** Code spells a crate's `-` as `_`. */
function inCargo(text: string, wanted: string): PackageMention[] {
  const isWanted = (name: string) => name.replaceAll('-', '_') === wanted.replaceAll('-', '_');
  const tables = declarationsMatching(text, CARGO_TABLE, isWanted).map((heading) => {
    const end = `${text}\n[`.indexOf('\n[', heading.start);
    const versions = declarationsMatching(text, CARGO_KEY, exactly('version'));
    return versions.find(({ start }) => start > heading.start && start < end) ?? heading;
  });
  return [...declarationsMatching(text, CARGO_KEY, isWanted), ...tables];
}

function imageName(reference: string): string {
  return reference.replace(/^(?:docker\.io\/)?(?:library\/)?/, '').replace(/[:@][^/]{0,200}$/, '');
}
