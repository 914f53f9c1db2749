// A step that regenerates or reformats files, and then fails because the checkout changed.
import { unique } from '../../base/lists.js';
import { code, listOf, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { plainCommands } from '../../model/script.js';
import { readDiff } from '../common/printed-diff.js';
import { after, before, findAll, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const CHECKS_TREE = /git (?:--no-pager )?(?:diff|status)|diff-(?:index|files)/;
const FORMATTER =
  /\b(?:\w{0,12}fmt|format|prettier|black|isort|yapf|autopep8|gofumpt|goimports|spotless\w{0,5}|stylua)\b/i;
const LOCKFILE = /(?:[.-]lock(?:\.\w+|b)?|go\.(?:sum|mod))$/;
const CHANGED_FILE =
  /^(?:\s+(?:modified|deleted|new file): +| ?(?:[MD]|\?\?) +|diff --git a\/)([\w.@/-]+[./][\w-]+)(?: b\/|$)/;
const STALE =
  /\b(?:out[- ]of[- ](?:date|sync)|not up[- ]to[- ]date|(?:is|are) (?:stale|outdated|dirty)|uncommitted changes|unstaged changes|to be regenerated|not clean)\b/i;
const OF_FILES =
  /generated|\bfiles?\b|\bdocs?\b|\b(?:tree|directory|repo(?:sitory)?)\b|\w\.[a-z]{2,4}\b|\bcommit|\b(?:re-?)?run /i;
/** Notices about a tool's own age, or about a lockfile that its package manager's reader explains. */
const OTHER_NEWS =
  /warn|notice|caniuse|browserslist|targets for|version of|lock ?file|\.lock\b|^\s*(?:\+|echo |hint:|#)/i;

export const generated: Reader = {
  name: 'generated-files',
  title: 'Stale generated files (git diff, git status)',
  rules: [
    rule(/^--- a\/(.+)/, readGitDiff),
    rule(['\nChanges not staged for commit:', '\nUntracked files:'], readStatus),
    rule(/^ \d+ files? changed, /, readStat),
    rule(['\n M ', '\n?? '], CHANGED_FILE, readStatus),
    rule(
      [
        'out of date',
        'out-of-date',
        'out of sync',
        'not up to date',
        'not up-to-date',
        ' stale',
        ' outdated',
        ' dirty',
        'ncommitted changes',
        'nstaged changes',
        'be regenerated',
        'not clean',
      ],
      STALE,
      readComplaint,
    ),
  ],
};

function readGitDiff(hit: Hit): Stated | undefined {
  const diff = readDiff(hit, hit.captures[0]);
  const header = before(hit, 4).find(({ body }) => body.startsWith('diff --git '));
  if (!diff || !header) return undefined;
  // pre-commit shows the diff after naming the hook that made it.
  if (hit.lines.some(({ body }) => body === 'All changes made by hooks:')) return undefined;
  const finding = changed([diff.place], hit);
  const change = diff.changes.map(({ body }) => body).find((body) => /\w/.test(body));
  const first = change && ` It first ${change.startsWith('+') ? 'adds' : 'removes'} ${code(change.slice(1))}.`;
  return {
    ...finding,
    cause: finding.subtype === 'format' ? finding.cause : `${finding.cause}${first ?? ''}`,
    evidence: [header, ...diff.changes],
    block: [header, ...diff.block],
    remedy: finding.subtype === 'format' ? diff.remedy : undefined,
  };
}

function readStatus(hit: Hit): Stated | undefined {
  // A list of changes is also what a release script prints before it commits them.
  if (runs(hit, /git (?:commit|push)/)) return undefined;
  if (!runs(hit, CHECKS_TREE) && !nearEnd(hit)) return undefined;
  const files = findAll([hit.line, ...after(hit, 30)], CHANGED_FILE);
  if (files.length === 0) return undefined;
  const finding = changed(
    files.map(({ captures: [path] }) => place(path)),
    hit,
  );
  return { ...finding, evidence: files.slice(0, 5).map(({ line }) => line) };
}

/** `git diff --stat` lists the files above their count. */
function readStat(hit: Hit): Stated | undefined {
  if (!runs(hit, /git .{0,30}diff .{0,100}--exit-code/) || !nearEnd(hit)) return undefined;
  const files = findAll(before(hit, 100, /^(?! \S.{0,300} \| )/).toReversed(), /^ (\S+) +\| /);
  const places = files.map(({ captures: [path] }) => place(path));
  return files[0] && { ...changed(places, hit), evidence: [...files.slice(0, 5).map(({ line }) => line), hit.line] };
}

function readComplaint(hit: Hit): Stated | undefined {
  const { body, level } = hit.line;

  if (level === 'warning' || OTHER_NEWS.test(body) || !OF_FILES.test(body)) return undefined;
  if (level !== 'error' && !nearEnd(hit) && !runs(hit, CHECKS_TREE)) return undefined;

  const files = findAll(hit.lines.slice(Math.max(0, hit.index - 400), hit.index + 400), CHANGED_FILE);
  const places = unique(files.map(({ captures: [path] }) => path)).map((path) => place(path));
  const advice = [hit.line, ...after(hit, 2)].find((line) => /\b[Rr]un:? ['"`][^'"`]{3,100}['"`]/.test(line.body));
  const finding = changed(places, hit);
  return {
    ...finding,
    strength: level === 'error' ? 'verdict' : finding.strength,
    ...(places.length === 0 && { cause: `Committed files differ from what the step produces: ${sentence(body)}` }),
    ...(advice && { fix: undefined, help: advice.body.trim() }),
    evidence: [hit.line, ...files.slice(0, 4).map(({ line }) => line)],
  };
}

function runs({ step }: Hit, command: RegExp): boolean {
  return step.script.some((line) => command.test(line));
}

function nearEnd({ lines, index }: Hit): boolean {
  return lines.length - index <= 15;
}

function changed(places: readonly Place[], hit: Hit): Stated {
  const { step } = hit;
  const paths = places.map(({ path }) => path);
  const listed = listOf(paths.map((path) => code(path))) || 'files';
  const names = paths.length > 1 ? `${paths.length} files (${listed})` : listed;
  const commands = step.script.filter((line) => !/^\s*(?:echo|git|if|fi|exit|#|$)\b/.test(line));
  const [command, another] = plainCommands(step).filter((line) => commands.some((each) => each.trim() === line));
  const isFormat = [step.name ?? '', ...commands].some((text) => FORMATTER.test(text));
  const isLock = paths.length > 0 && paths.every((path) => LOCKFILE.test(path));
  const writer = another ? undefined : command;
  return {
    subtype: isFormat ? 'format' : isLock ? 'lockfile_out_of_date' : 'stale_generated_files',
    strength: runs(hit, CHECKS_TREE) ? 'verdict' : 'clue',
    subjects: paths.slice(0, 1),
    cause: isFormat
      ? `The formatter changed ${names}, so what is committed is not formatted.`
      : `The job regenerated ${names}, and the result differs from what is committed.`,
    fix: `Run ${writer ? code(writer) : `the job's ${isFormat ? 'formatter' : 'generator'}`} locally, and commit the changes to ${listed}.`,
    places,
  };
}
