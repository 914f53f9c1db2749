// Extracts the requests that Faultline makes from GitHub's OpenAPI description, for the stand-in GitHub to check.
// The description unpacks to 400 MB, so it is not a dependency:
//
//   npm install --prefix /tmp/openapi @octokit/openapi
//   npx tsx scripts/extract-openapi.ts /tmp/openapi/node_modules/@octokit/openapi
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const OPERATIONS = [
  'actions/download-artifact',
  'actions/download-job-logs-for-workflow-run',
  'actions/get-workflow',
  'actions/get-workflow-run',
  'actions/get-workflow-run-attempt',
  'actions/list-artifacts-for-repo',
  'actions/list-jobs-for-workflow-run',
  'actions/list-jobs-for-workflow-run-attempt',
  'actions/list-workflow-run-artifacts',
  'actions/list-workflow-runs',
  'actions/list-workflow-runs-for-repo',
  'checks/create',
  'checks/list-annotations',
  'checks/list-for-ref',
  'checks/update',
  'git/get-tree',
  'issues/create-comment',
  'issues/list-comments',
  'issues/update-comment',
  'pulls/create-review',
  'pulls/create-review-comment',
  'pulls/get',
  'pulls/list',
  'pulls/list-files',
  'pulls/list-review-comments',
  'repos/compare-commits',
  'repos/get',
  'repos/get-commit',
  'repos/get-content',
  'repos/list-commits',
  'repos/list-pull-requests-associated-with-commit',
  'search/issues-and-pull-requests',
  'users/get-authenticated',
];
const TARGET = '__tests__/fixtures/github-openapi';

interface Operation {
  operationId: string;
  parameters?: { name: string; in: string; required?: boolean; schema: unknown }[];
  requestBody?: { content: Record<string, { schema: unknown }> };
}

const source = process.argv[2];
if (!source) throw new Error('Give the directory of @octokit/openapi.');

const { paths } = JSON.parse(readFileSync(join(source, 'generated/api.github.com.deref.json'), 'utf8')) as {
  paths: Record<string, Record<string, Operation>>;
};
const described = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, path, method: method.toUpperCase() })),
);

const extract = OPERATIONS.map((id) => {
  const operation = described.find(({ operationId }) => operationId === id);
  if (!operation) throw new Error(`The description has no operation ${id}.`);
  const { method, path, parameters, requestBody } = operation;
  return [id, { method, path, parameters, body: requestBody?.content['application/json']?.schema }] as const;
});

/** A property that is itself named `description` has an object for its value, and stays. */
const withoutProse = (key: string, value: unknown) =>
  key === 'example' || key === 'examples' || (key === 'description' && typeof value === 'string') ? undefined : value;

writeFileSync(join(TARGET, 'operations.json'), `${JSON.stringify(Object.fromEntries(extract), withoutProse, 1)}\n`);
copyFileSync(join(source, 'LICENSE'), join(TARGET, 'LICENSE'));
