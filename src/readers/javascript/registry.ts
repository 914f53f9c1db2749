// What a registry's answer, or the lack of one, means.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { capture } from '../lines.js';
import { packageOf } from './modules.js';
import { noSuchPackage, noSuchVersion } from './packages.js';

const LOCAL = /^(?:localhost|127\.|0\.0\.0\.0|\[?::1)/;

/** The meaning of an HTTP status. `request` is text that holds the URL, and the method where the tool prints it. */
export function registryAnswer(status: string, request: string): Stated | undefined {
  const host = hostOf(request);
  const registry = host ? code(host) : 'The registry';
  const [path = ''] = capture(/:\/\/[^\s/]+\/([^\s"]+)/, request) ?? [];
  const decoded = path.replace(/%2f/gi, '/').replace(/:$/, '');
  const [location = '', tarball] = decoded.split('/-/');
  const name = packageOf(/@[^/]{1,214}\/[^/]{1,214}$|[^/]{1,214}$/.exec(location)?.[0] ?? '');

  if (status === '429' || status.startsWith('5')) {
    return {
      subtype: status === '429' ? 'rate_limit' : 'server_error',
      strength: 'verdict',
      cause: `${registry} answered a package request with HTTP ${status}.`,
      fix: `Re-run the job. Caching the package manager's store makes it depend less on ${host ? registry : 'the registry'}.`,
      transient: !LOCAL.test(host),
    };
  }
  if (!['401', '403', '404'].includes(status)) return undefined;
  if (request.includes('PUT ')) return publishRefused(name);
  if (status === '404') {
    // Release scripts ask whether a version exists, and expect this answer. It names no URL.
    if (!name) return undefined;
    const [version] = capture(/-(\d+\.\d+\.\d[\w.-]{0,60})\.tgz/, tarball) ?? [];
    return version ? noSuchVersion(name, version) : noSuchPackage(name);
  }
  return {
    subtype: 'registry_auth',
    strength: 'verdict',
    cause: `${registry} refused the job's credentials${name && ` for ${code(name)}`} (HTTP ${status}).`,
    fix: "Give the step a valid token that can read the package, as `NODE_AUTH_TOKEN` with `actions/setup-node`'s `registry-url`. GitHub Packages also needs `packages: read`.",
    remedy: host === 'npm.pkg.github.com' ? { kind: 'permission', scope: 'packages', access: 'read' } : undefined,
  };
}

export function publishRefused(name: string): Stated {
  return {
    subtype: 'registry_auth',
    strength: 'verdict',
    cause: `The registry refused to publish ${code(name)}: the token is missing, expired or not allowed to write this package.`,
    fix: `Set \`NODE_AUTH_TOKEN\` to a current token that may publish ${code(name)}, or set up trusted publishing with \`id-token: write\`.`,
  };
}

export function notLoggedIn(): Stated {
  return {
    subtype: 'registry_auth',
    strength: 'verdict',
    cause: 'The command needs a login to the package registry, and the job has none.',
    fix: 'Give `actions/setup-node` a `registry-url`, and pass the token to this step as `NODE_AUTH_TOKEN`.',
    remedy: { kind: 'variable', name: 'NODE_AUTH_TOKEN', secret: true },
  };
}

/** The meaning of a message that holds a socket's or a certificate's error code. */
export function registryUnreachable(message: string): Stated | undefined {
  const host = hostOf(message);
  const registry = host ? code(host) : 'the registry';
  if (/CERT|certificate|UNABLE_TO_VERIFY/.test(message)) {
    return {
      subtype: 'tls',
      strength: 'verdict',
      cause: `The TLS certificate of ${registry} could not be verified.`,
      fix: `Renew the certificate of ${registry}, or name its authority's certificate in \`NODE_EXTRA_CA_CERTS\`.`,
    };
  }
  const [reason] =
    capture(/(ENOTFOUND|EAI_AGAIN|ECONN[A-Z]+|E[A-Z_]{0,12}TIME[A-Z]?OUT|ENETUNREACH|socket hang up)/, message) ?? [];
  if (reason === undefined) return undefined;
  const transient = !LOCAL.test(host) && reason !== 'ENOTFOUND' && reason !== 'ECONNREFUSED';
  const broken = reason.includes('TIME') ? 'timeout' : 'connection';
  return {
    subtype: /ENOTFOUND|EAI_AGAIN/.test(reason) ? 'dns' : broken,
    strength: 'verdict',
    cause: `A package request to ${registry} failed with ${code(reason)}.`,
    fix: transient
      ? `Re-run the job. Caching the package manager's store makes it depend less on ${registry}.`
      : `Make sure that the runner can reach ${registry}, or correct the registry's address in \`.npmrc\` and the lockfile.`,
    transient,
  };
}

function hostOf(text: string): string {
  const [host = ''] =
    capture(/https?:\/\/(?:[^\s/@]+@)?([\w.-]+)/, text) ??
    capture(/(?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED) ([\w.-]+)/, text) ??
    [];
  return host;
}
