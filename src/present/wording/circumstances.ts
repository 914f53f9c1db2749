// What the job's own facts add to a failure, whichever tool told of it.
import { code } from '../../base/prose.js';
import type { Candidate } from '../../model/candidate.js';
import { hasCheckedOut } from '../../model/job.js';
import type { Words } from '../../model/words.js';
import type { Subtype } from '../../schema/taxonomy.js';

/** `factor` narrows the cause down. `fix` is sure enough to replace the usual one; `next` only stands in for none. */
type Circumstance = Pick<Words, 'fix' | 'next'> & { factor: string };

const ABSENT_FILE = new Set<Subtype>(['script_not_found', 'wrong_path']);
const ABSENT_TOOL = new Set<Subtype>(['command_not_found', 'system_library']);
const STALE = new Set<Subtype>([
  'module_not_found',
  'command_not_found',
  'system_library',
  'api_incompatible',
  'runtime_version',
  'checksum_mismatch',
  'link',
  'build_config',
  'uncaught_exception',
]);

export function inCircumstances(words: Words, failure: Candidate): Words {
  const found = [noCheckout, inContainer, fromCache, insideAction].flatMap((look) => look(failure, words) ?? []);
  if (found.length === 0) return words;
  return {
    ...words,
    fix: found.find(({ fix }) => fix)?.fix ?? words.fix,
    next: found.find(({ next }) => next)?.next ?? words.next,
    factors: [...(words.factors ?? []), ...found.map(({ factor }) => factor)],
  };
}

function noCheckout(
  { subtype, subjects: [path = ''], seen: { step, facts } }: Candidate,
  { fix }: Words,
): Circumstance | undefined {
  const readsSource = step.kind === 'run' || /\/setup-|^docker\/build/.test(step.title);
  if (!ABSENT_FILE.has(subtype) || !readsSource || hasCheckedOut(facts) !== false) return undefined;
  if (/^(?:[~/]|[A-Z]:)/.test(path) && !/\/(?:_?work|__w)\//.test(path)) return undefined;
  // A job may also make or download the files that it works on.
  const sure = subtype === 'script_not_found' || step.kind === 'action';
  const add = 'an `actions/checkout` step before this one';
  return {
    factor: 'The job does not check out the repository.',
    fix: sure ? `Add ${add}.` : `If the path is in the repository, add ${add}. ${fix ?? ''}`.trim(),
  };
}

function inContainer({ subtype, seen: { facts } }: Candidate): Circumstance | undefined {
  if (!facts.container || !ABSENT_TOOL.has(subtype)) return undefined;
  return {
    factor: `The job runs in the container ${code(facts.container)}, which lacks the tools that the runner has.`,
  };
}

function fromCache({ subtype, evidence, places, seen: { facts } }: Candidate): Circumstance | undefined {
  if (!STALE.has(subtype)) return undefined;
  const named = [...evidence.map(({ body }) => body), ...places.map(({ path }) => path)];
  for (const [directory, key] of facts.caches ?? []) {
    if (!named.some((text) => text.includes(`${directory}/`))) continue;
    // A virtual environment links to the interpreter that made it, which an update of the runner removes.
    const lostPython = subtype === 'command_not_found' && /env$|^\.[nt]ox$/.test(directory);
    return {
      fix: lostPython
        ? `Delete the cache ${code(key)}, and put the full Python version (the \`python-version\` output of \`actions/setup-python\`) in the cache key.`
        : undefined,
      factor: `${code(directory)} was restored from the cache ${code(key)}, and may be out of date.`,
      next: `Delete the cache ${code(key)} and re-run the job. If it then passes, add what changed to the cache key.`,
    };
  }
  return undefined;
}

function insideAction({ subtype, seen: { step, facts, lines, line } }: Candidate): Circumstance | undefined {
  const [action = '', ref = ''] = step.title.split('@');
  if (step.kind !== 'action' || action === 'actions/github-script') return undefined;
  // A long step may have been shortened since the line was read.
  const index = lines.indexOf(line);
  const repository = action.split('/').slice(0, 2).join('/');
  const commit = facts.actions.get(step.title) ?? facts.actions.get(`${repository}@${ref}`);
  const version = `${code(step.title)}${commit && commit !== ref ? ` (commit ${code(commit.slice(0, 7))})` : ''}`;
  const onBranch = /^(?:main|master|dev(?:elop)?)$/.test(ref);
  const pin = `Pin ${code(action)} to a release tag in place of ${code(`@${ref}`)}, which changes without notice.`;
  if (subtype === 'version_not_available' && onBranch && !step.inputs.version) {
    const fetchesItself = lines
      .slice(0, index + 1)
      .some(({ body }) => body.includes(`${repository}/releases/download/`));
    return fetchesItself
      ? { factor: `${version} downloads a release of its own that is not published.`, fix: pin }
      : undefined;
  }
  const frames = subtype === 'uncaught_exception' ? lines.slice(Math.max(0, index - 8), index + 4) : [];
  if (!frames.some(({ body }) => body.replaceAll('\\', '/').includes(`/_actions/${repository}/`))) return undefined;
  return {
    factor: `The error was thrown by the code of ${version}, not by the project's.`,
    next: onBranch
      ? pin
      : `Update ${code(step.title)} to its latest release. If the error stays, report it to ${code(repository)} with the step's inputs.`,
  };
}
