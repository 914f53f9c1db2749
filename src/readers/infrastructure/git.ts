import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Explanation } from '../../model/finding.js';
import { after, before, findFirst } from '../lines.js';
import type { Hit, Reader, Rule } from '../reader.js';
import { missingPath } from '../common/commands.js';
import { endsQuietly, endsStep, verdictIfLast } from '../common/ending.js';
import { messageOf } from '../common/prose.js';
import { REMOTE_RULES } from './git-remote.js';
import { hasCheckedOut } from '../../model/job.js';
import type { JobFacts } from '../../model/log.js';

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
function fatal(
  cue: Rule['cue'],
  pattern: RegExp,
  explain: (subject: string, hit: Hit) => Explanation | undefined,
): Rule {
  return {
    cue,
    pattern,
    read(hit) {
      const meaning = endsStep(hit, 40) ? explain(hit.captures.join(''), hit) : undefined;
      return meaning && { ...meaning, strength: verdictIfLast(hit, 8) };
    },
  };
}

export const git: Reader = {
  name: 'git',
  title: 'git',
  rules: [
    ...REMOTE_RULES,
    fatal(
      [
        'fatal: ambiguous argument',
        'fatal: bad revision',
        'fatal: bad object',
        'ot a valid object name',
        'fatal: Invalid revision range',
        'fatal: Invalid symmetric',
        'fatal: invalid reference',
        ': no merge base',
      ],
      /fatal: (?:ambiguous argument|bad revision|bad object|[Nn]ot a valid object name:?|Invalid revision range|Invalid symmetric difference expression|invalid reference:) '?(?<revision>[^\s']*)|fatal: (?<range>\S+): no merge base/,
      (revision, { facts }) => ({
        subtype: 'git_error',
        subjects: [revision],
        cause: `git cannot find ${revision ? code(revision) : 'an empty revision'} in the job's checkout.`,
        fix: findRevision(revision, facts),
      }),
    ),
    fatal(['fatal: No names found', 'fatal: No tags can describe'], /fatal: No /, (_, { facts }) => ({
      subtype: 'git_error',
      cause: '`git describe` found no tag in the job’s checkout.',
      fix:
        facts.shallow === false
          ? 'Push a tag that this commit descends from. A tag that is not annotated needs `git describe --tags`.'
          : `${FETCH_HISTORY}.`,
    })),
    fatal('did not match any file', /(?:fatal|error): pathspec '([^']+)' did not match/, (path) => ({
      ...missingPath('git', path),
      fix: `Correct ${code(path)}. If it is a branch, fetch it first; if it is a file, check that an earlier step writes it.`,
    })),
    fatal(['unable to auto-detect email', 'empty ident name', 'no email was given'], /fatal: /, () => ({
      subtype: 'git_error',
      cause: 'git cannot commit, because the job has set no author.',
      fix: 'Run `git config user.name` and `git config user.email` with the bot’s name and address before committing.',
    })),
    {
      cue: ['\nnothing to commit', '\nnothing added to commit', '\nno changes added to commit'],
      read: (hit) =>
        endsStep(hit, 1) && hit.step.script.some((text) => /\bgit .{0,80}commit/.test(text))
          ? {
              subtype: 'git_error',
              strength: 'verdict',
              cause: '`git commit` failed, because nothing was staged.',
              fix: 'Stage the files, and commit only when they changed: `git diff --cached --quiet || git commit …`.',
            }
          : undefined,
    },
    fatal('detected dubious ownership', /ownership in repository at '([^']+)'/, (path) => ({
      subtype: 'file_permission',
      cause: `git refuses to work in ${code(path)}, because another user owns it, as happens in a container.`,
      fix: `Run ${code(`git config --global --add safe.directory ${shellWord(path)}`, 200)} first.`,
    })),
    fatal(['fatal: not a git repository', 'fatal: not in a git directory'], /^fatal: not/, (_, { facts }) => ({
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
      (message) => ({
        subtype: 'git_error',
        cause: `git has no branch to work with: ${sentence(message)}`,
        fix: 'Pull requests and tags are checked out without a branch: set `ref` on `actions/checkout`, or push `HEAD:<branch>`.',
      }),
    ),
    fatal('\nCONFLICT (', /^CONFLICT \([^)]+\): (?:Merge conflict in )?(\S+)/, (path) => ({
      subtype: 'git_error',
      cause: `The merge or rebase stopped at a conflict in ${code(path)}.`,
      fix: `Merge the branches locally, resolve ${code(path)}, and push the result.`,
      places: [{ path }],
    })),
    fatal(
      ['would be overwritten by', 'You have unstaged changes', 'contains uncommitted changes'],
      /^error: (.+)/,
      (message) => ({
        subtype: 'git_error',
        cause: `An earlier command changed the working tree, so git stopped: ${sentence(message)}`,
        fix: 'Commit or stash those changes first, or pull with `--autostash`.',
      }),
    ),
    fatal('already exists', /^fatal: ((?:tag|[Aa] branch named|destination path) '[^']+') already exists/, (what) => ({
      subtype: 'git_error',
      cause: `git cannot create ${what.replace(/'([^']+)'/, (_, name: string) => code(name))}, because it already exists.`,
      fix: 'Use a new name or version, or skip the command when it is already there.',
    })),
    fatal(['No url found for submodule path', 'o submodule mapping found'], /path '([^']+)'/, (path) => ({
      subtype: 'git_error',
      cause: `${code(path)} is committed as a submodule, but \`.gitmodules\` has no entry for it.`,
      fix: `Add it to \`.gitmodules\`, or remove it with ${code(`git rm --cached ${shellWord(path)}`)}.`,
    })),
    fatal(
      'in submodule path',
      /submodule path '(?<fetched>[^']+)', but it did not contain|Unable to checkout '\w+' in submodule path '(?<checkedOut>[^']+)'/,
      (path, hit) =>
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
      ['Filename too long', 'error: invalid path'],
      /unable to create file (?<long>.{1,500}): Filename too long|error: invalid path '(?<invalid>[^']+)'/,
      (path) => ({
        subtype: 'git_error',
        cause: `Windows cannot hold the path ${code(path)}: it is too long, or has a reserved name or character.`,
        fix: 'Rename the file. For a long path, run `git config --system core.longpaths true` before the checkout.',
      }),
    ),
    fatal(
      ['smudge filter lfs failed', 'Object does not exist on the server'],
      /fatal: (?<file>[^:]+): smudge|\[(?<object>[\da-f]{12})[\da-f]*\] Object/,
      (file, hit) =>
        findFirst(before(hit, 8), /git-lfs: (?:command )?not found/)
          ? undefined
          : {
              subtype: 'artifact_not_found',
              cause: `Git LFS could not fetch the content of ${code(file)}.`,
              fix: 'Run `git lfs push --all origin` from a clone that has the file.',
            },
    ),
    fatal('ignored by one of your .gitignore', /^The following paths/, () => ({
      subtype: 'git_error',
      cause: '`git add` was given a path that `.gitignore` excludes.',
      fix: 'Add it with `git add --force` if it is meant to be committed, or leave it out of the command.',
    })),
    {
      cue: 'error: failed to push some refs',
      read: (hit) =>
        findFirst(before(hit, 10), /rejected\]|^(?:error|fatal|remote): /) || !endsStep(hit, 8)
          ? undefined
          : {
              subtype: 'git_error',
              strength: 'clue',
              cause: 'The remote rejected the push, and the step does not show its reason.',
              fix: 'Pull with `--rebase` before pushing. If that is not it, check the branch’s rules, and that the commit changes no workflow file.',
            },
    },
    {
      // actions/checkout walks the submodules as it cleans up, and only warns when that fails.
      cue: 'No url found for submodule path',
      harmless: (hit) =>
        findFirst(before(hit, 2), /submodule foreach .{0,200}core\\?\.sshCommand/) &&
        hit.line.level !== 'error' &&
        hit.step.kind !== 'action'
          ? [hit.line]
          : [],
    },
    {
      // git exits with 128 when it dies, and gives its reason first.
      cue: ['\nfatal: ', '\nerror: No such remote'],
      read: (hit) =>
        (hit.line.body.includes('No such remote') ? endsStep(hit, 6) : findFirst(after(hit, 8), /code:? 128\b/)) &&
        !findFirst(before(hit, 1), /^(?:fatal|ERROR|remote|ssh)\b/)
          ? {
              subtype: 'git_error',
              strength: 'symptom',
              cause: `git stopped with: ${messageOf(hit.line)}`,
              next: 'Try the command in a fresh `git clone --depth 1`: like the job’s checkout, that has one commit, one remote and none of your git settings.',
            }
          : undefined,
    },
    {
      // Actions that commit pass git's status on as an exception, twice.
      cue: 'Invalid status code: ',
      harmless: (hit) => (findFirst(before(hit, 25), /^(?:fatal|error): /) ? [hit.line] : []),
    },
    {
      cue: "git' failed with exit code ",
      read: (hit) =>
        hit.line.level === 'error' && endsQuietly(hit) && !hit.step.title.startsWith('actions/checkout')
          ? {
              subtype: 'git_error',
              strength: 'symptom',
              cause: `A git command that ${code(hit.step.title)} ran failed, and the action did not pass on its message.`,
              next: 'Re-run with debug logging to see git’s message. If the action pushes, check that the job has `contents: write`.',
            }
          : undefined,
    },
  ],
};
