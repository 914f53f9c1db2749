import { baseName } from '../../../model/paths.js';
import { clip } from '../../../base/clip.js';
import { annotationsOf } from '../../../present/annotations.js';
import { oneLine } from '../../../present/harmless.js';
import { markdownReport } from '../../../present/markdown.js';
import { blocks } from '../../../present/markup.js';
import { flakedMarkdown } from '../../../present/trends/flaked.js';
import { problem, toProblem, type Warn } from '../../../schema/problem.js';
import type { Report } from '../../../schema/report.js';
import type { GitHubClient } from '../client.js';
import { createCheck, externalIdOf, listChecks, rewriteCheck, type Check, type CheckText } from './checks.js';
import { filesUrl, isLater, runLink, stampOf, type Publication } from './subject.js';

const MAX_SUMMARY_BYTES = 65_535;
/** The most that one request takes. */
const MAX_ANNOTATIONS = 50;
const MAX_TITLE_CHARS = 200;
const SUPERSEDED = 'Superseded by a later run';
const PASSED = 'No failures in the latest run';

export interface CheckOutcome {
  url?: string | undefined;
  /** The causes have no annotations yet, and should get them another way. */
  needsAnnotations: boolean;
}

/** Makes the commit's check show this report and no earlier one. A report with no failures only clears. */
export async function publishCheck(client: GitHubClient, publication: Publication, warn: Warn): Promise<CheckOutcome> {
  const { run, report } = publication;
  const { name, earlier } = await findPlace(client, publication, warn);
  if (earlier.some(({ stamp }) => isLater(stamp, stampOf(run)))) return { needsAnnotations: false };

  const inView = earlier.filter(({ title }) => title !== SUPERSEDED && title !== PASSED);
  if (report.analyses.length === 0) {
    const text = {
      title: PASSED,
      summary: blocks(`Nothing failed in ${runLink(run)}.`, flakedMarkdown(publication.flaked)),
    };
    for (const check of inView) await rewriteCheck(client, run, check, text);
    // Annotations cannot be deleted. They leave the diff when a newer check takes their check's name.
    const hasStaleAnnotations = earlier[0]?.isAnnotated;
    if (hasStaleAnnotations) await createCheck(client, run, { name, ...text, annotations: [] }, earlier);
    return { needsAnnotations: false };
  }

  const annotations = annotationsOf(report, run.workflowPath, MAX_ANNOTATIONS);
  const text = textOf(publication);
  const repeated = earlier[0]?.externalId === externalIdOf(run, annotations) ? earlier[0] : undefined;
  if (repeated) await rewriteCheck(client, run, repeated, text);
  const check = repeated ?? (await createCheck(client, run, { name, ...text, annotations }, earlier));
  if (!check.isAnnotated) warn(annotationsRejected());

  const note = { title: SUPERSEDED, summary: `The report on ${runLink(run)} replaces this one.` };
  for (const stale of inView.filter((other) => other !== repeated)) {
    await rewriteCheck(client, run, stale, note).catch((error: unknown) => {
      warn(toProblem(error));
    });
  }
  return { url: check.url, needsAnnotations: !check.isAnnotated };
}

/** The name to publish under, and this workflow's earlier checks. GitHub shows only the newest check of each name. */
async function findPlace(
  client: GitHubClient,
  { run, checkName, formerName = checkName }: Publication,
  warn: Warn,
): Promise<{ name: string; earlier: Check[] }> {
  const { series } = stampOf(run);
  const list = (name: string) =>
    listChecks(client, run, name).catch((error: unknown) => {
      const failure = toProblem(error);
      // There is nothing to find. If that is because the commit is hidden, the write will say so.
      if (failure.details?.status === 404) return [];
      // The write would be refused too. After any other failure, a report is worth more than a tidy history.
      if (failure.code === 'permission_denied') throw error;
      warn(failure);
      return [];
    });

  const placeUnder = async (wanted: string) => {
    const checks = await list(wanted);
    const own = checks.filter(({ stamp }) => stamp.series === series);
    if (own.length > 0 || checks.length === 0) return { name: wanted, earlier: own };
    const name = `${wanted} (${baseName(run.workflowPath)}, ${run.event})`;
    return { name, earlier: (await list(name)).filter(({ stamp }) => stamp.series === series) };
  };

  const place = await placeUnder(checkName);
  if (place.earlier.length > 0 || formerName === checkName) return place;
  // A commit that has a check under the former name keeps it, or that check's annotations would stay in view.
  const former = await placeUnder(formerName);
  return former.earlier.length > 0 ? former : place;
}

function textOf({ run, report, warnings }: Publication): CheckText {
  const summary = markdownReport(report, { maxBytes: MAX_SUMMARY_BYTES, filesUrl: filesUrl(run), warnings });
  return { title: titleOf(report), summary };
}

/** The pull request's list of checks shows this line, so it gives the answer without a click. */
function titleOf({ analyses }: Report): string {
  const count = analyses.length > 1 ? `1 of ${analyses.length} failures: ` : '';
  return oneLine(clip(count + (analyses[0]?.root_cause ?? ''), MAX_TITLE_CHARS));
}

function annotationsRejected() {
  return problem('publish_failed', 'GitHub rejected the annotations, so the check run has none.', {
    hint: "Nothing needs doing: the causes are annotated on Faultline's own job instead.",
    details: { status: 422 },
  });
}
