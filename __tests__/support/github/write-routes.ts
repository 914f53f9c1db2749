// What the stand-in GitHub does with check runs, comments and reviews.
import { NOT_FOUND, paged, type Reply, type Routes } from './route.js';
import { OWNER, REPO } from './world.js';

export const ACTIONS_BOT = 'github-actions[bot]';

export interface FakeCheck {
  id: number;
  name: string;
  head_sha: string;
  external_id: string;
  status: string;
  conclusion: string;
  output: {
    title: string;
    summary: string;
    annotations: { path: string; start_line: number; annotation_level: string; title: string; message: string }[];
  };
}

export interface FakeComment {
  id: number;
  pull: number;
  author: string;
  body: string;
}

export interface FakeReviewComment {
  path: string;
  line: number;
  start_line?: number;
  body: string;
}

/** All that has been written, oldest first. */
export interface Written {
  checks: FakeCheck[];
  comments: FakeComment[];
  reviewComments: FakeReviewComment[];
}

/** Routes that write to `written`, with a token that belongs to `login`. */
export function writeRoutes(login = ACTIONS_BOT): { routes: Routes; written: Written } {
  const written: Written = { checks: [], comments: [], reviewComments: [] };
  const { checks, comments, reviewComments } = written;

  const routes: Routes = {
    'checks/create': ({ body }, { world }) => {
      if (world.classicToken) return refused(403, 'You must authenticate via a GitHub App.');
      const check = { ...(body as unknown as FakeCheck), id: 9000 + checks.length };
      checks.push(check);
      return { status: 201, json: checkJson(check) };
    },
    'checks/update': ({ params, body }) => {
      const check = checks.find(({ id }) => String(id) === params.check_run_id);
      if (!check) return NOT_FOUND;
      const output = body.output as Partial<FakeCheck['output']>;
      const annotations = [...check.output.annotations, ...(output.annotations ?? [])];
      Object.assign(check, body, { output: { ...check.output, ...output, annotations } });
      return { json: checkJson(check) };
    },
    'checks/list-for-ref': (request) => {
      const { ref, check_name } = request.params;
      const found = checks.filter(({ head_sha, name }) => head_sha === ref && name === (check_name ?? name));
      return paged(request, found.map(checkJson), (check_runs) => ({ total_count: found.length, check_runs }));
    },

    'issues/list-comments': (request) => {
      const found = comments.filter(({ pull }) => String(pull) === request.params.issue_number);
      return paged(request, found.map(commentJson));
    },
    'issues/create-comment': ({ params, body }) => {
      const comment = {
        id: 7000 + comments.length,
        pull: Number(params.issue_number),
        author: login,
        body: String(body.body),
      };
      comments.push(comment);
      return { status: 201, json: commentJson(comment) };
    },
    // Write access is enough to edit anyone's comment.
    'issues/update-comment': ({ params, body }) => {
      const comment = comments.find(({ id }) => String(id) === params.comment_id);
      return comment ? { json: commentJson(Object.assign(comment, { body: body.body })) } : NOT_FOUND;
    },
    'users/get-authenticated': () =>
      login.endsWith('[bot]') ? refused(403, 'Resource not accessible by integration') : { json: { login } },

    'pulls/list-review-comments': (request) => paged(request, reviewComments),
    'pulls/create-review': ({ params, body }, { world }) => {
      const pull = world.pulls.find(({ number }) => String(number) === params.pull_number);
      if (!pull) return NOT_FOUND;
      const offered = body.comments as FakeReviewComment[];
      if (!offered.every((comment) => liesInHunk(comment, pull.files[comment.path] ?? ''))) {
        return refused(422, 'Pull request review thread line must be part of the diff');
      }
      reviewComments.push(...offered);
      return { json: { id: 1 } };
    },
  };
  return { routes, written };
}

function refused(status: number, message: string): Reply {
  return { status, json: { message } };
}

function checkJson({ output: { annotations, ...text }, ...check }: FakeCheck) {
  const html_url = `https://github.com/${OWNER}/${REPO}/runs/${check.id}`;
  return { ...check, html_url, output: { ...text, annotations_count: annotations.length } };
}

function commentJson({ id, author, body }: FakeComment) {
  return { id, body, user: { login: author, type: author.endsWith('[bot]') ? 'Bot' : 'User' } };
}

function liesInHunk({ line, start_line = line }: FakeReviewComment, diff: string): boolean {
  return [...diff.matchAll(/^@@ -\S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
    ([, start, length = '1']) => start_line >= Number(start) && line < Number(start) + Number(length),
  );
}
