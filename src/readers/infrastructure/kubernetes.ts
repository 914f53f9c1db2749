import { code, sentence } from '../../base/prose.js';
import { missingPath } from '../common/commands.js';
import { refusal } from '../common/credentials.js';
import { survivable } from '../common/ending.js';
import { clue, rule, type Reader } from '../reader.js';

export const kubernetes: Reader = {
  name: 'kubernetes',
  title: 'kubectl',
  rules: [
    survivable(
      [
        'server localhost:8080 was refused',
        'no configuration has been provided',
        'unreachable: Get "http://localhost:8080',
        'openapi: Get "http://localhost:8080',
      ],
      () => ({
        subtype: 'variable_unset',
        cause: 'The step has no kubeconfig, so the client fell back to `localhost:8080`, where no cluster is.',
        fix: 'Write the cluster’s kubeconfig before this step and point `KUBECONFIG` at it. If it comes from a secret, check that the secret is set.',
      }),
    ),
    survivable(['You must be logged in to the server', 'asked for the client to provide credentials'], (hit) =>
      refusal(hit.step, {
        subtype: 'bad_credentials',
        cause: 'The cluster rejected the credentials in the kubeconfig.',
        fix: 'Renew the token or certificate, and check that the job’s identity is known to the cluster.',
      }),
    ),
    survivable(
      /is forbidden: User "(?<user>[^"]+)" cannot (?<verb>\w+) resource "(?<resource>[^"]+)"/,
      (_, user, verb, resource) => ({
        subtype: 'token_scope',
        cause: `The cluster does not let ${code(user)} ${verb} ${code(resource)}.`,
        fix: `Bind ${code(user)} to a role that allows ${code(verb)} on ${code(resource)}.`,
      }),
    ),
    rule(/error: the path "([^"]+)" does not exist/, (_, path) => missingPath('kubectl', path)),
    rule(
      [
        'error validating data: ',
        'no matches for kind',
        'error converting YAML to JSON',
        '" is invalid: ',
        'strict decoding error',
      ],
      /^(?:error: |Error from server|The \w+ ")/,
      ({ line }) => {
        const path = /(?:validating|creating|parsing|from) "?([\w./-]+\.ya?ml)/.exec(line.body)?.[1];
        if (line.body.includes('openapi: Get')) return undefined;
        return {
          subtype: 'build_config',
          cause: `Kubernetes rejected ${path ? code(path) : 'a manifest'}: ${sentence(line.body.replace(/^error: /, ''))}`,
          fix: 'Correct that field or `apiVersion` for the cluster’s version, and install custom resource definitions before what uses them.',
          places: path ? [{ path }] : [],
        };
      },
    ),
    survivable(/Error from server \(NotFound\): (.+)/, (_, message) => ({
      subtype: 'api_error',
      cause: `The cluster lacks something that the command names: ${sentence(message)}`,
      fix: 'Create it first, or correct its name and the `--namespace`.',
    })),
    clue(
      ['exceeded its progress deadline', 'error: timed out waiting for the condition'],
      /deployment "(?<deployment>[^"]+)"|condition(?: on (?<resource>\S+))?/,
      ({ captures }) => ({
        subtype: 'job_timeout',
        cause: `${captures.join('') ? code(captures.join('')) : 'The workload'} did not become ready in time.`,
        next: 'Print `kubectl describe pods` and `kubectl logs` when the step fails: a pod is crashing, unschedulable or cannot pull its image.',
      }),
    ),
  ],
};
