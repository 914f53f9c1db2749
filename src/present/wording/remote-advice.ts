import { code, listOf } from '../../base/prose.js';
import type { Candidate } from '../../model/candidate.js';
import type { RemoteFact } from '../../model/facts/remote.js';
import { isLocal, isPrivate, needsNoLogin } from '../../model/hosts.js';
import type { Words } from '../../model/words.js';

type Advice = Omit<Words, 'cause'>;

/** What to do about a failed request. `server` is how the cause names its other end. */
export function remoteAdvice(fact: RemoteFact, failure: Candidate, server: string): Advice {
  if (failure.subtype === 'rate_limit') return { fix: stayUnderLimit(fact, failure, server) };
  if (failure.transient) return { fix: `Re-run the job. ${precaution(fact, failure, server)}` };
  return fact.fault === 'status' || fact.fault === 'unavailable'
    ? forAnswer(fact, failure, server)
    : forConnection(fact, failure, server);
}

function stayUnderLimit({ host, registry }: RemoteFact, { seen: { step } }: Candidate, server: string): string {
  const rerun = 'Re-run the job once the limit resets.';
  if (registry)
    return `${rerun} Cache the downloads${needsNoLogin(host ?? '') ? '' : `, or log in to ${server} first`}, to stay under it.`;
  if (host !== 'api.github.com') return `${rerun} Authenticate to ${server}, or cache its answers, to stay under it.`;
  const hasToken = Object.entries({ ...step.env, ...step.inputs }).some(
    ([name, value]) => /token/i.test(name) && value,
  );
  return hasToken
    ? `${rerun} Make fewer calls, or pause between them: all of the repository's jobs share one allowance.`
    : `${rerun} Pass the step \`\${{ github.token }}\`, as its token input or as \`GITHUB_TOKEN\`: without one it shares the small allowance of the runner's address.`;
}

function precaution(
  { host = '', service = '', registry, upload }: RemoteFact,
  { test }: Candidate,
  server: string,
): string {
  if (test)
    return `To keep the test from depending on ${server}, give it a local copy or a stand-in of what it fetches.`;
  if (/(?:^|\.)(?:github(?:usercontent)?\.com|ghcr\.io)$/.test(host) || service.startsWith('GitHub')) {
    return 'If it fails again, see githubstatus.com for an open incident.';
  }
  if (service === 'AWS') return 'If it keeps happening, raise `AWS_MAX_ATTEMPTS`.';
  return registry && !upload
    ? `If ${server} keeps failing, cache the downloads or use a mirror.`
    : 'If it keeps happening, retry the request with a delay.';
}

function forConnection(
  { fault, host, expired }: RemoteFact,
  { test, seen: { facts } }: Candidate,
  server: string,
): Advice {
  const local = host !== undefined && isLocal(host);
  if (fault === 'certificate') {
    return {
      fix: expired
        ? `Renew the certificate of ${server}. If it is valid elsewhere, update the job's \`ca-certificates\`.`
        : `Have ${server} send a full chain for that name, or add its certificate authority to the job's trust store.`,
    };
  }
  if (fault === 'handshake') {
    return {
      next: `Check that ${server} speaks TLS on that port, and update the client if it lacks TLS 1.2 or later.`,
    };
  }
  if (host?.split('.').includes('undefined')) {
    return { fix: `Set the variable that ${server} is built from: \`undefined\` stands where its value belongs.` };
  }
  if (host && !local && isPrivate(host) && facts.image) {
    return {
      fix: `A hosted runner cannot reach the private address ${server}. Join its network first, as by VPN, or use a self-hosted runner inside it.`,
    };
  }
  if (fault === 'dns') {
    return {
      fix: local
        ? `A service's name such as ${server} resolves only inside a container on its network. ${facts.container ? 'Declare it under `services:` by that name.' : 'From the runner itself, use `localhost` and a published port.'}`
        : `Check the spelling of ${host ? server : 'the host name'}, and that it is in public DNS: a private name needs a runner inside that network.`,
    };
  }
  if (!host && fault === 'timeout') {
    return {
      next: 'Retry the request with a longer time limit. If it fails every time, check that the server is up, and that its firewall admits the runner.',
    };
  }
  // A private address that a test calls is one of its own pods or containers.
  if (test && (!host || isPrivate(host)))
    return { next: 'Print the log of the server that the test calls, to see why it did not answer.' };
  if (!host && fault === 'reset')
    return {
      next: 'Re-run the job. If the connection is cut again, find which address the step calls, and retry there.',
    };
  if (!host)
    return {
      next: 'Find which address the step calls, and check that it is up and that its firewall admits the runner.',
    };
  if (!local)
    return {
      next: `Check that ${server} is up, that its DNS record and port are right, and that its firewall admits the runner.`,
    };
  if (fault !== 'refused')
    return { next: `Read the log of the service on ${server}: it took the connection, and then hung or died.` };
  const services = [...(facts.services?.keys() ?? [])].map((name) => code(name));
  if (services.length > 0 && !facts.container) {
    return {
      fix: `If ${server} stands for ${listOf(services)} under \`services:\`, publish that port with \`ports:\`, and add a \`--health-cmd\` so that the job waits for it. Otherwise start the server before this step.`,
    };
  }
  return {
    fix:
      facts.container && /^(?:localhost|127\.)/.test(host)
        ? `The job runs in a container, where ${server} is that container itself. Reach a service by its name under \`services:\`, or start it in the job and wait until it is ready.`
        : `Start the service on ${server} before this step, wait until it is ready, and check that the port is the one it publishes.`,
  };
}

function forAnswer(
  { status, url, what, upload, emptySecret = '' }: RemoteFact,
  { subtype }: Candidate,
  server: string,
): Advice {
  switch (subtype) {
    case 'secret_unset':
      return {
        fix: `Define the secret behind ${code(emptySecret)} in the settings of the repository or of the job's environment, under the name that the workflow uses.`,
        factors: ['Runs started by a fork or by Dependabot do not get the repository’s secrets.'],
      };
    case 'registry_auth':
      return {
        fix: `Give the step a valid token for ${server} that may ${upload ? 'publish' : 'read'} ${what ? code(what) : 'the package'}. Pull requests from forks get no secrets.`,
      };
    case 'bad_credentials':
      return {
        fix:
          status === 401
            ? `Renew the token or password that the step sends to ${server}, and check that it is passed to the step.`
            : `Give the step's credentials access to ${url ? code(url, 200) : server}. If it needs none, the server may be blocking CI addresses.`,
      };
    case 'download_failed':
      return {
        fix: 'Update the action, since its download address may have been retired, and pass it a `token` if it takes one.',
      };
    case 'billing':
      return { fix: `Settle the bill or raise the plan at ${server}.` };
    case 'version_not_available':
    case 'artifact_not_found':
      return {
        fix: `Point the URL at ${subtype === 'artifact_not_found' ? 'an address' : 'a released version'} that ${server} serves. A private file also gets this answer without credentials.`,
      };
    case 'api_error':
      return {
        next: `Print the body of the answer from ${server}: it says what is wrong with the request's URL, headers or body.`,
      };
    default:
      return { next: `Look in the log of ${server} for the error behind ${status ? `the ${status}` : 'it'}.` };
  }
}
