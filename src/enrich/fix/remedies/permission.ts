import { code } from '../../../base/prose.js';
import type { Edit } from '../edit.js';
import { patchOf, stepAt, type Plan, type RemedyOf } from '../plan.js';
import type { Scene } from '../scene.js';
import type { Site } from '../workflow/site.js';
import { addBlock, appendEntry, child, children, replaceScalar, textOf, type Entry } from '../yaml.js';

type Access = readonly [scope: string, level: string];

const SCOPES = new Set([
  'actions',
  'attestations',
  'checks',
  'contents',
  'deployments',
  'discussions',
  'id-token',
  'issues',
  'models',
  'packages',
  'pages',
  'pull-requests',
  'security-events',
  'statuses',
]);

/** Grants the token one more scope, to the failed job alone. */
export function fixPermission(scene: Scene, { scope, access }: RemedyOf<'permission'>): Plan | undefined {
  const { site } = scene;
  if (!site || !SCOPES.has(scope)) return undefined;
  const { workflow, job } = site;
  const block = child(job, 'permissions') ?? child(workflow.root, 'permissions');
  const granted = child(block, scope);
  const grant = code(`${scope}: ${access}`);

  if ([access, 'write'].includes(textOf(granted)) || [`${access}-all`, 'write-all'].includes(textOf(block))) {
    return {
      steps: [],
      summary: `The workflow already grants ${grant}, so the limit lies elsewhere. A run for a fork's pull request gets a read-only token, and a repository's or organisation's settings can refuse a request too.`,
    };
  }
  if (scope !== 'id-token' && usesAppToken(site)) {
    return {
      steps: [],
      summary: `The step uses a token that an earlier step made, which \`permissions:\` does not govern. Give ${grant} to that token's GitHub App.`,
    };
  }
  const edit = grantEdit(scene, site, scope, access);
  const offset = (granted ?? block ?? job).offset;
  if (!edit) return { steps: [stepAt(workflow, offset)] };
  const change = `Grant ${grant} to the job ${code(job.key)}`;
  return {
    steps: [stepAt(workflow, edit.start, `${change}.`, edit.start === edit.end ? 'add' : 'update')],
    summary: `${change} in ${code(workflow.path)}${site.called ? ', and to the job that calls this workflow' : ''}.`,
    factors: block ? undefined : ['The workflow sets no `permissions:`, so the token has only the default access.'],
    patch: patchOf(workflow, edit, 'rule'),
  };
}

function usesAppToken({ step }: Site): boolean {
  const settings = [child(step, 'with'), child(step, 'env')].flatMap(children);
  const tokens = settings.filter(({ key }) => /^(?:(?:github|gh|repo)[-_])?token$/i.test(key));
  return tokens.some((token) => /steps\.[\w-]+\.outputs\.token/.test(textOf(token)));
}

function grantEdit(scene: Scene, { workflow, job }: Site, scope: string, access: string): Edit | undefined {
  const inherited = child(workflow.root, 'permissions');
  const isOnlyJob = children(child(workflow.root, 'jobs')).length === 1;
  const own = child(job, 'permissions') ?? (isOnlyJob ? inherited : undefined);
  const withScope = (kept: readonly Access[]) =>
    [...new Map([...kept, [scope, access]])].map(([name, level]) => `${name}: ${level}`);
  const accessIn = (block: Entry) => children(block).map((entry): Access => [entry.key, textOf(entry)]);
  // `read-all` cannot be combined with another scope.
  if (job.shared || textOf(own ?? inherited) !== '') return undefined;
  // An edit to an anchor would grant the scope to other jobs too, so this job gets a copy in place of its alias.
  if (own?.alias) return { ...own.alias, text: `{ ${withScope(accessIn(own)).join(', ')} }` };
  if (own?.shared) return undefined;
  if (own) {
    const granted = child(own, scope);
    if (!granted) return appendEntry(workflow, own, scope, access);
    return granted.shared ? undefined : replaceScalar(granted, access);
  }
  // A job's block replaces what the job had, so it repeats that.
  const lines = withScope(inherited ? accessIn(inherited) : defaultAccess(scene));
  return addBlock(workflow, job, { key: 'permissions', lines, before: child(job, 'steps') });
}

/** What GitHub's restricted default grants. The log may only say whether packages were part of it. */
function defaultAccess(scene: Scene): Access[] {
  return ['contents', ...(scene.source?.log.facts.permissions.has('packages') ? ['packages'] : [])].map((scope) => [
    scope,
    'read',
  ]);
}
