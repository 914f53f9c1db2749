import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { runsTests } from '../../model/purpose.js';
import { alreadyPublished } from '../common/builds.js';
import { WITHHELD_SECRETS, refusal } from '../common/credentials.js';
import { lastWord, stopsWith, survivable, verdictIfLast } from '../common/ending.js';
import { hostIn } from '../common/hosts.js';
import { remote } from '../common/remote.js';
import { lacksPermission } from '../common/scopes.js';
import { before, valueIn } from '../lines.js';
import { rule, weighed, type Hit, type Reader } from '../reader.js';

const IMAGE =
  /(?:source metadata for|manifest for|access denied for|failed to push|resolve reference|Unable to find image|pull image|docker pull|refers to repository) ["'[]?([\w.-][\w./:@-]*\w)/;

function imageNear(hit: Hit): string | undefined {
  const image = valueIn([hit.line, ...before(hit, 30)], IMAGE);
  return image?.replace(/^docker\.io\/(?:library\/)?/, '');
}

const registrySays = weighed((hit) =>
  /^ERROR: failed to (?:build|solve)/.test(hit.line.body) ? 'verdict' : verdictIfLast(hit, 10),
);

function readMissingImage(hit: Hit): Stated {
  const image = imageNear(hit);
  const name = image ? code(image) : 'the image';
  const [, repository, tag] = /^(?<repository>[^@]{1,300}):(?<tag>[\w.-]+)$/.exec(image ?? '') ?? [];
  const common: Pick<Stated, 'remedy' | 'subjects'> = {
    subjects: image ? [image] : [],
    remedy: image ? { kind: 'dependency', registry: 'docker', name: repository ?? image } : undefined,
  };
  if (/no match(?:ing manifest)? for/.test(hit.line.body)) {
    return {
      ...common,
      subtype: 'version_not_available',
      cause: `The registry has no build of ${name} for the platform that was asked for.`,
      fix: `Use a tag of ${name} that is published for that platform, or leave the platform out of the build.`,
    };
  }
  if (repository && tag && tag !== 'latest' && !hit.line.body.includes('access denied')) {
    return {
      ...common,
      subtype: 'version_not_available',
      cause: `The registry has no tag ${code(tag)} of the image ${code(repository)}.`,
      fix: `Use an existing tag of ${code(repository)}${repository.includes('/') ? `, or push ${code(tag)} before this job runs` : ''}.`,
    };
  }
  return {
    ...common,
    subtype: 'image_not_found',
    cause: `The registry does not have ${name}, or hides it from a client that is not logged in.`,
    fix: `Correct the name of ${name}. If it is private, log in first; if it is local, build it earlier in the same job.`,
  };
}

function readRefusal(hit: Hit): Stated | undefined {
  const { body } = hit.line;
  if (/pull access denied|rate limit|is not authorized to perform: |requires billing/.test(body)) return undefined;
  const image = imageNear(hit);
  const registry = hostIn(body) ?? image ?? hit.step.inputs.registry;
  if (/installation not allowed to|write_package/.test(body)) {
    return lacksPermission(hit, `the push${image ? ` of ${code(image)}` : ''}`, { scope: 'packages', access: 'write' });
  }
  const reason = (/(?:denied|unauthorized): (?!denied)(.+)/.exec(body) ?? /\b(40[13] [A-Z]\w+)/.exec(body))?.[1];
  const logsIn = [...hit.facts.actions.keys()].some((action) => action.includes('login'));
  return refusal(hit.step, {
    subtype: 'registry_auth',
    cause: `The container registry refused access${registry ? ` to ${code(registry)}` : ''}${reason ? `: ${sentence(reason)}` : '.'}`,
    fix: /expired|incorrect username/.test(body)
      ? 'Create a new access token for the registry, and store it in the secret that the login step reads.'
      : logsIn
        ? 'Check that the login step names this registry, that its credentials have this access, and that the namespace in the image’s name is that account’s.'
        : 'Run `docker login` or `docker/login-action` for that registry before this step, with credentials that have this access.',
  });
}

function versionIn({ line }: Hit): string | undefined {
  return /\bv?\d+\.\d+\.\d[\w.+-]{0,30}\b/.exec(line.body)?.[0];
}

export const registry: Reader = {
  name: 'registry',
  title: 'Container and package registries',
  rules: [
    registrySays(
      [
        'manifest unknown',
        'pull access denied',
        'no matching manifest for',
        'no match for platform in manifest',
        ': not found',
        ' not found: ',
      ],
      /manifest unknown|pull access denied|no match(?:ing manifest)? for|(?:source metadata for|resolve reference|manifest for) .{1,400} not found/,
      readMissingImage,
    ),
    registrySays(
      [
        'denied: ',
        'unauthorized: ',
        'no basic auth credentials',
        'insufficient_scope',
        'failed to authorize: ',
        'failed to push ',
        ': denied\n',
        ': unauthorized\n',
        'login attempt to',
        ': AuthenticationRequired',
      ],
      /^(?:denied|unauthorized): |: DENIED: denied|no basic auth credentials|access to the resource is denied|push access denied|(?:from daemon|from registry|failed to (?:push|authorize)|login attempt to)\b.{0,600}(?:denied|[Uu]nauthorized|403 Forbidden|insufficient_scope|AuthenticationRequired)/,
      readRefusal,
    ),
    registrySays('toomanyrequests', (hit) =>
      remote('throttled', hit, {
        ...(hit.line.body.includes('pull rate limit') && { service: 'Docker Hub', host: 'docker.io' }),
        what: imageNear(hit),
        registry: true,
      }),
    ),
    rule(
      [
        'Username and password required',
        '\nPassword required',
        '\nUsername required',
        'Cannot perform an interactive login',
        'Must provide --username with',
        'password is empty',
        'username is empty',
      ],
      ({ step }) => ({
        subtype: 'secret_unset',
        cause: `The login to ${step.inputs.registry ? code(step.inputs.registry) : 'the container registry'} got an empty user name or password.`,
        fix: 'Define the secrets that the login step passes as its user name and password, under the names that the workflow uses.',
        remedy: step.kind === 'action' ? { kind: 'input', name: 'password' } : undefined,
        factors: [WITHHELD_SECRETS],
      }),
    ),
    lastWord(/\bv?\d+\.\d+\.\d+\S{0,30} already exists/, (hit) =>
      /publish/i.test(hit.step.script.join(' ') || hit.step.title) ? alreadyPublished(versionIn(hit)) : undefined,
    ),
    survivable(
      [
        'cannot be overwritten because the',
        'already exists and cannot be modified',
        'does not allow updating assets',
        'version number must increase',
        '409 (Conflict',
        'filename has already been used',
      ],
      (hit) => (runsTests(hit.step) ? undefined : alreadyPublished(versionIn(hit))),
    ),
    stopsWith(
      'does not exist in the registry with id',
      'image_not_found',
      'ECR has no such repository',
      'Create the repository before the first push, or correct its name, account or region.',
    ),
  ],
};
