// What a file declares, told from keywords and indentation, which serve in nearly every language.
import { indentOf } from '../../base/indent.js';
import type { Declared } from '../../model/suspect.js';
import { isInert } from './words.js';

export interface Row {
  line: number;
  text: string;
}

export interface Declaration extends Declared {
  indent: number;
  /** The line that has its name. Its rows may start earlier, with decorators. */
  line: number;
  /** Its own lines, without those of the declarations inside it. */
  rows: Row[];
  end: number;
  parent?: Declaration | undefined;
}

const TITLED = /^(?:it|test|describe|context|specify|def|t\.Run)(?:\.\w+)?[ (]["'`](?<name>[^"'`]+)/;
const TEST_MACRO = /^TEST\w*\(\w+, ?(?<name>\w+)/;
const FUNCTION =
  /^(?:[\w()@]+ ){0,5}(?:def|defp|fn|func|fun|function\*?|sub) (?:\([^()]*\) |self\.)?(?<name>[\w$]+)(?![\w$]| =)/;
const TYPE = /^(?:[\w()@]+ ){0,5}(?:class|struct|enum|interface|trait|type|module|mod|object|record) (?<name>[\w$]+)/;
const IMPLEMENTATION = /^impl(?:<[^<>]*>)? (?:[\w:<>]+ for )?(?<name>\w+)/;
const ASSIGNED_FUNCTION =
  /^(?:\w+ ){0,3}(?:[\w$]+\.){0,3}(?<name>[\w$]+)(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*\)(?:: [^=]{1,60})? =>|\w+ =>)/;
/** `public int total(Cart cart) {` and `total(cart) {`. */
const METHOD = /^(?<type>(?:[\w<>[\],.?*&:@]+ ){0,8})[*&]?(?:\w+::)?(?<name>[\w$]+)(?:<[^<>]*>)? ?\(/;
const VARIABLE =
  /^(?:#define (?=\w+ )|(?:[\w<>[\],.?()]+ ){0,6})(?:exports\.)?(?<name>[\w$]+)(?:\??: | =(?![=>])|=(?![=>{"])|;| \d)/;
const STATEMENT =
  /^(?:if|else|elif|for|foreach|while|switch|catch|try|do|return|throw|new|await|yield|with|assert|case|match|import|from|use|using|package|raise|except|synchronized)\b/;
const DECORATOR = /^(?:@|#\[|\[[A-Z])/;
/** At a declaration's own indentation, these still belong to it. */
const CONTINUATION = /^(?:[)\]{}]|end\b|where\b|#(?:if|else|endif)|(?:public|private|protected):)/;

/** What a line declares, if anything. Inside a function, only functions count. */
export function declaredBy(line: string, inFunction = false): Declared | undefined {
  const text = line.trim();
  if (isInert(text) || STATEMENT.test(text)) return undefined;
  const nameBy = (pattern: RegExp) => pattern.exec(text)?.groups?.name;
  const callable = nameBy(TITLED) ?? nameBy(TEST_MACRO) ?? nameBy(FUNCTION) ?? nameBy(ASSIGNED_FUNCTION);
  if (callable) return { name: callable, callable: true };
  const type = nameBy(TYPE) ?? nameBy(IMPLEMENTATION);
  if (type) return { name: type, callable: false };

  const method = METHOD.exec(text)?.groups;
  const opensBody = /\)(?:: [^=]{1,80}| throws [\w., ]{1,80})? ?\{$/.test(text) && !/=>|->|function|["']/.test(text);
  if (method?.name && (opensBody || (method.type && !inFunction))) return { name: method.name, callable: true };
  const variable = inFunction ? undefined : nameBy(VARIABLE);
  return variable ? { name: variable, callable: false } : undefined;
}

/** The declarations among a file's rows, in order. The rows may have gaps, as a diff's do. */
export function declarationsIn(rows: readonly Row[]): Declaration[] {
  const found: Declaration[] = [];
  let open: Declaration | undefined;
  let decorators: Row[] = [];
  for (const row of codeRows(rows)) {
    const [indent, text] = [indentOf(row.text), row.text.trim()];
    const isWithin = (scope: Declaration) =>
      indent > scope.indent || (CONTINUATION.test(text) && (indent === scope.indent || text.startsWith('#')));
    while (open && !isWithin(open)) open = open.parent;
    const declared = declaredBy(text, open?.callable);
    if (declared) found.push((open = { ...declared, indent, line: row.line, rows: [], end: row.line, parent: open }));
    decorators.push(row);
    if (!declared && DECORATOR.test(text)) continue;
    for (const each of decorators) open?.rows.push(each);
    decorators = [];
    for (let scope = open; scope; scope = scope.parent) scope.end = row.line;
  }
  return found;
}

/** Without comments, and without the inside of triple-quoted strings, which is indented anyhow and may look like code. */
function codeRows(rows: readonly Row[]): Row[] {
  let isQuoted = false;
  return rows.filter(({ text, line }, index) => {
    const wasQuoted = isQuoted && rows[index - 1]?.line === line - 1;
    isQuoted = wasQuoted !== (text.split(/"""|'''/).length % 2 === 0);
    return !wasQuoted && !isInert(text);
  });
}

/** The innermost declaration that holds a line. */
export function declarationAt(declarations: readonly Declaration[], line: number): Declaration | undefined {
  return declarations.findLast(({ rows, end }) => (rows[0]?.line ?? end) <= line && line <= end);
}

/** Whether it runs before each test. */
export function isSetup({ name }: Declaration): boolean {
  return /^(?:set_?up|before)/i.test(name);
}
