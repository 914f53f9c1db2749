// Where a failure happened, since when, and whom it concerns.
import { code, plural } from '../../base/prose.js';
import type { Analysis, Job, Metadata } from '../../schema/analysis.js';
import { isSetApart } from '../labels.js';
import { seenWords } from '../wording/seen.js';
import { field, separated, type Field, type Inline, type Line } from './parts.js';

export const JOBS_IN_VIEW = 3;

const ORIGINS = {
  this_change: 'Caused by this change',
  pre_existing: 'Already failing before this change',
  flaky: 'Flaky',
};

export function factsOf(analysis: Analysis): Field[] {
  const { jobs, only_in, totals, broken_by, broken_in, last_green, owners } = analysis.metadata ?? {};
  const more = jobs && jobs.length > JOBS_IN_VIEW ? [`and ${jobs.length - JOBS_IN_VIEW} more`] : [];
  const failedIn = [...(jobs ?? []).slice(0, JOBS_IN_VIEW).map(jobLink), ...more];
  return [
    ...field('Totals', totals && { code: totals }),
    ...field('Failed in', failedIn.length > 0 && [...separated(failedIn, ', '), only_in ? `. ${only_in}` : '']),
    ...(isSetApart(analysis) ? [] : originFields(analysis)),
    ...field(
      'Since',
      broken_by && commitLine(broken_by),
      broken_in && { text: `One of ${plural(broken_in.commits, 'commit')}`, url: broken_in.url },
    ),
    ...field('Last pass', last_green && [commitLink(last_green), `, ${plural(last_green.commits, 'commit')} ago`]),
    ...field('Seen', seenWords(analysis)),
    // As code, a name notifies no one.
    ...field(
      'Owners',
      owners?.length
        ? separated(
            owners.map((owner) => ({ code: owner })),
            ' ',
          )
        : undefined,
    ),
  ];
}

/** What other runs say of it. A suspect alone has said all there is. */
export function originFields({ metadata }: Analysis): Field[] {
  const { origin, origin_reason, origin_url, suspects } = metadata ?? {};
  if (!origin_reason && suspects?.length) return [];
  const verdict = origin && origin !== 'unknown' ? `${ORIGINS[origin]}.` : '';
  const said = [verdict, origin_reason].filter(Boolean).join(' ');
  return field('Origin', said && [said, ...(origin_url ? [' ', { text: 'See that run', url: origin_url }] : [])]);
}

export function jobLink({ name, step, url, allowed_to_fail }: Job): Inline {
  return { text: `${name}${step ? ` › ${step}` : ''}${allowed_to_fail ? ' (allowed to fail)' : ''}`, url };
}

function commitLine(commit: NonNullable<Metadata['broken_by']>): Line {
  const { title, author, pull_request } = commit;
  const from = pull_request && !title.includes(`#${pull_request}`) ? ` (#${pull_request})` : '';
  return [commitLink(commit), ` ${title}${from}`, ...(author ? [', by ', { code: author }] : [])];
}

function commitLink({ sha, url }: { sha: string; url: string }): Inline {
  return { text: code(sha.slice(0, 7)), url };
}
