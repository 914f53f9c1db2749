// What a command that could not be started means, whichever shell reports it.
import { code } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { baseName } from '../../model/paths.js';

const PROJECT_SCRIPT = /^\.{1,2}[\\/]|\.(?:sh|bash|ps1|py|rb|pl)$|^(?:scripts?|bin|tools|ci)\//;
const NODE_TOOL =
  /^(?:tsc|tsx|jest|vitest|vite|eslint|prettier|next|nuxt|webpack|rollup|mocha|ng|nx|turbo|astro|husky|playwright|cypress|react-scripts|cross-env|rimraf|ts-node|tsup)$/;
const PYTHON_TOOL =
  /^(?:pytest|flake8|black|ruff|mypy|pylint|isort|tox|nox|twine|coverage|mkdocs|sphinx-build|pre-commit|poetry|pipenv|hatch)$/;
const BASH_ONLY = /^(?:\[\[|source|pushd|popd|shopt|declare|function)$/;

const SETUP_ACTIONS = new Map([
  ['node', 'actions/setup-node'],
  ['npm', 'actions/setup-node'],
  ['npx', 'actions/setup-node'],
  ['pnpm', 'pnpm/action-setup'],
  ['bun', 'oven-sh/setup-bun'],
  ['deno', 'denoland/setup-deno'],
  ['python', 'actions/setup-python'],
  ['pip', 'actions/setup-python'],
  ['uv', 'astral-sh/setup-uv'],
  ['go', 'actions/setup-go'],
  ['java', 'actions/setup-java'],
  ['sbt', 'sbt/setup-sbt'],
  ['dotnet', 'actions/setup-dotnet'],
  ['bundle', 'ruby/setup-ruby'],
  ['terraform', 'hashicorp/setup-terraform'],
  ['helm', 'azure/setup-helm'],
  ['msbuild', 'microsoft/setup-msbuild'],
]);

export const USE_BASH =
  'Run the script with bash (`shell: bash`, or a `#!/usr/bin/env bash` line), or keep to POSIX syntax.';

function howToInstall(name: string): string {
  const action = SETUP_ACTIONS.get(name);
  if (action) return `Add a step that uses ${code(action)} before this one.`;
  if (name === 'docker-compose') return 'Call `docker compose` instead: hosted runners no longer have Compose v1.';
  if (/\.(?:bat|cmd)$/.test(name))
    return `Call it by its relative path, ${code(`./${name}`)}: only \`cmd.exe\` looks in the working directory.`;
  if (NODE_TOOL.test(name))
    return `List the package that provides ${code(name)} in \`devDependencies\`, install them before this step, and call it through a package script or \`npx\`.`;
  if (PYTHON_TOOL.test(name))
    return `Install ${code(name)} with pip before this step, in the environment that the step runs in.`;
  return `Install ${code(name)} in an earlier step, or add its directory to \`GITHUB_PATH\`. Check its spelling too.`;
}

export function missingScript(path: string): Stated {
  return {
    subtype: 'script_not_found',
    subjects: [path],
    cause: `The step runs ${code(path)}, which does not exist in its working directory.`,
    fix: `Correct the path to ${code(baseName(path))} or commit the file. The path starts at the step's \`working-directory\`, and case matters on Linux.`,
  };
}

export function missingCommand(name: string): Stated {
  if (/\\r|\^M/.test(name)) return windowsLineEndings();
  if (BASH_ONLY.test(name)) {
    return {
      subtype: 'shell_syntax',
      cause: `The script uses ${code(name)}, which bash has and \`sh\` does not.`,
      fix: USE_BASH,
    };
  }
  if (/^-|^\*\*\*|[=:]/.test(name) && !/[\\/]/.test(name)) {
    return {
      subtype: 'shell_syntax',
      cause: `The shell took ${code(name)} for a command.`,
      fix: `Look just before ${code(name)} for a missing \`\\\` at the end of a line, a space beside \`=\`, or an unquoted value.`,
    };
  }
  if (PROJECT_SCRIPT.test(name)) return missingScript(name);
  return {
    subtype: 'command_not_found',
    subjects: [baseName(name)],
    cause: `The command ${code(name)} is not installed, or not on the \`PATH\`.`,
    fix: howToInstall(baseName(name)),
  };
}

export function notExecutable(path: string): Stated {
  const command = `git update-index --chmod=+x ${shellWord(path.replace(/^\.\//, ''))}`;
  return {
    subtype: 'file_permission',
    subjects: [path],
    cause: `${code(path)} cannot be run, because it lacks the execute permission.`,
    fix: `Run ${code(command, 200)} and commit the change.`,
    command,
    remedy: { kind: 'executable', path },
  };
}

export function windowsLineEndings(): Stated {
  return {
    subtype: 'shell_syntax',
    cause: 'The script has Windows line endings, and the shell reads each carriage return as part of the command.',
    fix: 'Add `*.sh text eol=lf` to `.gitattributes`, run `git add --renormalize .` and commit.',
  };
}

export function missingPath(tool: string, path: string): Stated {
  return {
    subtype: 'wrong_path',
    subjects: [path],
    cause: `${code(tool)} was given ${code(path)}, which does not exist.`,
    fix: `Correct or remove the path ${code(path)}${/^(?:[~/]|[A-Z]:)/.test(path) ? '' : ", which starts at the step's working directory"}. If an earlier step should create it, see why that step did not.`,
  };
}

export function deniedPath(path: string): Stated {
  return {
    subtype: 'file_permission',
    subjects: [path],
    cause: `The job's user is not allowed to access ${code(path)}.`,
    fix: `Use a path inside the workspace, or give the job's user ${code(path)} with \`sudo chown\`. Files that a container wrote belong to root.`,
  };
}
