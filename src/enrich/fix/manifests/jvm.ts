import { lineAt } from '../edit.js';
import { exactly, declarationsMatching, type PackageMention, type PackageSystem } from './system.js';

/** `"group:artifact:version"`, in a Gradle script or a version catalog. */
const COORDINATES = /["'](?<name>[\w.-]+:[\w.-]+)(?::(?<constraint>[\w.+-]+))?[:@"']/dg;
/** The same in parts: `group: 'a', name: 'b'`, or `group = "a", name = "b"`. */
const NAMED_PARTS =
  /group ?[:=] ?["'][\w.-]+["'], ?name ?[:=] ?["'](?<name>[\w.-]+)["'](?:, ?version ?[:=] ?["'](?<constraint>[\w.+-]+)["'])?/dg;
const CATALOG_VERSION = /^(?<name>[\w.-]+) ?= ?"(?<constraint>\d[\w.+-]*)"/dg;
/** The parts of a POM that hold coordinates. What follows one, up to the next, describes it. */
const POM_ELEMENT = /<(?:dependency|plugin|parent|extension)>/g;

export const maven: PackageSystem = {
  manifests: /(?:^|\/)pom\.xml$|\.(?:gradle|gradle\.kts|versions\.toml)$/,
  declarations: ({ path, text }, name) => (path.endsWith('.xml') ? inPom(text, name) : inGradle(text, name)),
};

function inGradle(text: string, name: string): PackageMention[] {
  const [group = '', artifact = ''] = name.split(':');
  const inParts = declarationsMatching(text, NAMED_PARTS, exactly(artifact)).filter(({ start }) =>
    lineAt(text, start).text.includes(group),
  );
  return [...declarationsMatching(text, COORDINATES, exactly(name)), ...inParts].map((declaration) => {
    // A version catalog may keep the version under `[versions]`.
    const reference = /version\.ref ?= ?"([\w.-]+)"/.exec(lineAt(text, declaration.start).text)?.[1];
    return (
      (reference === undefined ? undefined : declarationsMatching(text, CATALOG_VERSION, exactly(reference))[0]) ??
      declaration
    );
  });
}

function inPom(source: string, name: string): PackageMention[] {
  const text = blanked(blanked(source, '<!--', '-->'), '<exclusions>', '</exclusions>');
  const [group, artifact] = name.split(':');
  const starts = [...text.matchAll(POM_ELEMENT)].map(({ index }) => index);
  return starts.flatMap((start, index) => {
    const element =
      text.slice(start, starts[index + 1]).split(/<\/(?:dependency|plugin|parent|extension)>/, 1)[0] ?? '';
    const artifactId = valueOf(element, 'artifactId', start);
    const groupId = valueOf(element, 'groupId', start)?.constraint ?? group;
    if (!artifactId || artifactId.constraint !== artifact || groupId !== group) return [];
    const version = valueOf(element, 'version', start);
    const property = /^\$\{(.+)\}$/.exec(version?.constraint ?? '')?.[1];
    const defined = property === undefined ? undefined : valueOf(text, property, 0);
    return defined ?? version ?? { ...artifactId, end: artifactId.start, constraint: '' };
  });
}

function valueOf(text: string, tag: string, offset: number): PackageMention | undefined {
  const open = text.indexOf(`<${tag}>`);
  const start = open + tag.length + 2;
  const end = text.indexOf('<', start);
  if (open < 0 || end < 0) return undefined;
  return { start: offset + start, end: offset + end, constraint: text.slice(start, end) };
}

/** Overwrites each passage from `open` to `close` with spaces, so that offsets stay true. */
function blanked(text: string, open: string, close: string): string {
  const [first = '', ...rest] = text.split(open);
  const hidden = rest.map((part) => part.slice(part.indexOf(close) + 1).padStart(open.length + part.length));
  return first + hidden.join('');
}
