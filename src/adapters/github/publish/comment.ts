import { highestFirst } from '../../../base/lists.js';
import { markdownReport } from '../../../present/markdown.js';
import { blocks, prose, span } from '../../../present/markup.js';
import { flakedMarkdown } from '../../../present/trends/flaked.js';
import type { GitHubClient } from '../client.js';
import { ask } from '../errors.js';
import { createOnce, REPEATABLE } from './create-once.js';
import {
  DEFAULT_NAME_PREFIX,
  markerDigest,
  filesUrl,
  formatStamp,
  isLater,
  parseStamp,
  runLink,
  stampOf,
  type Publication,
  type Stamp,
} from './subject.js';

const MAX_BODY_BYTES = 65_536;
const ACTIONS_BOT = 'github-actions[bot]';
const MARKER = /^<!-- faultline:v1 comment=(?<key>\w{1,40}) /;
const permission = 'pull-requests: write';

interface Marked {
  id: number;
  author: string;
  body: string;
  key: string;
  stamp: Stamp;
}

/** Keeps one comment for each workflow, or each name that the user chose, up to date. A report with no failures only updates. */
export async function publishComment(client: GitHubClient, publication: Publication, pull: number): Promise<void> {
  const { run, report } = publication;
  const { owner, repo } = run;
  const { issues } = client.octokit;
  const stamp = stampOf(run);
  const body = bodyOf(publication, `<!-- faultline:v1 comment=${keyOf(publication)} ${formatStamp(stamp)} -->`);
  const find = () => findOwnComment(client, { owner, repo, issue_number: pull }, publication);
  const isGreen = report.analyses.length === 0;

  const existing = await find();
  if (existing) {
    // A push that passes says nothing about a failure of the same workflow for the pull request, or in the queue.
    if (isLater(existing.stamp, stamp) || (isGreen && existing.stamp.series !== stamp.series)) return;
    await ask({ to: `update the comment on pull request ${pull}`, permission }, () =>
      issues.updateComment({ owner, repo, comment_id: existing.id, body, ...REPEATABLE }),
    );
  } else if (!isGreen) {
    const create = () => issues.createComment({ owner, repo, issue_number: pull, body });
    await createOnce<unknown>(() => ask({ to: `comment on pull request ${pull}`, permission }, create), find);
  }
}

function keyOf({ run, checkName, formerName }: Publication): string {
  return formerName === undefined ? `name_${markerDigest(checkName)}` : `workflow_${markerDigest(run.workflowPath)}`;
}

/** Version 1.0 keyed a comment by its name alone, which a `run-name` made a new one in each run. */
function isFormer({ run, checkName, formerName = checkName }: Publication, { key, stamp, body }: Marked): boolean {
  if (key === markerDigest(formerName)) return true;
  const hasDefaultName = !key.includes('_') && body.includes(`<sub>${prose(DEFAULT_NAME_PREFIX)}`);
  return formerName !== checkName && hasDefaultName && stamp.series === stampOf(run).series;
}

function bodyOf({ run, report, warnings, checkName, flaked }: Publication, marker: string): string {
  const footer = `<sub>${prose(checkName)} · ${runLink(run)} · commit ${span(run.headSha.slice(0, 7))}</sub>`;
  if (report.analyses.length === 0)
    return blocks(marker, '**Passing again.** Nothing failed in the latest run.', flakedMarkdown(flaked), footer);
  const maxBytes = MAX_BODY_BYTES - Buffer.byteLength(blocks(marker, ' ', '---', footer));
  return blocks(marker, markdownReport(report, { maxBytes, filesUrl: filesUrl(run), warnings }), '---', footer);
}

/** Anyone can copy a marker, so a comment counts only when the token's own account wrote it. */
async function findOwnComment(
  client: GitHubClient,
  issue: { owner: string; repo: string; issue_number: number },
  publication: Publication,
) {
  const { octokit } = client;
  const comments = await ask({ to: `list the comments on pull request ${issue.issue_number}`, permission }, () =>
    octokit.paginate(octokit.issues.listComments, { ...issue, per_page: 100 }),
  );
  const all = comments.flatMap(({ id, body = '', user }): Marked[] => {
    const [prefix = '', key] = MARKER.exec(body) ?? [];
    const stamp = parseStamp(body, prefix);
    return key && stamp && user ? [{ id, author: user.login, body, key, stamp }] : [];
  });
  const former = all.filter((comment) => isFormer(publication, comment));
  const marked = [...all.filter(({ key }) => key === keyOf(publication)), ...highestFirst(former, ({ id }) => [id])];
  if (marked.length === 0) return undefined;
  const login = await ownLogin(
    client,
    marked.map(({ author }) => author),
  );
  return marked.find(({ author }) => author === login);
}

/** Only a person's token can ask the REST API who it is. An app's can ask GraphQL, which a workflow's rarely needs to. */
async function ownLogin({ octokit }: GitHubClient, authors: readonly string[]): Promise<string> {
  const person = await octokit.users.getAuthenticated().catch(() => undefined);
  if (person) return person.data.login;
  if (!authors.some((author) => author.endsWith('[bot]') && author !== ACTIONS_BOT)) return ACTIONS_BOT;
  const app = await octokit.graphql<{ viewer: { login: string } }>('{ viewer { login } }').catch(() => undefined);
  return app?.viewer.login ?? ACTIONS_BOT;
}
