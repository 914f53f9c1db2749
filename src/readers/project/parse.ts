import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml';
import type * as z from 'zod';
import { code } from '../../base/prose.js';
import { clip } from '../../base/clip.js';
import { FaultlineError, messageOf } from '../../schema/problem.js';
import { rulesFileSchema, type RulesFile } from './format.js';

const MAX_FILE_CHARS = 500_000;
const KINDS: Record<string, string> = {
  object: 'a mapping',
  array: 'a list',
  string: 'text',
  boolean: 'true or false',
};
/** What YAML makes of a backslash in double quotes, an opening backtick, and a colon in plain text. */
const NEEDS_QUOTES = new Set(['BAD_DQ_ESCAPE', 'BAD_SCALAR_START', 'BLOCK_AS_IMPLICIT_KEY']);

export interface RulesText {
  /** As the user gave it. */
  name: string;
  text: string;
}

/** Throws `invalid_input`, with the line of the first mistake. */
export function parseRules({ name, text }: RulesText): RulesFile {
  const lineCounter = new LineCounter();
  const invalid = (offset: number, reason: string) => {
    const line = Math.max(1, lineCounter.linePos(offset).line);
    return new FaultlineError(
      'invalid_input',
      `The rules file ${name} was skipped. Line ${line}: ${clip(reason, 400)}.`,
      {
        hint: "Correct that line. The format is in Faultline's docs/rules.md.",
        details: { file: name, line },
      },
    );
  };
  if (text.length > MAX_FILE_CHARS) throw invalid(0, `the file must be at most ${MAX_FILE_CHARS} characters`);

  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: 'error' });
  const [syntaxError] = document.errors;
  if (syntaxError) {
    const advice = NEEDS_QUOTES.has(syntaxError.code) ? '. Put the value in single quotes' : '';
    throw invalid(syntaxError.pos[0], `the YAML is invalid (${syntaxError.message})${advice}`);
  }

  let data: unknown;
  try {
    data = document.toJS();
  } catch (error) {
    // An alias that has no anchor, or that expands without end.
    throw invalid(Math.max(0, text.search(/(?<=[-:,[] )\*\w/)), `the YAML is invalid (${messageOf(error)})`);
  }

  const result = rulesFileSchema.safeParse(data, { error: explain });
  if (result.success) return result.data;
  const { issues } = result.error;
  // Another version explains every other complaint, and a misspelt key explains the one that is then missing.
  const issue =
    issues.find(({ path }) => path[0] === 'version') ??
    issues.find((each) => each.code === 'unrecognized_keys') ??
    issues[0];
  const path = [...(issue?.path ?? []), ...(issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])];
  throw invalid(offsetOf(document, path), `${subjectOf(path)} ${issue?.message ?? 'is invalid'}`);
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') return 'is not a known key';
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be ${KINDS[issue.expected] ?? issue.expected}`;
  if (issue.code !== 'invalid_value') return undefined;
  const values = issue.values.map(String).join(', ');
  if (values === issue.input) return `must be ${values}, without quotes`;
  return `must be ${issue.values.length > 1 ? 'one of ' : ''}${values}`;
}

function subjectOf(path: readonly PropertyKey[]): string {
  const last = path.at(-1);
  if (last === undefined) return 'the file';
  return typeof last === 'string' ? code(last) : `this entry of ${code(String(path[0]))}`;
}

/** Where the key or entry at `path` starts. For one that is missing, where its parent does. */
function offsetOf(document: Document, path: readonly PropertyKey[]): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}
