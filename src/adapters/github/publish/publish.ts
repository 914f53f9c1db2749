import type { Subject } from '../../../model/run.js';
import { toProblem, type Problem, type Warn } from '../../../schema/problem.js';
import type { GitHubClient } from '../client.js';
import { publishCheck, type CheckOutcome } from './check-run.js';
import { publishComment } from './comment.js';
import type { Publication } from './subject.js';
import { publishSuggestions } from './suggestions.js';

export interface Channels {
  checkRun: boolean;
  comment: boolean;
  suggestions: boolean;
}

/** Writes the report wherever it is wanted. It never throws: a channel that fails is a warning, and stops no other. */
export async function publish(
  client: GitHubClient,
  publication: Publication,
  channels: Channels,
  warn: Warn,
): Promise<CheckOutcome> {
  const { run } = publication;
  const { pullRequest: pull } = run;
  const report: Warn = (cause) => {
    warn(publishFailed(cause, run));
  };
  const attempt = <T>(work: Promise<T>) =>
    work.catch((error: unknown) => {
      report(toProblem(error));
      return undefined;
    });

  const check = channels.checkRun ? await attempt(publishCheck(client, publication, report)) : undefined;
  if (pull && channels.comment) await attempt(publishComment(client, publication, pull.number));
  // A patch's line numbers hold only for the commit that was analysed.
  if (pull && channels.suggestions && !pull.queued && pull.headSha === run.headSha) {
    await attempt(publishSuggestions(client, publication, pull.number));
  }
  return check ?? { needsAnnotations: true };
}

function publishFailed(cause: Problem, { fromFork }: Subject): Problem {
  const forkNote = " A fork's own run can never write: run Faultline from a `workflow_run` workflow for those.";
  const isForkRefusal = fromFork && cause.code === 'permission_denied';
  return { ...cause, code: 'publish_failed', hint: isForkRefusal ? cause.hint + forkNote : cause.hint };
}
