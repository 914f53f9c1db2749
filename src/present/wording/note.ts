import { clip } from '../../base/clip.js';
import { code, listOf, plural } from '../../base/prose.js';
import type { LegDifference } from '../../model/legs.js';
import type { Move, Note } from '../../model/note.js';
import { toUpload } from '../../model/upload.js';

const RUNTIME_TITLES: Record<string, string> = { dotnet: '.NET', php: 'PHP' };

/** A note as contributing factors. */
export function noteWords(note: Note): string[] {
  switch (note.kind) {
    case 'fail_fast':
      return [`Fail-fast then cancelled ${plural(note.jobs.length, 'other leg')} of the matrix.`];
    case 'gates':
      return [`${listOf(note.jobs.map(({ name }) => code(name)))} only passed this failure on.`];
    case 'legs':
      return [legWords(note.difference)];
    case 'moves':
      return movesWords(note);
    case 'annotations_only': {
      const why =
        " GitHub serves a job's log only once the job has ended. Run Faultline in a job of its own that `needs` this one, or pass the step's saved output as `log-file`.";
      return [`This comes from the job's annotations alone.${note.stillRunning ? why : ''}`];
    }
    case 'unread_report':
      return [`More is in ${code(note.path)}, which the job did not upload. ${toUpload(note.path)}`];
    case 'dissent':
      return [`Claude read the log differently: ${note.cause}`];
  }
}

export function legWords(difference: LegDifference): string {
  if ('system' in difference) return `Fails only on ${difference.system}.`;
  const values = difference.values.map(({ value, runtime }) =>
    runtime ? `${runtimeTitle(runtime)} ${value}` : code(value),
  );
  return `Fails only with ${listOf(values)}${difference.together ? ' together' : ''}.`;
}

export function moveWords({ kind, name, from, to }: Move): string {
  if (kind === 'action') return `${code(name)} went from commit ${from.slice(0, 7)} to ${to.slice(0, 7)}`;
  const subject = { package: code(name), runtime: runtimeTitle(name), image: 'the runner image' }[kind];
  return `${subject} went from ${clip(from, 60)} to ${clip(to, 60)}`;
}

function movesWords({ involved, others, sameCode }: Extract<Note, { kind: 'moves' }>): string[] {
  const since = sameCode ? 'No code changed since the job last passed, but' : 'Since the job last passed,';
  const all = (moves: readonly Move[]) => listOf(moves.map(moveWords), 4);
  return [
    ...(involved.length > 0 ? [`${since} ${all(involved)}, which the failure involves.`] : []),
    ...(others.length > 0 ? [`${involved.length > 0 ? 'Also,' : since} ${all(others)}.`] : []),
  ];
}

/** `node` as people write it. */
function runtimeTitle(runtime: string): string {
  return RUNTIME_TITLES[runtime] ?? runtime.charAt(0).toUpperCase() + runtime.slice(1);
}
