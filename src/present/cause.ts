import { listOf } from '../base/prose.js';
import type { Analysis, Job, Location } from '../schema/analysis.js';
import { harmlessLines } from './harmless.js';
import {
  assessmentOf,
  furtherSteps,
  jobName,
  originOf,
  placeName,
  placeOf,
  stepText,
  titleOf,
  unsaidReason,
  verdictOn,
} from './labels.js';
import { blocks, bullets, fenced, folded, link, prose, span } from './markup.js';

/** More evidence than this is folded away. */
const EVIDENCE_IN_VIEW = 6;
const JOBS_IN_VIEW = 3;

export interface CauseOptions {
  /** Its place in a report with several causes. */
  number?: number | undefined;
  /** The web address of the analysed commit's files, such as `https://github.com/o/r/blob/<sha>`. */
  filesUrl?: string | undefined;
  /** Leaves out all that is folded, and all evidence but the headline. */
  brief: boolean;
}

/** One cause in Markdown. What is in view reads in a few seconds, and the rest is folded. */
export function causeMarkdown(analysis: Analysis, { number, filesUrl, brief }: CauseOptions): string {
  const { metadata, evidence } = analysis;
  const place = placeOf(analysis);
  const heading = `### ${number ? `${number}. ` : ''}${titleOf(analysis)}`;
  return blocks(
    place ? `${heading} in ${placeLink(place, filesUrl)}` : heading,
    prose(analysis.root_cause),
    evidence.length > 0 && fenced('text', evidence.slice(0, brief ? 1 : EVIDENCE_IN_VIEW)),
    suspectBlock(analysis, filesUrl, brief),
    `**Fix:** ${prose(analysis.fix_summary)}${metadata?.runbook ? ` ${link('Runbook', metadata.runbook)}` : ''}`,
    facts(analysis).join('<br>\n'),
    !brief && metadata?.patch && patchFold(metadata.patch, metadata.auto_apply),
    !brief && detailsFold(analysis, filesUrl),
    `<sub>${prose(assessmentOf(analysis).join(' · '))}</sub>`,
  );
}

function suspectBlock(analysis: Analysis, filesUrl: string | undefined, brief: boolean): string {
  const suspect = analysis.metadata?.suspects?.[0];
  if (!suspect) return '';
  const said = `**${verdictOn(suspect)}** ${placeLink(suspect, filesUrl)}. ${prose(unsaidReason(suspect, analysis))}`;
  return blocks(said.trim(), !brief && suspect.hunk && fenced('diff', harmlessLines(suspect.hunk)));
}

function facts(analysis: Analysis): string[] {
  const { jobs, only_in, origin_reason, origin_url, reproduce, transient } = analysis.metadata ?? {};
  const origin = originOf(analysis);
  return [
    jobs?.length ? `**Failed in** ${listOf(jobs.map(jobLink), JOBS_IN_VIEW)}` : '',
    prose(only_in ?? ''),
    origin ? `**${link(origin, origin_url)}.** ${prose(origin_reason ?? '')}`.trim() : '',
    transient ? '**A re-run will probably pass.**' : '',
    reproduce ? `**Reproduce with** ${span(reproduce)}` : '',
  ].filter(Boolean);
}

function patchFold(patch: string, isSafe: boolean | null | undefined): string {
  return folded(isSafe ? 'Patch, ready to apply' : 'Patch, for review', [fenced('diff', harmlessLines(patch))]);
}

/** Its label lists what is inside, so that nobody opens it in vain. */
function detailsFold(analysis: Analysis, filesUrl: string | undefined): string {
  const { metadata, evidence } = analysis;
  const jobs = metadata?.jobs ?? [];
  const comparison = Object.entries({ Expected: metadata?.expected, Actual: metadata?.actual });
  const sections = {
    Steps: furtherSteps(analysis).map((step) => prose(stepText(step))),
    Context: analysis.contributing_factors?.filter((factor) => factor !== metadata?.only_in).map(prose),
    Values: comparison.flatMap(([label, value]) => (value ? [`${label}: ${span(value)}`] : [])),
    'Failed tests': metadata?.failed_tests?.map(span),
    'Other suspects': metadata?.suspects?.slice(1).map((at) => `${placeLink(at, filesUrl)}: ${prose(at.reason)}`),
    'Other places': metadata?.locations?.slice(1).map((at) => `${placeLink(at, filesUrl)}: ${prose(at.message)}`),
    'Other fixes': analysis.alternative_fixes?.map(alternative),
    'Related issues': analysis.related_issues?.map(({ title, url }) => link(prose(title), withoutBacklink(url))),
    'All jobs': jobs.length > JOBS_IN_VIEW ? jobs.map(jobLink) : [],
  };
  const parts = Object.entries(sections).flatMap(([label, items]) =>
    items?.length ? { label, body: bullets(items) } : [],
  );
  if (evidence.length > EVIDENCE_IN_VIEW) parts.push({ label: 'All evidence', body: fenced('text', evidence) });
  const content = parts.map(({ label, body }) => blocks(`**${label}**`, body));
  return folded(parts.map(({ label }) => label).join(' · '), content);
}

function alternative({ description, pros, cons }: NonNullable<Analysis['alternative_fixes']>[number]): string {
  const points = [...pros.map((pro) => `For: ${prose(pro)}`), ...cons.map((con) => `Against: ${prose(con)}`)];
  return [prose(description), ...points].join('\n  - ');
}

function jobLink(job: Job): string {
  return link(prose(jobName(job)), job.url) + (job.allowed_to_fail ? ' (allowed to fail)' : '');
}

function placeLink(place: Pick<Location, 'file' | 'line'>, filesUrl: string | undefined): string {
  // Through bytes, because encodeURIComponent throws on half a surrogate pair.
  const path = Buffer.from(place.file).toString().split('/').map(encodeURIComponent).join('/');
  return link(span(placeName(place)), filesUrl && `${filesUrl}/${path}${place.line ? `#L${place.line}` : ''}`);
}

/** A comment's link to an issue leaves a note on that issue, unless it goes through this host. */
function withoutBacklink(url: string): string {
  return url.replace(/^https:\/\/github\.com\//, 'https://redirect.github.com/');
}
