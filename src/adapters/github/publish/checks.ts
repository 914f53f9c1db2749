// The requests that a check run takes.
import type { Subject } from '../../../model/run.js';
import type { Annotation } from '../../../present/annotations.js';
import type { GitHubClient } from '../client.js';
import { ask, statusOf } from '../errors.js';
import { REPEATABLE, createOnce } from './create-once.js';
import { markerDigest, formatStamp, parseStamp, stampOf, type Stamp } from './subject.js';

const ID_PREFIX = 'faultline:v1 ';
const permission = 'checks: write';

/** A check that Faultline made. */
export interface Check {
  id: number;
  url: string | undefined;
  externalId: string;
  stamp: Stamp;
  title: string | undefined;
  isAnnotated: boolean;
}

export interface CheckText {
  title: string;
  summary: string;
}

/** Equal for two checks that differ in nothing that an update cannot change. */
export function externalIdOf(run: Subject, annotations: readonly Annotation[]): string {
  return `${ID_PREFIX}${formatStamp(stampOf(run))} annotations=${markerDigest(annotations)}`;
}

/** Faultline's checks of this name on the run's commit, newest first. */
export function listChecks({ octokit }: GitHubClient, run: Subject, name: string): Promise<Check[]> {
  return ask({ to: 'look for an earlier check run', permission }, async () => {
    const { owner, repo, headSha: ref } = run;
    const { data } = await octokit.checks.listForRef({
      owner,
      repo,
      ref,
      check_name: name,
      filter: 'all',
      per_page: 100,
    });
    return data.check_runs
      .flatMap(({ id, html_url, external_id, output }) => {
        const stamp = parseStamp(external_id, ID_PREFIX);
        if (!stamp || !external_id) return [];
        const shown = { title: output.title ?? undefined, isAnnotated: output.annotations_count > 0 };
        return { id, url: html_url ?? undefined, externalId: external_id, stamp, ...shown };
      })
      .sort((a, b) => b.id - a.id);
  });
}

export interface NewCheck extends CheckText {
  name: string;
  annotations: readonly Annotation[];
}

/** Creates the check, without its annotations if GitHub rejects them. `earlier` are those that were there before. */
export function createCheck(
  client: GitHubClient,
  run: Subject,
  { name, title, summary, annotations }: NewCheck,
  earlier: readonly Check[],
): Promise<Pick<Check, 'url' | 'isAnnotated'>> {
  const externalId = externalIdOf(run, annotations);
  const send = async (notes: readonly Annotation[]) => {
    const { data } = await client.octokit.checks.create({
      owner: run.owner,
      repo: run.repo,
      name,
      head_sha: run.headSha,
      external_id: externalId,
      status: 'completed',
      conclusion: 'neutral',
      output: { title, summary, annotations: notes.map(toApi) },
    });
    return { url: data.html_url ?? undefined, isAnnotated: notes.length > 0 };
  };
  const create = () =>
    send(annotations).catch((error: unknown) => {
      if (statusOf(error) === 422 && annotations.length > 0) return send([]);
      throw error;
    });
  const isThisOne = (check: Check) => check.externalId === externalId && !earlier.some(({ id }) => id === check.id);

  return createOnce(
    () => ask({ to: 'create the check run', permission }, create),
    async () => (await listChecks(client, run, name)).find(isThisOne),
  );
}

/** Replaces a check's text. Its annotations can only ever be added to. */
export async function rewriteCheck(
  { octokit }: GitHubClient,
  { owner, repo }: Subject,
  { id }: Check,
  output: CheckText,
): Promise<void> {
  await ask({ to: 'update an earlier check run', permission }, () =>
    octokit.checks.update({ owner, repo, check_run_id: id, output, ...REPEATABLE }),
  );
}

function toApi({ file, line, level, title, message }: Annotation) {
  return { path: file, start_line: line, end_line: line, annotation_level: level, title, message };
}
