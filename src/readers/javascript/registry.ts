// What an npm registry's answer means.
import { code } from '../../base/prose.js';
import type { Finding, Stated, Surroundings } from '../../model/finding.js';
import type { Manager } from '../../model/managers.js';
import { noPackage, noVersion } from '../common/dependencies.js';
import { hostIn } from '../common/hosts.js';
import { remote } from '../common/remote.js';
import { capture } from '../lines.js';

/** `request` is text that holds the URL, and the method where the tool prints it. */
export function registryAnswer(
  manager: Manager,
  status: number,
  request: string,
  seen: Surroundings,
): Finding | undefined {
  const [path = ''] = capture(/:\/\/[^\s/]+\/([^\s"]+)/, request) ?? [];
  const [location = '', tarball] = path.replace(/%2f/gi, '/').replace(/:$/, '').split('/-/');
  const name = /@[^/]{1,214}\/[^/]{1,214}$|[^/]{1,214}$/.exec(location)?.[0] ?? '';

  if (status === 429 || status >= 500)
    return remote(status, seen, { registry: true, what: name || undefined }, request);
  if (![401, 403, 404].includes(status)) return undefined;
  if (request.includes('PUT ')) return publishRefused(name, status);
  if (status === 404) {
    // Release scripts ask whether a version exists, and expect this answer. It names no URL.
    if (!name) return undefined;
    const [version] = capture(/-(\d+\.\d+\.\d[\w.-]{0,60})\.tgz/, tarball) ?? [];
    return version ? noVersion(manager, name, version, { available: [] }) : noPackage(manager, name);
  }
  const host = hostIn(request);
  const isGitHub = host === 'npm.pkg.github.com';
  return {
    subtype: 'registry_auth',
    cause: `${host ? code(host) : 'The registry'} refused the job's credentials${name && ` for ${code(name)}`} (HTTP ${status}).`,
    fix: `Give the step a valid token that can read the package, as \`NODE_AUTH_TOKEN\` with \`actions/setup-node\`'s \`registry-url\`.${isGitHub ? ' GitHub Packages also needs `packages: read`.' : ''}`,
    remedy: isGitHub ? { kind: 'permission', scope: 'packages', access: 'read' } : undefined,
  };
}

export function publishRefused(name: string, status?: number): Stated {
  return {
    subtype: 'registry_auth',
    cause: `The registry refused to publish ${code(name)}${status ? ` (HTTP ${status})` : ''}: the token is missing, expired or not allowed to write this package.`,
    fix: `Set \`NODE_AUTH_TOKEN\` to a current token that may publish ${code(name)}, or set up trusted publishing with \`id-token: write\`.`,
    subjects: [name],
  };
}

export function noRegistryLogin(): Stated {
  return {
    subtype: 'registry_auth',
    cause: 'The command needs a login to the package registry, and the job has none.',
    fix: 'Give `actions/setup-node` a `registry-url`, and pass the token to this step as `NODE_AUTH_TOKEN`.',
    remedy: { kind: 'variable', name: 'NODE_AUTH_TOKEN', secret: true },
  };
}
