import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Alias,
  type Node,
  type YAMLMap,
} from 'yaml';
import { indentOf } from '../../base/indent.js';
import { insertAfter, insertBefore, lineAt, type Edit, type SourceFile, type Span } from './edit.js';

/** A key and its value, or a list's item, with its position in the file. */
export interface Entry {
  key: string;
  /** Where the key starts. */
  offset: number;
  /** For an alias, what it stands for. */
  node: Node | undefined;
  /** Where the value is an alias, the span of that `*name`. */
  alias?: Span | undefined;
  /** It is an anchor or an alias, or lies inside one, so an edit here changes other places too. */
  shared: boolean;
}

const anchored = new WeakMap<Alias, Node | undefined>();

/** Every scalar stays the text that was written, so `3.10` is not 3.1. Nothing when the YAML is broken. */
export function parseYaml(text: string): Entry | undefined {
  const { contents, errors } = parseDocument(text, { schema: 'failsafe', prettyErrors: false });
  if (errors.length > 0 || !contents) return undefined;
  const anchors = new Map<string, Node>();
  visit(contents, {
    Node(_, node) {
      if (isAlias(node)) anchored.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  return { key: '', offset: 0, node: contents, shared: false };
}

/** The entries of a map, or the items of a list. Aliases are followed. */
export function children(entry: Entry | undefined): Entry[] {
  const node = entry?.node;
  const toEntry = (key: string, start: Node, value: unknown): Entry => {
    const target = isAlias(value) ? anchored.get(value) : isNode(value) ? value : undefined;
    const alias = isAlias(value) ? spanOf(value) : undefined;
    return {
      key,
      offset: spanOf(start).start,
      node: target,
      alias,
      shared: Boolean(entry?.shared) || Boolean(target?.anchor),
    };
  };
  if (isSeq(node)) return node.items.filter(isNode).map((item) => toEntry('', item, item));
  if (!isMap(node)) return [];
  return node.items.flatMap(({ key, value }) => (isScalar(key) ? toEntry(String(key.value), key, value) : []));
}

export function child(entry: Entry | undefined, ...keys: string[]): Entry | undefined {
  return keys.reduce((parent, key) => children(parent).find((candidate) => candidate.key === key), entry);
}

/** A scalar's text, or `''`. */
export function textOf(entry: Entry | undefined): string {
  return isScalar(entry?.node) ? String(entry.node.value) : '';
}

export function isQuoted({ node }: Entry): boolean {
  return isScalar(node) && (node.type === 'QUOTE_SINGLE' || node.type === 'QUOTE_DOUBLE');
}

/** Where a value is written, which for an alias is at its anchor. */
export function valueOffset({ node, offset }: Entry): number {
  return isScalar(node) ? spanOf(node).start : offset;
}

/** Replaces a scalar's text, inside any quotes that it has. */
export function replaceScalar(entry: Entry, text: string): Edit {
  const { start, end } = spanOf(entry.node);
  const quote = Number(isQuoted(entry));
  return { start: start + quote, end: end - quote, text };
}

/** Adds `key: value` at the end of a map. Nothing when the entry is not a map. */
export function appendEntry({ text }: SourceFile, map: Entry, key: string, value: string): Edit | undefined {
  if (!isMap(map.node)) return undefined;
  if (!map.node.flow) return insertAfter(text, endOf(text, map), [`${indentIn(text, map.node)}${key}: ${value}`]);
  const last = children(map).at(-1);
  const offset = last ? endOf(text, last) : spanOf(map.node).start + 1;
  const scalar = value.includes('{') ? `'${value}'` : value;
  return { start: offset, end: offset, text: last ? `, ${key}: ${scalar}` : ` ${key}: ${scalar} ` };
}

/** Adds `key:` with `lines` under it to a block map: before its entry `before`, or else at its end. */
export function addBlock(
  { text }: SourceFile,
  map: Entry,
  { key, lines, before }: { key: string; lines: readonly string[]; before?: Entry | undefined },
): Edit | undefined {
  if (!isMap(map.node) || map.node.flow) return undefined;
  const indent = indentIn(text, map.node);
  const step = /^ +(?=\w)/m.exec(text)?.[0] ?? '  ';
  const block = [`${indent}${key}:`, ...lines.map((line) => indent + step + line)];
  // The first key of a list's item shares its line with the dash.
  const startsLine = before && indentOf(lineAt(text, before.offset).text) === indent.length;
  return startsLine ? insertBefore(text, before.offset, block) : insertAfter(text, endOf(text, map), block);
}

function spanOf(node: Node | undefined): Span {
  const [start = 0, end = 0] = node?.range ?? [];
  return { start, end };
}

function indentIn(text: string, map: YAMLMap): string {
  const { start } = spanOf(map);
  return ' '.repeat(start - lineAt(text, start).start);
}

/** Where an entry's last value ends, before the blank lines and comments that follow it. */
export function endOf(text: string, entry: Entry): number {
  if (entry.alias) return entry.alias.end;
  const isBlock = (isMap(entry.node) || isSeq(entry.node)) && !entry.node.flow;
  const last = isBlock ? children(entry).at(-1) : undefined;
  return last ? endOf(text, last) : text.slice(0, Math.max(entry.offset + 1, spanOf(entry.node).end)).trimEnd().length;
}
