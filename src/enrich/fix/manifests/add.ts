// Adding one dependency, in the style of the entries around it.
import { indentOf } from '../../../base/indent.js';
import { baseName } from '../../../model/paths.js';
import { insertAfter, insertBefore, lineAt, linesOf, type Edit, type Line, type SourceFile } from '../edit.js';
import { child, children, endOf, parseYaml, type Entry } from '../yaml.js';
import { codeLines } from './system.js';

export interface NewDependency {
  name: string;
  /** What the project asks for in another of its manifests. */
  constraint?: string | undefined;
  /** Only tests or tooling import it. */
  development: boolean;
}

/** The edit that declares a package, where the manifest has a plain place for it. */
export function addDependency({ path, text }: SourceFile, dependency: NewDependency): Edit | undefined {
  switch (baseName(path)) {
    case 'pyproject.toml':
      return toPyproject(text, dependency.name);
    case 'Gemfile':
      return toGemfile(text, dependency.name);
    case 'package.json':
      return toPackageJson(text, dependency);
    case 'Cargo.toml':
      return toCargo(text, dependency);
    default:
      return /\.(?:txt|in)$/.test(path) ? toRequirements(text, dependency.name) : undefined;
  }
}

function toRequirements(text: string, name: string): Edit | undefined {
  if (text === '') return { start: 0, end: 0, text: `${name}\n` };
  const entries = linesOf(text).filter((line) => /^\uFEFF?\w/.test(line.text));
  return inOrder(text, entries, name) ?? insertAfter(text, text.length, [name]);
}

function toGemfile(text: string, name: string): Edit {
  const entries = linesOf(text).filter((line) => line.text.startsWith('gem '));
  const entry = text.includes('gem "') || text.includes('source "') ? `gem "${name}"` : `gem '${name}'`;
  const continued = entries.some((line) => line.text.endsWith(','));
  return (continued ? undefined : inOrder(text, entries, entry)) ?? insertAfter(text, text.length, [entry]);
}

function toPyproject(text: string, name: string): Edit | undefined {
  const table = tableOf(text, 'project').slice(1);
  const index = table.findIndex((line) => /^dependencies ?= ?\[/.test(line.text));
  const opening = table[index];
  if (!opening) return undefined;

  const inline = opening.text.trimEnd();
  if (!inline.endsWith('[')) {
    const start = opening.start + inline.indexOf('[') + 1;
    return { start, end: start, text: inline.endsWith('[]') ? `"${name}"` : `"${name}", ` };
  }
  const rest = table.slice(index + 1).filter((line) => line.text.trim());
  const closing = rest.findIndex((line) => line.text.trim().startsWith(']'));
  const entries = rest.slice(0, Math.max(0, closing));
  const entry = `${' '.repeat(entries[0] ? indentOf(entries[0].text) : 4)}"${name}",`;
  // After an entry with no comma, the new one would need a second edit.
  const hasCommas = entries.every((line) => line.text.trimEnd().endsWith(','));
  return (hasCommas ? inOrder(text, entries, entry) : undefined) ?? insertAfter(text, opening.start, [entry]);
}

/** A log names no version. `*` stands in until the package manager's command replaces it. */
function toPackageJson(text: string, { name, constraint = '*', development }: NewDependency): Edit | undefined {
  const root = parseYaml(text);
  const first = children(root)[0];
  if (!root || !first) return undefined;
  const key = development ? 'devDependencies' : 'dependencies';
  const member = `${JSON.stringify(name)}: ${JSON.stringify(constraint)}`;
  const section = child(root, key);
  const siblings = children(section);
  const next = siblings.find((entry) => entry.key > name);
  const last = siblings.at(-1);
  if (next) return { start: next.offset, end: next.offset, text: `${member},${gapBefore(text, next)}` };
  if (last) return after(text, last, member);

  const gap = gapBefore(text, first);
  const block = `"${key}": {${gap}${gap.replace(/^(?:\r?\n| $)/, '')}${member}${gap}}`;
  if (section) return { start: section.offset, end: endOf(text, section), text: block };
  return after(text, children(root).at(-1) ?? first, block);
}

function after(text: string, last: Entry, member: string): Edit {
  const end = endOf(text, last);
  return { start: end, end, text: `,${gapBefore(text, last)}${member}` };
}

/** What parts a JSON member from the one before it: a line break and its indentation, or a space. */
function gapBefore(text: string, { offset }: Entry): string {
  const { start } = lineAt(text, offset);
  const indent = text.slice(start, offset);
  return start > 0 && indent.trim() === '' ? (text[start - 2] === '\r' ? '\r\n' : '\n') + indent : ' ';
}

/** Only with a constraint: crates.io refuses `*`, and only the registry knows whether a crate's name has `-` or `_`. */
function toCargo(text: string, { name, constraint, development }: NewDependency): Edit | undefined {
  const [heading, ...lines] = tableOf(text, development ? 'dev-dependencies' : 'dependencies');
  if (!heading || constraint === undefined) return undefined;
  const entry = constraint === 'workspace' ? `${name}.workspace = true` : `${name} = "${constraint}"`;
  const entries = lines.filter((line) => line.text.trim());
  const areSingleLines = entries.every((line) => /^[\w.-]+ *=/.test(line.text));
  return (areSingleLines ? inOrder(text, entries, entry) : undefined) ?? insertAfter(text, heading.start, [entry]);
}

/** The lines of a TOML table, from its heading on. */
function tableOf(text: string, name: string): Line[] {
  const lines = codeLines(text);
  const start = lines.findIndex((line) => line.text.trim() === `[${name}]`);
  const end = lines.findIndex((line, index) => index > start && line.text.startsWith('['));
  return start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end);
}

/** In its place where the entries are sorted, and otherwise after the last, unless that one runs on. */
function inOrder(text: string, entries: readonly Line[], entry: string): Edit | undefined {
  const keys = entries.map((line) => line.text.replace('\uFEFF', '').toLowerCase());
  const isSorted = keys.every((key, index) => (keys[index - 1] ?? '') <= key);
  const next = isSorted ? entries[keys.findIndex((key) => key > entry.toLowerCase())] : undefined;
  if (next) return insertBefore(text, next.start, [entry]);
  const last = entries.at(-1);
  return last && !last.text.endsWith('\\') ? insertAfter(text, last.start, [entry]) : undefined;
}
