import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import { hasCheckedOut } from '../../model/job.js';
import type { JobFacts } from '../../model/log.js';
import { missingPath } from '../common/commands.js';
import { quotedFrom } from '../common/complaints.js';
import { endsQuietly, endsStep, verdictIfLast } from '../common/ending.js';
import { after, before, findFirst } from '../lines.js';
import { clue, harmless, rule, symptom, weighed, type Reader } from '../reader.js';
import { REMOTE_RULES } from './git-remote.js';

const FETCH_HISTORY = '`actions/checkout` fetches one commit and no tags by default: set `fetch-depth: 0`';

function findRevision(revision: string, { shallow }: JobFacts): string {
  if (revision === '') return 'Set the variable that names the revision: it is empty in this run.';
  const isBranch = /^(?!origin\/|HEAD|v?\d|[\da-f]{7,40}\b)[\w/-]+$/.test(revision);
  const rename = `name the branch ${code(`origin/${revision}`)}`;
  if (shallow !== false) return `${FETCH_HISTORY}${isBranch ? `, and ${rename}` : ''}.`;
  return isBranch
    ? `The checkout has the whole history but no other local branch, so ${rename}.`
    : `The checkout has the whole history, so fetch ${code(revision)} by name, or allow for its absence: a force-push or a new branch leaves none.`;
}

/** Builds ask git about their surroundings and carry on without an answer, so only a late error counts. */
const fatal = weighed((hit) => endsStep(hit, 40) && verdictIfLast(hit, 8));

