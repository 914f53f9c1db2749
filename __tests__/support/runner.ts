// Runs the bundled action as GitHub's runner does: inputs in the environment, and results in files.
import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import { bundleFile } from './bundle.js';
import { HEAD_SHA, OWNER, REPO, RUN_ID, TOKEN, WORKFLOW_PATH } from './github/world.js';

export const MANIFEST: {
  inputs: Record<string, { description: string; default?: string }>;
  outputs: Record<string, { description: string }>;
} = parse(readFileSync('action.yml', 'utf8'));

export interface Step {
  inputs?: Record<string, string>;
  env?: Record<string, string>;
  event?: object;
  /** The workspace's files, by path. */
  files?: Record<string, string | Uint8Array>;
  /** Does something to the process while it runs. */
  meanwhile?: (child: ChildProcessWithoutNullStreams) => unknown;
}

export interface StepResult {
  exitCode: number;
  stdout: string;
  stderr: string;
  outputs: Record<string, string>;
  summary: string;
  workspace: string;
}

/** `directory` is an empty one, for the workspace and the runner's files. */
export async function runStep(apiUrl: string, directory: string, step: Step = {}): Promise<StepResult> {
  const put = (path: string, content: string | Uint8Array = '') => {
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
    return join(directory, path);
  };
  const workspace = join(directory, 'workspace');
  mkdirSync(workspace);
  for (const [path, content] of Object.entries(step.files ?? {})) put(join('workspace', path), content);

  const given: Record<string, string> = { 'github-token': TOKEN, 'job-status': 'success', ...step.inputs };
  const inputs = Object.entries(MANIFEST.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default ?? '',
  ]);
  const [outputFile, summaryFile] = [put('output'), put('summary')];
  const env = {
    PATH: process.env.PATH,
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: apiUrl,
    GITHUB_SERVER_URL: 'https://github.com',
    GITHUB_REPOSITORY: `${OWNER}/${REPO}`,
    GITHUB_RUN_ID: String(RUN_ID),
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_JOB: 'diagnose',
    GITHUB_WORKFLOW: 'CI',
    GITHUB_WORKFLOW_REF: `${OWNER}/${REPO}/${WORKFLOW_PATH}@refs/heads/feature`,
    GITHUB_SHA: HEAD_SHA,
    GITHUB_EVENT_NAME: 'push',
    GITHUB_EVENT_PATH: put('event.json', JSON.stringify(step.event ?? {})),
    GITHUB_WORKSPACE: workspace,
    GITHUB_OUTPUT: outputFile,
    GITHUB_STEP_SUMMARY: summaryFile,
    RUNNER_TEMP: directory,
    ...Object.fromEntries(inputs),
    ...step.env,
  };

  const child = spawn(process.execPath, [bundleFile('action.js')], { cwd: workspace, env });
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout).catch(() => ''),
    text(child.stderr),
    once(child, 'close'),
    step.meanwhile?.(child),
  ]);
  const entries = readFileSync(outputFile, 'utf8').matchAll(/^([\w-]+)<<(\S+)\r?\n([^]*?)\r?\n\2\r?$/gm);
  const outputs = Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
  return { exitCode, stdout, stderr, outputs, summary: readFileSync(summaryFile, 'utf8'), workspace };
}
