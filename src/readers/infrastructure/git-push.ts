// Why a remote turned a push down.
import { code, sentence } from '../../base/prose.js';
import type { Finding, Stated } from '../../model/finding.js';
import { remoteFault } from '../common/remote.js';
import { after, before, findAll, findFirst } from '../lines.js';
import type { Hit } from '../reader.js';

export function readRejectedPush(hit: Hit): Finding | undefined {
  const [ref, reason] = hit.captures;
  const said = findAll(before(hit, 25), /^remote: (?:error: |- | ?! +(?=\w)|(?=Your push was))(.+)/).reverse();
  const evidence = [
    ...said.map(({ line }) => line),
    hit.line,
    findFirst(after(hit, 3), /^error: failed to push/)?.line,
  ];
  const why = sentence(said.at(-1)?.captures[0] ?? reason);
  if (reason.includes('refusing to allow')) {
    return {
      subtype: 'token_scope',
      cause: `The push to ${code(ref)} changes a workflow file, which this token may not do.`,
      fix: 'Check out with a GitHub App or personal token that has the `workflows` permission: `GITHUB_TOKEN` cannot be given it.',
    };
  }
  if (reason.includes('`workflows` scope may be required')) {
    return {
      subtype: 'token_scope',
      strength: 'clue',
      cause: `GitHub ran out of time checking whether the push to ${code(ref)} changes a workflow file, which this token may not do.`,
      fix: 'Push with a token that has the `workflows` permission, which skips the check, or create the ref through the API.',
    };
  }
  if (said.some(({ line }) => line.body.includes('PUSH PROTECTION'))) {
    return {
      subtype: 'security_audit',
      cause: `GitHub refused the push to ${code(ref)}, because a commit holds what looks like a secret.`,
      fix: 'Keep the secret out of the files that the job commits, and revoke it if it is real.',
      evidence,
    };
  }
  if (/protected branch|rule violations/.test(reason)) {
    return {
      subtype: 'protected_branch',
      cause: `The repository's rules refused the push to ${code(ref)}: ${why}`,
      fix: `Push to another branch and open a pull request, or push as an app that the rules for ${code(ref)} admit.`,
      evidence,
    };
  }
  const answer = reason === 'Internal Server Error' ? [`remote: ${reason}`] : before(hit, 4).map(({ body }) => body);
  const outage = remoteFault(answer.join('\n'), hit);
  if (outage?.temporary) return { ...outage, evidence };
  if (/fetch first|non-fast-forward|stale info|cannot lock ref|failed to update ref|incorrect old value/.test(reason)) {
    return { ...overtaken(ref, reason, hit), evidence };
  }
  return {
    subtype: 'git_error',
    cause: `The update of ${code(ref)} was rejected: ${why}`,
    fix: /exist/.test(reason) ? `Raise the version, so that the tag is not ${code(ref)} again.` : undefined,
    evidence,
  };
}

/** A re-run checks out the same commit, so it wins a lost race only if the job starts from the branch's latest. */
function overtaken(ref: string, reason: string, hit: Hit): Stated {
  const { step, facts } = hit;
  const commands = [...step.script, ...before(hit, 200).map(({ body }) => (body.startsWith('[command]') ? body : ''))];
  const startsAfresh =
    commands.some((text) => /\bgit (?:pull|rebase|clone)\b/.test(text)) ||
    (ref === facts.branch ? facts.followsBranch === true : ref === 'gh-pages' && step.kind === 'action');
  const collided = [reason, ...before(hit, 3).map(({ body }) => body)].some((text) =>
    /but expected|incorrect old value/.test(text),
  );
  const transient = collided ? startsAfresh || ref !== facts.branch : startsAfresh && reason === 'fetch first';
  const queue = `put the jobs that push to ${code(ref)} in one \`concurrency\` group`;
  return {
    subtype: 'git_error',
    subjects: [ref],
    cause:
      transient || collided
        ? `The push to ${code(ref)} was rejected, because another push got there first (${code(reason, 60)}).`
        : `The push to ${code(ref)} was rejected, because the remote has commits that the job's checkout lacks (${code(reason, 60)}).`,
    fix: transient
      ? `Re-run the job. To prevent it, retry \`git pull --rebase\` and the push in a loop, or ${queue}.`
      : `Run \`git pull --rebase\` just before pushing, and ${queue}.`,
    transient,
  };
}