export const git: Reader = {
  name: 'git',
  title: 'git',
  rules: [
    ...REMOTE_RULES,
    fatal(
      /fatal: (?:ambiguous argument|bad revision|bad object|[Nn]ot a valid object name:?|Invalid revision range|Invalid symmetric difference expression|invalid reference:) '?(?<revision>[^\s']*)|fatal: (?<range>\S+): no merge base/,
      ({ facts }, revision, range) => ({
        subtype: 'git_error',
        subjects: [revision || range],
        cause: `git cannot find ${revision || range ? code(revision || range) : 'an empty revision'} in the job's checkout.`,
        fix: findRevision(revision || range, facts),
      }),
    ),
    fatal(['fatal: No names found', 'fatal: No tags can describe'], ({ facts }) => ({
      subtype: 'git_error',
      cause: '`git describe` found no tag in the job’s checkout.',
      fix:
        facts.shallow === false
          ? 'Push a tag that this commit descends from. A tag that is not annotated needs `git describe --tags`.'
          : `${FETCH_HISTORY}.`,
    })),
    fatal('did not match any file', /(?:fatal|error): pathspec '([^']+)' did not match/, (_, path) => ({
      ...missingPath('git', path),
      fix: `Correct ${code(path)}. If it is a branch, fetch it first; if it is a file, check that an earlier step writes it.`,
    })),
    fatal(['unable to auto-detect email', 'empty ident name', 'no email was given'], /fatal: /, () => ({
      subtype: 'git_error',
      cause: 'git cannot commit, because the job has set no author.',
      fix: 'Run `git config user.name` and `git config user.email` with the bot’s name and address before committing.',
    })),
    rule(['\nnothing to commit', '\nnothing added to commit', '\nno changes added to commit'], (hit) =>
      endsStep(hit, 1) && hit.step.script.some((text) => /\bgit .{0,80}commit/.test(text))
        ? {
            subtype: 'git_error',
            cause: '`git commit` failed, because nothing was staged.',
            fix: 'Stage the files, and commit only when they changed: `git diff --cached --quiet || git commit …`.',
          }
        : undefined,
    ),
    fatal(/detected dubious ownership in repository at '([^']+)'/, (_, path) => ({
      subtype: 'file_permission',
      cause: `git refuses to work in ${code(path)}, because another user owns it, as happens in a container.`,
      fix: `Run ${code(`git config --global --add safe.directory ${shellWord(path)}`, 200)} first.`,
    })),
    fatal(['fatal: not a git repository', 'fatal: not in a git directory'], /^fatal: not/, ({ facts }) => ({
      subtype: 'git_error',
      cause: 'git was run outside a repository.',
      fix: !hasCheckedOut(facts)
        ? 'Run `actions/checkout` before this step.'
        : facts.container
          ? `Install git in ${code(facts.container)} before the checkout, which otherwise downloads the files with no \`.git\`.`
          : 'Run git in the directory that the repository was checked out to. A Docker build has `.git` only if it is copied in.',
    })),
    fatal(
      ['not currently on a branch', 'error: src refspec', 'has no upstream branch'],
      /^(?:fatal: |[Ee]rror: ){0,2}((?:You are not|src refspec|The current branch) .+)/,
      (_, message) => ({
        subtype: 'git_error',
        cause: `git has no branch to work with: ${sentence(message)}`,
        fix: 'Pull requests and tags are checked out without a branch: set `ref` on `actions/checkout`, or push `HEAD:<branch>`.',
      }),
    ),
    fatal(/^CONFLICT \([^)]+\): (?:Merge conflict in )?(\S+)/, (_, path) => ({
      subtype: 'git_error',
      cause: `The merge or rebase stopped at a conflict in ${code(path)}.`,
      fix: `Merge the branches locally, resolve ${code(path)}, and push the result.`,
      places: [{ path }],
    })),
    fatal(
      ['would be overwritten by', 'You have unstaged changes', 'contains uncommitted changes'],
      /^error: (.+)/,
      (_, message) => ({
        subtype: 'git_error',
        cause: `An earlier command changed the working tree, so git stopped: ${sentence(message)}`,
        fix: 'Commit or stash those changes first, or pull with `--autostash`.',
      }),
    ),
    fatal(/^fatal: ((?:tag|[Aa] branch named|destination path) '[^']+') already exists/, (_, what) => ({
      subtype: 'git_error',
      cause: `git cannot create ${what.replace(/'([^']+)'/, (_, name: string) => code(name))}, because it already exists.`,
      fix: 'Use a new name or version, or skip the command when it is already there.',
    })),
    fatal(['No url found for submodule path', 'o submodule mapping found'], /path '([^']+)'/, (_, path) => ({
      subtype: 'git_error',
      cause: `${code(path)} is committed as a submodule, but \`.gitmodules\` has no entry for it.`,
      fix: `Add it to \`.gitmodules\`, or remove it with ${code(`git rm --cached ${shellWord(path)}`)}.`,
    })),
    fatal(/(?:Fetched|Unable to checkout '\w+') in submodule path '([^']+)'/, (hit, path) =>
      findFirst(before(hit, 8), /lfs|too long|invalid path|not our ref/)
        ? undefined
        : {
            subtype: 'git_error',
            cause: `git could not get the commit that the submodule ${code(path)} points at.`,
            fix: 'Push that commit to the submodule’s remote, or point the submodule at one that is there.',
          },
    ),
    fatal(['git-lfs: command not found', 'git-lfs: not found'], /^git-lfs /, () => ({
      subtype: 'command_not_found',
      cause: 'The repository keeps files in Git LFS, and `git-lfs` is not installed.',
      fix: 'Install `git-lfs` before the checkout, or use an image that has it.',
    })),
    fatal(
      /unable to create file (?<long>.{1,500}): Filename too long|error: invalid path '(?<invalid>[^']+)'/,
      (_, long, invalid) => ({
        subtype: 'git_error',
        cause: `Windows cannot hold the path ${code(long || invalid)}: it is too long, or has a reserved name or character.`,
        fix: 'Rename the file. For a long path, run `git config --system core.longpaths true` before the checkout.',
      }),
    ),
    fatal(
      ['smudge filter lfs failed', 'Object does not exist on the server'],
      /fatal: (?<file>[^:]+): smudge|\[(?<object>[\da-f]{12})[\da-f]*\] Object/,
      (hit, file, object) =>
        findFirst(before(hit, 8), /git-lfs: (?:command )?not found/)
          ? undefined
          : {
              subtype: 'artifact_not_found',
              cause: `Git LFS could not fetch the content of ${code(file || object)}.`,
              fix: 'Run `git lfs push --all origin` from a clone that has the file.',
            },
    ),
    fatal('ignored by one of your .gitignore', /^The following paths/, () => ({
      subtype: 'git_error',
      cause: '`git add` was given a path that `.gitignore` excludes.',
      fix: 'Add it with `git add --force` if it is meant to be committed, or leave it out of the command.',
    })),
    clue('error: failed to push some refs', (hit) =>
      findFirst(before(hit, 10), /rejected\]|^(?:error|fatal|remote): /) || !endsStep(hit, 8)
        ? undefined
        : {
            subtype: 'git_error',
            cause: 'The remote rejected the push, and the step does not show its reason.',
            fix: 'Pull with `--rebase` before pushing. If that is not it, check the branch’s rules, and that the commit changes no workflow file.',
          },
    ),
    // actions/checkout walks the submodules as it cleans up, and only warns when that fails.
    harmless('No url found for submodule path', (hit) =>
      findFirst(before(hit, 2), /submodule foreach .{0,200}core\\?\.sshCommand/) &&
      hit.line.level !== 'error' &&
      hit.step.kind !== 'action'
        ? [hit.line]
        : [],
    ),
    // git exits with 128 when it dies, and gives its reason first.
    symptom(['\nfatal: ', '\nerror: No such remote'], (hit) =>
      (hit.line.body.includes('No such remote') ? endsStep(hit, 6) : findFirst(after(hit, 8), /code:? 128\b/)) &&
      !findFirst(before(hit, 1), /^(?:fatal|ERROR|remote|ssh)\b/)
        ? {
            subtype: 'git_error',
            cause: `git stopped with: ${quotedFrom(hit.line)}`,
            next: 'Try the command in a fresh `git clone --depth 1`: like the job’s checkout, that has one commit, one remote and none of your git settings.',
          }
        : undefined,
    ),
    // Actions that commit pass git's status on as an exception, twice.
    harmless('Invalid status code: ', (hit) => (findFirst(before(hit, 25), /^(?:fatal|error): /) ? [hit.line] : [])),
    symptom("git' failed with exit code ", (hit) =>
      hit.line.level === 'error' && endsQuietly(hit) && !hit.step.title.startsWith('actions/checkout')
        ? {
            subtype: 'git_error',
            cause: `A git command that ${code(hit.step.title)} ran failed, and the action did not pass on its message.`,
            next: 'Re-run with debug logging to see git’s message. If the action pushes, check that the job has `contents: write`.',
          }
        : undefined,
    ),
  ],
};
