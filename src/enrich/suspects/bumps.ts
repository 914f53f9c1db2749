// The dependencies that a part of a manifest or lockfile moved, in any format that has a name beside a version.
import type { DiffLine } from '../../model/change.js';
import type { Bump } from '../../model/suspect.js';
import type { Part } from './parts.js';

const VERSION = /(?<![\w.-])v?(\d+(?:\.[\dx*]+){1,3}(?:[-.+]?[a-z\d][\w.]{0,30})?|(?<=["'^~=>])\d+(?=["',]|$))/;
const NAME = /[@\w][\w@./:-]*/g;
/** A line whose name is a key for what the lines above it name. */
const KEYS = new Set(
  `version specifier resolved resolution integrity checksum source url hash file sha256 reference require replace gem
  implementation api testImplementation compileOnly runtimeOnly classpath id name artifactId groupId dependency val def
  PackageReference PackageVersion Include Version module`.split(/\s+/),
);
const LOOK_BACK = 4;

export interface PlacedBump extends Bump {
  line: number;
  /** The other names by which a log may know it, such as its Maven group. */
  aliases: string[];
}

export function bumpsOf({ removed, added, hunk, role }: Part): PlacedBump[] {
  if (role !== 'manifest' && role !== 'lockfile') return [];
  const found = new Map<string, PlacedBump>();
  for (const row of [...removed, ...added]) {
    const version = VERSION.exec(row.text);
    if (!version) continue;
    const own = namesIn(row.text.slice(0, version.index))[0];
    const isKey = own === undefined && /^\W*(?:version|specifier)\b/i.test(row.text);
    // Outside XML, a manifest's lone version is the project's own.
    if (isKey && role === 'manifest' && !row.text.includes('<')) continue;
    const [name, ...aliases] = own === undefined ? (isKey ? namesAbove(row, hunk.lines) : []) : [own];
    if (name === undefined) continue;
    const side = row.kind === 'added' ? 'to' : 'from';
    const known = found.get(name);
    const line = known?.to === undefined ? row.line : known.line;
    found.set(name, { [side]: version[1], ...known, name, aliases, line });
  }
  return [...found.values()].filter(({ from, to }) => from !== to);
}

function namesIn(text: string): string[] {
  return (text.match(NAME) ?? [])
    .map((name) =>
      name
        .replace(/^.*node_modules\//, '')
        .replace(/(?<=.)@(?:npm:)?[^/]{0,40}$|[:.@-]$/, '')
        .replace(/[._-]?[vV]ersion$/, ''),
    )
    .filter((name) => /[a-z]/i.test(name) && !KEYS.has(name) && !KEYS.has(name.slice(1)));
}

/** The package that a lone version belongs to, and in a POM its group too. */
function namesAbove(row: DiffLine, lines: readonly DiffLine[]): string[] {
  const at = lines.findIndex(({ line, kind }) => line === row.line && kind === row.kind);
  const above = lines
    .slice(Math.max(at - LOOK_BACK * 2, 0), at)
    .filter(({ kind }) => kind === 'context' || kind === row.kind);
  const names = above
    .toReversed()
    .flatMap(({ text }) => (/^\W*(?:version|specifier)\b/i.test(text) ? [] : namesIn(text).slice(0, 1)));
  return names.slice(0, row.text.includes('<') ? 2 : 1);
}
