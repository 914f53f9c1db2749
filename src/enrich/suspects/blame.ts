import { groupBy, highestFirst, type NonEmpty } from '../../base/lists.js';
import { mayBeBlamed, type Cause } from '../../model/cause.js';
import type { Change } from '../../model/change.js';
import type { Repository } from '../../model/repository.js';
import { culpritOf } from '../../model/suspect.js';
import type { Redactor } from '../../redact/redactor.js';
import type { Warn } from '../../schema/problem.js';
import type { FixContext } from '../fix/context.js';
import { openScene } from '../fix/scene.js';
import { merged } from '../group.js';
import { findSuspects } from './find.js';
import { dissect, openInquiry } from './inquiry.js';
import { unseenIn, withinLimit } from './limits.js';

/** Gives each cause its suspects. Those that one part of the change explains become one. */
export async function withSuspects(
  causes: readonly Cause[],
  whole: Change,
  contextOf: (cause: Cause) => FixContext,
  { redactor, warn }: { redactor: Redactor; warn: Warn },
): Promise<Cause[]> {
  const change = withinLimit(whole, causes);
  const unseen = unseenIn(change);
  if (unseen) warn(unseen);
  const dissection = dissect(change);
  const blame = async (cause: Cause): Promise<Cause> => {
    if (!mayBeBlamed(cause)) return cause;
    const context = contextOf(cause);
    const search = async (repository: Repository, built?: Repository) => {
      const scene = await openScene(cause, repository, { ...context, built });
      return findSuspects(cause.failures, openInquiry(dissection, scene), redactor);
    };
    const inDiff = () => search(pathsOf(change));
    // A repository that cannot be read is reported by the fix, which meets it next.
    const suspects = await (context.repository ? search(context.repository, context.built).catch(inDiff) : inDiff());
    return suspects.length > 0 ? { ...cause, suspects } : cause;
  };
  return groupBy(await Promise.all(causes.map(blame)), explanationOf).map(asOne);
}

/** Stands in for a repository: it knows the changed files' paths, and nothing else. */
function pathsOf({ files }: Change): Repository {
  const list = { paths: new Set(files.map(({ path }) => path)), executables: new Set<string>(), complete: false };
  return { local: true, list: () => Promise.resolve(list), read: () => Promise.resolve(undefined) };
}

function explanationOf(cause: Cause): unknown {
  const culprit = culpritOf(cause);
  if (!culprit || cause.mixed || cause.failures[0].ruled) return cause;
  return culprit.link.kind === 'package' ? culprit.link.name : `${culprit.file}:${culprit.line ?? ''}`;
}

/** A compiler's account leads, as it names the very line that a test only trips over. */
function asOne(causes: NonEmpty<Cause>): Cause {
  const [lead = causes[0], ...others] = highestFirst(causes, ({ failures: [first] }) => [
    Number(['syntax', 'compile', 'type_check'].includes(first.subtype)),
    Number(first.test !== undefined),
  ]);
  if (others.length === 0) return lead;
  const ofJobs = others.flatMap(({ notes }) => notes.filter((note) => 'jobs' in note));
  return { ...merged([lead, ...others]), joined: true, notes: [...lead.notes, ...ofJobs] };
}
