// Rules about a pull request rather than its code. Many are home-made scripts, so these go by common wording.
import { sentence } from '../../base/prose.js';
import { after, nonBlank } from '../lines.js';
import { rule, type Reader, type Rule } from '../reader.js';

const COMPLAINT =
  /\b(?:not|no|missing|must|invalid|requires?|required|please|lacks?|needs?|should|fail(?:ed|s)?|without|unknown|incomplete|unchecked)\b|n't\b|❌/i;
/** Source code, traced commands and warnings use the same words without failing anything. */
const NOT_A_MESSAGE = /^\s*(?:\+|echo |#|\/\/|warn|npm warn|\[warn|✅|✓|✔)/i;

function policy(cue: readonly string[], pattern: RegExp, subject: string, fix: string): Rule {
  return rule(cue, pattern, (hit) => {
    const { body, level } = hit.line;
    if (level === 'warning' || !COMPLAINT.test(body) || NOT_A_MESSAGE.test(body)) return undefined;
    const last = hit.lines.length - hit.index <= 25;
    if (level !== 'error' && !last) return undefined;
    return {
      subtype: 'policy_check',
      strength: level === 'error' ? 'verdict' : 'clue',
      cause: `The check of ${subject} failed: ${sentence(body)}`,
      fix,
      evidence: [hit.line, ...nonBlank(after(hit, 4, /^Process completed/)).slice(0, 2)],
    };
  });
}

export const pullRequestPolicy: Reader = {
  name: 'policy',
  title: 'Title, label, changelog, sign-off and licence checks',
  rules: [
    policy(
      ['title', 'Title'],
      /\b(?:PR|pull request)(?:'s)? title/i,
      "the pull request's title",
      "Edit the pull request's title to the required form, such as `fix: handle empty input` for Conventional Commits.",
    ),
    policy(
      ['PR description', 'PR body', 'request description', 'request body is', 'linked issue'],
      /\b(?:PR|pull request) (?:description|body)|linked issue/i,
      "the pull request's description",
      "Edit the pull request's description to include what the check asks for.",
    ),
    policy(
      ['ranch name', 'ranch Name', 'match regex'],
      /\bbranch names?\b.{0,80}(?:must|should|invalid|match|follow|convention|allowed)|invalid branch name|^Branch .{1,200} match regex/i,
      "the branch's name",
      'Rename the branch to the required form, and open the pull request from that.',
    ),
    policy(
      ['approval', 'task list', 'checklist'],
      /\b(?:PR|pull request)\b.{0,60}\b(?:approvals?|checklist)\b|(?:incomplete|unchecked) (?:task|checklist)/i,
      "the pull request's reviews and tasks",
      'Get the approvals or complete the tasks that the check asks for, then run it again.',
    ),
    policy(
      ['label', 'Label'],
      /^Label error\.|\b(?:PRs?|pull requests?)\b.{0,80}\blabels?\b|\b(?:required|following|missing) labels?\b|\blabels?\b.{0,60}\b(?:PR|pull request)\b/i,
      "the pull request's labels",
      'Add the label that the check asks for, or remove the one that blocks it, or ask a maintainer to.',
    ),
    policy(
      [
        'changelog',
        'Changelog',
        'CHANGELOG',
        'changeset',
        'newsfragment',
        'news fragment',
        'news entry',
        'release note',
        'change file',
      ],
      /\b(?:no|missing|add an?|update the|without an?) (?:new |update to )?(?:changelog|changesets?|news ?fragments?|news entry|release notes?|change files?)\b|\bchangelog(?:\.md)? (?:entry |file )?(?:is |was |has )?(?:not|missing|required|must)/i,
      'the changelog',
      'Add a changelog entry that describes this change, in the form that the project uses.',
    ),
    policy(
      ['Signed-off-by', 'sign-off', 'signed off', 'signoff', 'DCO '],
      /sign(?:ed)?[- ]?off|\bDCO\b/i,
      'the sign-off on each commit',
      'Sign off the commits with `git rebase --signoff` on the base branch, and push them again.',
    ),
    policy(
      [' CLA\n', ' CLA ', ' CLA.', 'Contributor License Agreement'],
      /\bsign/i,
      'the contributor licence agreement',
      'Have every author of the commits sign the agreement, then run the check again.',
    ),
    rule('have to sign the CLA', () => ({
      subtype: 'policy_check',
      cause: "An author of the pull request's commits has not signed the contributor licence agreement.",
      fix: 'Have every author sign it as the bot describes on the pull request, then comment `recheck`.',
    })),
    policy(
      [
        'license header',
        'licence header',
        'License header',
        'copyright header',
        'copyright notice',
        'REUSE Specification',
      ],
      /header|notice|not compliant/,
      'licence headers',
      "Add the project's licence header to each file that the check lists.",
    ),
  ],
};
