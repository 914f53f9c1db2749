// Which permission a refused request needed.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, before, valueIn } from '../lines.js';
import type { Hit } from '../reader.js';

export interface Permission {
  scope: string;
  access: 'read' | 'write';
}

/** By words in an API path, a documentation link, a GraphQL field, a `gh` command or an action's name. First wins. */
const SCOPES: readonly [RegExp, string][] = [
  [/code-scanning|codeql|sarif/i, 'security-events'],
  [/attest/i, 'attestations'],
  [/check-runs|check-suites|\bchecks\b|test-report|junit-report|test-result|clippy-check|audit-check/i, 'checks'],
  [/\bstatuses\b|CommitStatus|commit-status/i, 'statuses'],
  [/\bpages\/|\/pages\b|deploy-pages|configure-pages/i, 'pages'],
  [/deployment/i, 'deployments'],
  [/\/packages\b|package-versions/i, 'packages'],
  [/repository-dispatch|repos\/[^/]+\/[^/]+\/dispatches|\/merges?\b|mergePullRequest|gh pr merge/i, 'contents'],
  [
    /\/actions\/(?:runs|workflows|caches|artifacts|jobs)|rest\/actions|gh (?:workflow|run|cache) |workflow-dispatch/i,
    'actions',
  ],
  [/\bpulls\b|pull-?request|gh pr |labeler|\bpr-|reviewdog|auto-assign/i, 'pull-requests'],
  [/\bissues?\b|[a-z]Issue|addComment|addLabels|\bstale\b|gh label /, 'issues'],
  [/discussion/i, 'discussions'],
  [/release|\/git\/|\/contents\b|\bcommits?\b|dependency-(?:graph|submission)|\btags?\b|changesets/i, 'contents'],
];

function scopeIn(text: string): string | undefined {
  return SCOPES.find(([pattern]) => pattern.test(text))?.[1];
}

/** The permission that the refusal at the hit asks for, from the most exact source that the log offers. */
export function neededPermission(hit: Hit): Permission | undefined {
  const { line, step } = hit;
  const around = [...after(hit, 80), ...before(hit, 80)];
  const onPullRequest = /pull_request|\bPR\b|gh pr |context\.issue/.test(
    [...step.script, step.inputs.script].join('\n'),
  );

  const header = valueIn(around, /x-accepted-github-permissions['"]?: ['"]([^'"]+)/) ?? '';
  const accepted = [...header.replaceAll('_', '-').matchAll(/(?<scope>[a-z-]{1,40})=(?<access>read|write)/g)].map(
    ([, scope = '', access]): Permission => ({ scope, access: access === 'read' ? 'read' : 'write' }),
  );
  if (accepted[0]) return accepted.find(({ scope }) => onPullRequest && scope === 'pull-requests') ?? accepted[0];

  const request = valueIn(
    around,
    /(?:api\.github\.com\/repos\/[^/]+\/[^/]+\/|docs\.github\.com\/(?:en\/)?(?=rest))([^\s'"]+)/,
  );
  const message = line.body.replace(/\/repos\/[^/]+\/[^/]+(?!\/dispatches)\//, '/');
  const calls = step.script.filter((text) => /\bgh |api\.github/.test(text)).join('\n');
  const sources = [
    message,
    request && `/${request}`,
    calls,
    step.inputs.script,
    step.kind === 'action' ? step.title : '',
  ];
  const [scope] = sources.flatMap((text) => scopeIn(text ?? '') ?? []);
  if (!scope) return undefined;
  // A pull request's comments and labels go through the issues API, but need the pull-requests scope.
  const reads = /#(?:list|get)-/.test(`${message} ${request ?? ''}`);
  return { scope: scope === 'issues' && onPullRequest ? 'pull-requests' : scope, access: reads ? 'read' : 'write' };
}

/** `request` completes "GitHub refused …". */
export function lacksPermission({ facts, line }: Hit, request: string, { scope, access }: Permission): Stated {
  const entry = code(`${scope}: ${access}`);
  const answer = /Resource not accessible by integration|\b403\b/.exec(line.body)?.[0];
  const refused = answer ? `${request} (${code(answer)})` : request;
  const granted = facts.permissions.get(scope);
  if (granted === 'write' || granted === access) {
    return {
      subtype: 'token_scope',
      cause: `GitHub refused ${refused}, although \`GITHUB_TOKEN\` has ${entry}. The step uses another token, or reaches something that this one never covers.`,
      fix: `For another repository or a protected resource, pass a GitHub App or personal token with ${entry} there.`,
    };
  }
  return {
    subtype: 'token_scope',
    subjects: [scope],
    cause: `GitHub refused ${refused}: it needs ${entry}, ${granted ? `and \`GITHUB_TOKEN\` has only ${code(granted)}` : 'which `GITHUB_TOKEN` lacks'}.`,
    fix: `Add ${entry} to the job's \`permissions:\`.`,
    remedy: { kind: 'permission', scope, access },
    factors:
      access === 'write'
        ? ['A pull request from a fork gets a read-only token, whatever `permissions:` says.']
        : undefined,
  };
}
