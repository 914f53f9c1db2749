import { code, sentence } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { missingPath } from '../common/commands.js';
import { refusal } from '../common/credentials.js';
import { verdictIfLast } from '../common/ending.js';

export const kubernetes: Reader = {
  name: 'kubernetes',
  title: 'kubectl',
  rules: [
    {
      cue: [
        'server localhost:8080 was refused',
        'no configuration has been provided',
        'unreachable: Get "http://localhost:8080',
        'openapi: Get "http://localhost:8080',
      ],
      read: (hit) => ({
        subtype: 'variable_unset',
        strength: verdictIfLast(hit),
        cause: 'The step has no kubeconfig, so the client fell back to `localhost:8080`, where no cluster is.',
        fix: 'Write the cluster’s kubeconfig before this step and point `KUBECONFIG` at it. If it comes from a secret, check that the secret is set.',
      }),
    },
    {
      cue: ['You must be logged in to the server', 'asked for the client to provide credentials'],
      read: (hit) => ({
        ...refusal(hit.step, {
          subtype: 'bad_credentials',
          cause: 'The cluster rejected the credentials in the kubeconfig.',
          fix: 'Renew the token or certificate, and check that the job’s identity is known to the cluster.',
        }),
        strength: verdictIfLast(hit),
      }),
    },
    {
      cue: 'is forbidden: User',
      pattern: /User "(?<user>[^"]+)" cannot (?<verb>\w+) resource "(?<resource>[^"]+)"/,
      read: (hit) => ({
        subtype: 'token_scope',
        strength: verdictIfLast(hit),
        cause: `The cluster does not let ${code(hit.captures[0])} ${hit.captures[1]} ${code(hit.captures[2])}.`,
        fix: `Bind ${code(hit.captures[0])} to a role that allows ${code(hit.captures[1])} on ${code(hit.captures[2])}.`,
      }),
    },
    {
      cue: 'error: the path "',
      pattern: /the path "([^"]+)" does not exist/,
      read: (hit) => ({ ...missingPath('kubectl', hit.captures[0]), strength: 'verdict' }),
    },
    {
      cue: [
        'error validating data: ',
        'no matches for kind',
        'error converting YAML to JSON',
        '" is invalid: ',
        'strict decoding error',
      ],
      pattern: /^(?:error: |Error from server|The \w+ ")/,
      read({ line }) {
        const path = /(?:validating|creating|parsing|from) "?([\w./-]+\.ya?ml)/.exec(line.body)?.[1];
        if (line.body.includes('openapi: Get')) return undefined;
        return {
          subtype: 'build_config',
          strength: 'verdict',
          cause: `Kubernetes rejected ${path ? code(path) : 'a manifest'}: ${sentence(line.body.replace(/^error: /, ''))}`,
          fix: 'Correct that field or `apiVersion` for the cluster’s version, and install custom resource definitions before what uses them.',
          places: path ? [{ path }] : [],
        };
      },
    },
    {
      cue: 'Error from server (NotFound): ',
      pattern: /\(NotFound\): (.+)/,
      read: (hit) => ({
        subtype: 'api_error',
        strength: verdictIfLast(hit),
        cause: `The cluster lacks something that the command names: ${sentence(hit.captures[0])}`,
        fix: 'Create it first, or correct its name and the `--namespace`.',
      }),
    },
    {
      cue: ['exceeded its progress deadline', 'error: timed out waiting for the condition'],
      pattern: /deployment "(?<deployment>[^"]+)"|condition(?: on (?<resource>\S+))?/,
      read: ({ captures }) => ({
        subtype: 'job_timeout',
        strength: 'clue',
        cause: `${captures.join('') ? code(captures.join('')) : 'The workload'} did not become ready in time.`,
        next: 'Print `kubectl describe pods` and `kubectl logs` when the step fails: a pod is crashing, unschedulable or cannot pull its image.',
      }),
    },
  ],
};
