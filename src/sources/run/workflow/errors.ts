// The parser is large, and loads only from the bundle: reach this file through `import()`.
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser';
import type { Repository } from '../../../model/repository.js';
import type { Location } from '../../../schema/analysis.js';

/** The parser says this of any called workflow that it was not given. */
const NOT_FOUND = 'Unable to find reusable workflow';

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

  const { context, value } = parseWorkflow({ name: file, content }, new NoOperationTraceWriter());
  // Only the conversion checks `needs`, and a call's inputs and secrets.
  if (value) await convertWorkflowTemplate(context, value, { getFileContent }, { fetchReusableWorkflowDepth: 1 });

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
