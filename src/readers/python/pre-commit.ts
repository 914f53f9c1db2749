import { code, listOf, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { readDiff, type PrintedDiff } from '../common/printed-diff.js';
import { after, findAll, findFirst, nonBlank, place, valueIn } from '../lines.js';
import { harmless, rule, type Hit, type Reader } from '../reader.js';

const NEXT_HOOK =
  /\.(?:\(no files to check\))?(?:Passed|Failed|Skipped)$|^pre-commit hook\(s\) made changes|^All changes made by hooks|^Process completed/;
/** A script's own error or exception. One about the hook's environment is left to the reader that explains it. */
const ERROR = /^(?:ERROR: |(?!ModuleNotFound|Import|Permission|Connection)[\w.]+(?:Error|Exception): )/;
const GENERATOR = /compile|lock|generat|export|sync|update|schema|docs?\b|toc\b/;

export const preCommit: Reader = {
  name: 'pre-commit',
  title: 'pre-commit',
  rules: [
    rule('..Failed\n', readHook),
    harmless(['..Passed\n', ')Skipped\n'], (hit) => [
      hit.line,
      ...(hit.lines[hit.index + 1]?.body.startsWith('- hook id') ? after(hit, 500, NEXT_HOOK) : []),
    ]),
    rule(['An error has occurred: InvalidConfigError', 'An error has occurred: InvalidManifestError'], (hit) => {
      const reason = findFirst(after(hit, 10), /^=====> (.+)/);
      return {
        subtype: 'build_config',
        cause: `pre-commit cannot use its configuration${reason ? `: ${sentence(reason.captures[0])}` : '.'}`,
        fix: 'Correct `.pre-commit-config.yaml` until `pre-commit validate-config` accepts it.',
        evidence: [reason?.line, hit.line],
        places: [place('.pre-commit-config.yaml')],
      };
    }),
  ],
};

function readHook(hit: Hit): Stated | undefined {
  const passage = after(hit, 2000, NEXT_HOOK);
  const id = valueIn(passage.slice(0, 2), /^(?:- hook id|hookid): (\S+)/);
  if (!id) return undefined;
  const output = nonBlank(passage).filter(
    ({ body }) => !/^(?:- (?:hook id|exit code|duration|files were)|hookid)/.test(body),
  );
  const run = `pre-commit run ${shellWord(id)} --all-files`;
  const modified = findFirst(passage.slice(0, 5), /[Ff]iles were modified by this hook/);
  if (!modified) {
    const error = findFirst(output, ERROR)?.line;
    const said = error ?? output[0];
    const at =
      error && findFirst([error], /(?<path>[\w./-]{1,200}\/[\w.-]{1,100}\.\w{1,8}):(?:.{0,200}\bline (?<line>\d+))?/);
    return {
      subtype: 'lint',
      // Output with no plain error in it is usually a linter's, whose own reader knows more.
      strength: error ? 'verdict' : 'clue',
      cause: `The pre-commit hook ${code(id)} failed${said ? `: ${sentence(said.body)}` : '.'}`,
      subjects: [id],
      next: `Run ${code(run)} to see all that it reports.`,
      evidence: [said, hit.line, ...output.slice(0, 3)],
      block: error && [hit.line, ...passage],
      places: [at && place(at.captures[0], at.captures[1])],
      reproduce: run,
    };
  }

  const diff = soleDiff(hit);
  const rewritten = findAll(output, /^(?:Fixing|Rewriting|reformatted|Sorting|FIXED:|Fixed) (\S+)$/);
  const named = rewritten.map(({ captures: [path] }) => place(path));
  const places = diff ? [diff.place] : named;
  const generates = GENERATOR.test(id) && !/format|fmt|black/.test(id);
  return {
    subtype: generates ? 'stale_generated_files' : 'format',
    subjects: [id],
    cause: `The pre-commit hook ${code(id)} had to change ${listOf(places.map(({ path }) => code(path))) || 'files that were committed'}.`,
    fix: `Run ${code(run)} and commit the result.`,
    evidence: [
      rewritten[0]?.line,
      hit.line,
      modified.line,
      ...(diff ? [diff.block[0], ...diff.changes] : output.slice(0, 3)),
    ],
    block: [hit.line, ...passage.slice(0, 20), ...(diff?.block ?? [])],
    places,
    command: run,
    reproduce: run,
    remedy: generates ? undefined : diff?.remedy,
  };
}

/** `--show-diff-on-failure` prints every hook's changes together, so they are one hook's only when it alone made any. */
function soleDiff({ lines }: Hit): PrintedDiff | undefined {
  if (findAll(lines, /^- files were modified by this hook/).length > 1) return undefined;
  const start = lines.findIndex(({ body }) => body === 'All changes made by hooks:');
  const index = start < 0 ? -1 : lines.findIndex(({ body }, at) => at > start && body.startsWith('--- a/'));
  const header = lines[index];
  return header && readDiff({ lines, index }, header.body.slice('--- a/'.length));
}
