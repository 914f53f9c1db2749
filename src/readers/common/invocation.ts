// How to run a checker as the job ran it, and how to turn that into the command that fixes what it found.
import { commandLine } from '../../base/shell.js';
import type { Surroundings } from '../../model/finding.js';
import type { Step } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import { commandsOf, plainCommands } from '../../model/script.js';

export interface Commands {
  check?: string | undefined;
  write?: string | undefined;
}

/** `files` are those to rewrite, where the reader knows them all. */
export type Invocation = (seen: Surroundings, files?: readonly string[]) => Commands;

interface Usage {
  /** The options with which it only reports, and those with which it rewrites. `''` where it needs none. */
  check?: string;
  write?: string;
  /** What it is run on, unless the step says. */
  on?: string;
  /** Whose packages it is installed with. */
  from?: keyof typeof LAUNCHERS;
}

/** The first launcher whose manager the step uses. */
const LAUNCHERS = {
  npm: [
    [/\bpnpm\b/, 'pnpm exec '],
    [/\byarn\b/, 'yarn '],
    [/\bbunx?\b/, 'bunx '],
    [/^/, 'npx '],
  ],
  pypi: [
    [/\buv /, 'uv run '],
    [/\bpoetry /, 'poetry run '],
    [/\bpdm /, 'pdm run '],
    [/\bpipenv /, 'pipenv run '],
  ],
  gem: [[/^/, 'bundle exec ']],
  composer: [[/^/, 'vendor/bin/']],
} as const;

/** The project's own task, which knows the options that its checker needs. */
const CHECKING_TASK =
  /^(?:npx )?(?:(?:npm|pnpm|yarn|bun|make|just|composer|next|turbo)(?: run| -r)? [\w:-]{0,30}(?:lint|check|types|tsc|build|compile|docs)[\w:-]{0,30}$|vite build|pre-commit run|[tn]ox\b)/;
const ONLY_REPORTS =
  /^(?:--(?:check(?:-only)?|diff|dry-run|list-different|verify-no-changes|set-exit-if-changed|no-fix|Werror|lint|test|exit-code|output=none)|-[cdln])$/;
/** What follows a short option that means something else: `black -l 100`, `eslint -c lint.json`. */
const SETTING = /^\d+$|(?:\.json|\.ya?ml|\.toml|(?:lintrc|\.config)(?:\.[cm]?js)?)$/;
const FOR_MACHINES = / (?:--(?:output-)?format|-f)[= ](?:json|github|concise|compact|unix)\S*/;
const MAX_NAMED_FILES = 3;

/** A program with its subcommand, such as `ruff format`. */
export function cli(program: string, { check = '', write, on = '', from }: Usage = {}): Invocation {
  return ({ step }, files = []) => {
    const own = plainCommands(step).find((line) => runs(line, program));
    if (own)
      return {
        check: own.replace(FOR_MACHINES, ''),
        write: write === undefined ? undefined : writingForm(own, program, write),
      };

    const named =
      files.length > 0 && files.length <= MAX_NAMED_FILES && !files.some((file) => /^(?:[/-]|\w:)/.test(file));
    const run = (options: string, paths: readonly string[]) =>
      commandLine([from ? launched(program, from, step) : program, options].filter(Boolean).join(' '), ...paths);
    const paths = named ? files : [on];
    return { check: taskOf(step) ?? run(check, paths), write: write === undefined ? undefined : run(write, paths) };
  };
}

/** A program of the project's own packages, as the step's package manager runs it. */
export function launched(program: string, from: keyof typeof LAUNCHERS, { script }: Step): string {
  return (LAUNCHERS[from].find(([manager]) => manager.test(script.join('\n')))?.[1] ?? '') + program;
}

/** For a compiler that a build drives: the step's own line that runs one of these programs. */
export function builtBy(...programs: string[]): Invocation {
  return ({ step }) => ({
    check: plainCommands(step).find((line) => programs.some((program) => runs(line, program))) ?? taskOf(step),
  });
}

function taskOf(step: Step): string | undefined {
  const [task, another] = plainCommands(step).filter((line) => CHECKING_TASK.test(line));
  return another ? undefined : task;
}

/** The place of the program's last word among the command's, or -1. */
function positionOf(program: string, words: readonly string[]): number {
  const [name, ...subcommands] = program.split(' ');
  const start = words.findIndex((word) => baseName(word) === name);
  return subcommands.reduce((at, word) => (at < 0 ? at : words.indexOf(word, at + 1)), start);
}

function runs(command: string, program: string): boolean {
  return positionOf(program, command.replace(/^cd \S+ && /, '').split(' ')) >= 0;
}

function writingForm(command: string, program: string, write: string): string {
  const words = command.replace(FOR_MACHINES, '').split(' ');
  const end = positionOf(program, words) + 1;
  const rest = words.slice(end).filter((word, at, all) => {
    const hasValue = /^-\w$/.test(word) && SETTING.test(all[at + 1] ?? '');
    return word !== write && (hasValue || !ONLY_REPORTS.test(word));
  });
  if (rest.at(-1) === '--') rest.pop();
  return [...words.slice(0, end), write, ...rest].filter(Boolean).join(' ');
}

/** The options of the step's own run of a program that decide what is built, and so belong in a narrower run too. */
export function optionsGiven(program: string, options: RegExp, step: Step): string[] {
  const command = commandsOf(step).find((line) => runs(line, program)) ?? '';
  return (command.match(options) ?? []).flatMap((option) => option.split(' '));
}
