import { oneLine } from '../../../present/harmless.js';
import { blocks, fenced, prose } from '../../../present/markup.js';
import type { GitHubClient } from '../client.js';
import { ask } from '../errors.js';
import { createOnce } from './create-once.js';
import { isInDiff, replacementsOf, type Replacement } from './replacements.js';
import { markerDigest, runLink, type Publication } from './subject.js';

const MAX_SUGGESTIONS = 20;
const MAX_BODY_BYTES = 65_536;
const permission = 'pull-requests: write';

interface Suggestion extends Replacement {
  /** The same for the same edit, wherever later commits move its lines. */
  marker: string;
  body: string;
}

/** Offers the parts of each patch that lie inside the pull request's diff, as one review. None is offered twice. */
export async function publishSuggestions(client: GitHubClient, publication: Publication, pull: number): Promise<void> {
  const { octokit } = client;
  const { run } = publication;
  const target = { owner: run.owner, repo: run.repo, pull_number: pull };

  const candidates = suggestionsOf(publication);
  if (candidates.length === 0) return;
  const files = await ask({ to: `list the files of pull request ${pull}`, permission }, () =>
    octokit.paginate(octokit.pulls.listFiles, { ...target, per_page: 100 }),
  );
  const diffs = new Map(files.map(({ filename, patch }) => [filename, patch]));
  const possible = candidates.filter((it) => isInDiff(it, diffs.get(it.path) ?? '')).slice(0, MAX_SUGGESTIONS);
  if (possible.length === 0) return;

  const notYetOffered = async () => {
    const comments = await ask({ to: `list the review comments on pull request ${pull}`, permission }, () =>
      octokit.paginate(octokit.pulls.listReviewComments, { ...target, per_page: 100 }),
    );
    return possible.filter(({ marker }) => !comments.some(({ body }) => body.startsWith(marker)));
  };
  const fresh = await notYetOffered();
  if (fresh.length === 0) return;

  const review = () =>
    octokit.pulls.createReview({
      ...target,
      commit_id: run.headSha,
      event: 'COMMENT',
      body: `Faultline suggests these changes for ${runLink(run)}.`,
      comments: fresh.map(toApi),
    });
  await createOnce<unknown>(
    () => ask({ to: `suggest changes on pull request ${pull}`, permission }, review),
    async () => ((await notYetOffered()).length < fresh.length ? true : undefined),
  );
}

function suggestionsOf({ report }: Publication): Suggestion[] {
  const all = report.analyses.flatMap(({ metadata, fix_summary }) =>
    replacementsOf(metadata?.patch ?? '').map((replacement) => {
      const { path, before, after } = replacement;
      const marker = `<!-- faultline:v1 suggestion=${markerDigest(path, before, after)} -->`;
      return { ...replacement, marker, body: blocks(marker, prose(fix_summary), fenced('suggestion', after)) };
    }),
  );
  return all.filter(
    ({ path, line, after, body }, index) =>
      // A click commits the block as it is shown, so it must not have been altered to make it harmless.
      after.every((text) => oneLine(text) === text) &&
      Buffer.byteLength(body) <= MAX_BODY_BYTES &&
      all.findIndex((other) => other.path === path && other.line === line) === index,
  );
}

function toApi({ path, line, before, body }: Suggestion) {
  const range = before.length > 1 ? { start_line: line, start_side: 'RIGHT' } : {};
  return { path, body, ...range, line: line + before.length - 1, side: 'RIGHT' };
}
