import { code } from '../../base/prose.js';
import type { Analysis, FixStep } from '../../schema/analysis.js';
import { fixLabel, isSetApart, placeOf, titleOf, unsaidReason } from '../labels.js';
import { FIX_HERE } from '../wording/fix.js';
import { exhibitsOf } from './exhibits.js';
import { JOBS_IN_VIEW, factsOf, jobLink, originFields } from './facts.js';
import { field, type Block, type Field, type Line, type Outline } from './parts.js';

/** What a report shows of one cause. The answer comes first, and the proof after it. */
export function outlineOf(analysis: Analysis): Outline {
  const { patch, auto_apply, origin } = analysis.metadata ?? {};
  const standing = isSetApart(analysis) ? (origin === 'flaky' ? 'Flaky: ' : 'Already failing: ') : '';
  return {
    title: standing + titleOf(analysis),
    place: placeOf(analysis),
    cause: analysis.root_cause,
    answer: [...suspectOf(analysis), { kind: 'fields', fields: adviceOf(analysis) }],
    exhibits: exhibitsOf(analysis),
    facts: factsOf(analysis),
    patch: patch
      ? { label: auto_apply ? 'Patch, ready to apply' : 'Patch, for review', lines: patch.trimEnd().split(/\r?\n/) }
      : undefined,
    details: detailsOf(analysis),
    assessment: assessmentOf(analysis),
  };
}

function suspectOf(analysis: Analysis): Block[] {
  const suspect = analysis.metadata?.suspects?.[0];
  if (!suspect) return [];
  const reason = unsaidReason(suspect, analysis);
  const fields = field(suspect.strong ? 'Broken by' : 'Suspect', [{ place: suspect }, reason && `. ${reason}`]);
  const lines = suspect.hunk?.split('\n').filter((line) => line.trim() !== '') ?? [];
  const hunk: Block[] = lines.length > 0 ? [{ kind: 'diff', lines }] : [];
  return [{ kind: 'fields', fields }, ...hunk];
}

function adviceOf(analysis: Analysis): Field[] {
  const { reproduce, runbook, transient } = analysis.metadata ?? {};
  const { fix_summary } = analysis;
  return [
    ...(isSetApart(analysis) ? originFields(analysis) : []),
    ...field(fixLabel(analysis), [fix_summary, ...(runbook ? [' ', { text: 'Runbook', url: runbook }] : [])]),
    ...field('Transient', transient && 'A re-run will probably pass.'),
    ...field('Reproduce', reproduce && !fix_summary.includes(`\`${reproduce}\``) && { code: reproduce }),
  ];
}

function detailsOf(analysis: Analysis): Field[] {
  const { metadata, contributing_factors, alternative_fixes, related_issues } = analysis;
  const jobs = metadata?.jobs ?? [];
  const listed = new Set(metadata?.failures?.map(({ file, line }) => `${file ?? ''}:${line ?? ''}`));
  const places = metadata?.locations?.slice(1).filter(({ file, line }) => !listed.has(`${file}:${line ?? ''}`)) ?? [];
  const suspects = metadata?.suspects?.slice(1) ?? [];
  return [
    ...field('Steps', ...furtherSteps(analysis).map(stepLine)),
    ...field('Context', ...(contributing_factors ?? []).filter((factor) => factor !== metadata?.only_in)),
    ...field('Other fixes', ...(alternative_fixes ?? []).map(alternativeText)),
    ...field('Suspects', ...suspects.map((place) => [{ place }, `: ${place.reason}`])),
    ...field('Places', ...places.map((place) => [{ place }, `: ${place.message}`])),
    ...field('Issues', ...(related_issues ?? []).map(({ title, url }) => ({ text: title, url }))),
    ...field('All jobs', ...(jobs.length > JOBS_IN_VIEW ? jobs.map(jobLink) : [])),
  ];
}

/** The steps that say more than the summary does. The command and the other failures are shown by themselves. */
function furtherSteps({ fix_steps, fix_summary, metadata }: Analysis): FixStep[] {
  const summary = fix_summary.toLowerCase();
  const isSaid = ({ file, change }: FixStep) =>
    change === fix_summary || (summary.includes(change.replace(/\.$/, '').toLowerCase()) && fix_summary.includes(file));
  const listed = metadata?.fix_basis === 'model' ? [] : (metadata?.failures?.slice(1) ?? []);
  const isListed = ({ file, line }: FixStep) => listed.some((each) => each.file === file && each.line === line);
  return fix_steps.filter(
    (step) => !isSaid(step) && !isListed(step) && ![metadata?.reproduce, FIX_HERE].includes(step.change),
  );
}

function stepLine(step: FixStep): Line {
  const { file, change, description } = step;
  if (file) return [{ place: step }, `: ${change}${description ? ` (${description})` : ''}`];
  return description ? [`${description.replace(/\.$/, '')}: `, { code: change }] : [change];
}

function alternativeText({ description, pros, cons }: NonNullable<Analysis['alternative_fixes']>[number]): string {
  return [description, ...pros.map((pro) => `For: ${pro}`), ...cons.map((con) => `Against: ${con}`)].join(' ');
}

/** How bad it is, how sure the answer is, and who gave it. */
function assessmentOf({ severity, confidence, metadata }: Analysis): string[] {
  const reader = metadata?.tool ? `rules for ${code(metadata.tool)}` : 'rules';
  const model = metadata?.model
    ? `Claude (${code(metadata.model.name)}, ${metadata.model.input_tokens} tokens in, ${metadata.model.output_tokens} out)`
    : 'Claude';
  return [
    `${severity} severity`,
    `${Math.round(confidence * 100)}% confidence`,
    `answered by ${metadata?.engine === 'claude' ? model : reader}`,
  ];
}
