// Just enough of a runner for the loops: it runs a job's scripts offline, and logs them in the runner's format.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { parse } from 'yaml';
import * as z from 'zod';

export const WORKFLOW = '.github/workflows/ci.yml';

const WORKSPACE = '/home/runner/work/shop/shop';
const STAMP = '2026-01-01T00:00:00.0000000Z';
const PYTHON_HOME = 'import platform, sys; print(platform.python_version(), sys.base_prefix, end="")';

const strings = z.record(z.string(), z.coerce.string()).default({});
const stepSchema = z.object({
  run: z.string().optional(),
  uses: z.string().optional(),
  'working-directory': z.string().default('.'),
  with: strings,
  env: strings,
});
const jobSchema = z.object({ permissions: strings, steps: z.array(stepSchema) });
const workflowSchema = z.object({ jobs: z.object({ ci: jobSchema }) });

type Environment = Record<string, string | undefined>;

/** Runs the job `ci` of the project in `scratch`. An action is only announced. */
export async function runJob(scratch: string, path: string): Promise<{ passed: boolean; log: string }> {
  const cwd = join(scratch, 'project');
  const { permissions, steps } = workflowSchema.parse(parse(await readFile(join(cwd, WORKFLOW), 'utf8'))).jobs.ci;
  const github = await issuesApi(permissions);
  const env = offline(scratch, path, (github.address() as AddressInfo).port);
  const paths = new Map([
    [cwd, WORKSPACE],
    [scratch, '/home/runner/work/_temp'],
  ]);
  const lines = ['Complete job name: ci'];
  let status = 0;
  try {
    for (const step of steps) {
      lines.push(`##[group]Run ${step.run?.split('\n')[0] ?? step.uses ?? ''}`, ...header(step), '##[endgroup]');
      if (step.uses?.startsWith('actions/checkout')) lines.push(`Working directory is '${WORKSPACE}'`);
      if (step.uses?.startsWith('actions/setup-python')) {
        const [version = '', home = ''] = (await shell(`python3 -c '${PYTHON_HOME}'`, cwd, env)).output.split(' ');
        lines.push(`Successfully set up CPython (${version})`);
        paths.set(home, `/opt/hostedtoolcache/Python/${version}/x64`);
      }
      if (step.run === undefined) continue;
      const result = await shell(step.run, join(cwd, step['working-directory']), { ...env, ...step.env });
      lines.push(...result.output.split('\n').slice(0, -1));
      status = result.status;
      if (status !== 0) break;
    }
  } finally {
    github.close();
  }
  if (status !== 0) lines.push(`##[error]Process completed with exit code ${status}.`);
  const log = [...lines, 'Cleaning up orphan processes'].map((line) => `${STAMP} ${line}\n`).join('');
  paths.set(homedir(), '/home/runner');
  return { passed: status === 0, log: [...paths].reduce((all, [real, shown]) => all.replaceAll(real, shown), log) };
}

/** Runs a command that a report offers, at the root of the project in `scratch`. */
export function runCommand(command: string, scratch: string, path: string): ReturnType<typeof shell> {
  return shell(command, join(scratch, 'project'), { ...offline(scratch, path, 0), GITHUB_ACTIONS: undefined });
}

function header(step: z.infer<typeof stepSchema>): string[] {
  const block = (name: string, values: Record<string, string>) => {
    const entries = Object.entries(values).map(([key, value]) => `  ${key}: ${value.includes('${{') ? '***' : value}`);
    return entries.length > 0 ? [`${name}:`, ...entries] : [];
  };
  const echoed = step.run?.trimEnd().replace(/^.*/gm, '\x1b[36;1m$&\x1b[0m');
  const script = echoed === undefined ? [] : [...echoed.split('\n'), 'shell: /usr/bin/bash -e {0}'];
  return [...script, ...block('with', step.with), ...block('env', step.env)];
}

async function shell(script: string, cwd: string, env: Environment): Promise<{ status: number; output: string }> {
  const child = spawn('bash', ['-ec', `exec 2>&1; ${script}`], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { status: child.exitCode ?? 1, output };
}

/** No variable of the caller's, such as a token, reaches a tool, and no tool reaches the network. */
function offline(scratch: string, path: string, port: number): Environment {
  return {
    PATH: path,
    HOME: scratch,
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
    LANG: 'C.UTF-8',
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: `http://127.0.0.1:${port}`,
    GH_NO_UPDATE_NOTIFIER: '1',
    GH_TELEMETRY: 'false',
    DO_NOT_TRACK: '1',
    GOTOOLCHAIN: 'local',
    GOPROXY: 'off',
    CARGO_NET_OFFLINE: 'true',
    PIP_CONFIG_FILE: '/dev/null',
    PIP_DISABLE_PIP_VERSION_CHECK: '1',
    PIP_FIND_LINKS: join(scratch, 'wheels'),
    PIP_NO_INDEX: '1',
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  };
}

/** A stand-in for GitHub's API, which accepts a request when the job grants `issues: write`. */
async function issuesApi(permissions: Record<string, string>): Promise<Server> {
  const server = createServer((_request, response) => {
    const allowed = permissions.issues === 'write';
    response.writeHead(allowed ? 201 : 403, { 'content-type': 'application/json' });
    response.end(
      `${JSON.stringify(allowed ? { number: 1 } : { message: 'Resource not accessible by integration' })}\n`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}
