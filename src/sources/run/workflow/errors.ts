// The parser is large, and loads only from the bundle: reach this file through `import()`.
import { FeatureFlags } from '@actions/expressions';
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import { ErrorPolicy } from '@actions/workflow-parser/model/convert';
import { TemplateContext, TemplateValidationErrors } from '@actions/workflow-parser/templates/template-context';
import { getWorkflowSchema } from '@actions/workflow-parser/workflows/workflow-schema';
import { diffChars } from 'diff';
import { once } from '../../../base/once.js';
import type { Repository } from '../../../model/repository.js';
import type { Location } from '../../../schema/analysis.js';

/** The parser says this of any called workflow that it was not given. */
const NOT_FOUND = 'Unable to find reusable workflow';

const UNKNOWN = /^(?:Unexpected value|Unrecognized function:) '(?<word>[\w-]{1,100})'/;

/** Whether the parser may only be older than the key, value or function that it rejects. A misspelling is not new. */
export function mayBeNew(message: string): boolean {
  const word = UNKNOWN.exec(message)?.groups?.word?.replaceAll('_', '-').toLowerCase();
  return word !== undefined && !knownKeys().some((key) => isSlipFor(word, key));
}

const knownKeys = once(() =>
  Object.values(getWorkflowSchema().definitions).flatMap((definition) =>
    'properties' in definition
      ? Object.keys(definition.properties as object).map((key) => key.replaceAll('_', '-'))
      : [],
  ),
);

/** The key itself in a wrong place, the first part of it, or the key with one or two letters wrong. */
function isSlipFor(word: string, key: string): boolean {
  return key.startsWith(`${word}-`) || diffChars(word, key, { maxEditLength: word.length > 4 ? 2 : 1 }) !== undefined;
}

/** What GitHub's own parser finds wrong with a workflow, or with those of the same repository that it calls. */
export async function workflowErrors(
  file: string,
  repository: Pick<Repository, 'read'>,
  seen = new Set([file]),
): Promise<Location[]> {
  const content = await repository.read(file);
  if (content === undefined) return [];
  const called: string[] = [];
  const missing: string[] = [];
  const getFileContent = async (ref: { path: string }) => {
    if ('repository' in ref) throw new Error(NOT_FOUND);
    const text = await repository.read(ref.path);
    (text === undefined ? missing : called).push(ref.path);
    if (text === undefined) throw new Error(NOT_FOUND);
    return { name: ref.path, content: text };
  };

  // What the parser keeps behind a flag, such as `background` steps, GitHub may already accept.
  const featureFlags = new FeatureFlags({ all: true });
  const context = new TemplateContext(
    new TemplateValidationErrors(),
    getWorkflowSchema(),
    new NoOperationTraceWriter(),
  );
  context.state.featureFlags = featureFlags;
  const { value } = parseWorkflow({ name: file, content }, context);
  const options = { fetchReusableWorkflowDepth: 1, featureFlags, errorPolicy: ErrorPolicy.TryConversion };
  // Only the conversion checks `needs`, and a call's inputs and secrets.
  const isConvertible = context.errors.getErrors().every(({ rawMessage }) => mayBeNew(rawMessage));
  if (value && isConvertible) await convertWorkflowTemplate(context, value, { getFileContent }, options);

  // An error inside a called workflow can make the call look wrong too.
  for (const path of called) {
    const inside = seen.has(path) ? [] : await workflowErrors(path, repository, seen.add(path));
    if (inside.length > 0) return inside;
  }

  const lines = content.split('\n');
  return context.errors.getErrors().flatMap(({ rawMessage, range }) => {
    const line = range?.start.line || 1;
    if (rawMessage === NOT_FOUND && !missing.some((path) => lines[line - 1]?.includes(path))) return [];
    // A YAML error goes on to quote the file.
    const message = rawMessage.split('\n')[0]?.replace(/:$/, '') ?? '';
    return { file, line, column: range?.start.column || undefined, message };
  });
}
