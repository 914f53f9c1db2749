import { code, sentence } from '../../base/prose.js';
import { notHere } from '../common/builds.js';
import { missingPath } from '../common/commands.js';
import { unsetVariable } from '../common/credentials.js';
import { rule, symptom, type Reader } from '../reader.js';

export const compose: Reader = {
  name: 'compose',
  title: 'Docker Compose',
  rules: [
    rule(
      ['is unhealthy', 'dependency failed to start', "didn't complete successfully"],
      /(?:[Cc]ontainer|service) "?(?<container>[\w.-]+)"? (?<state>is unhealthy|exited \(\d+\)|didn't complete successfully)/,
      (_, container, state) => ({
        subtype: 'crash',
        subjects: [container],
        // A clean exit is that of a container that was stopped because another failed.
        strength: state === 'exited (0)' ? 'symptom' : 'clue',
        cause: `The container ${code(container)} ${state === 'is unhealthy' ? 'never passed its health check' : state}, so the stack did not start.`,
        next: `Print ${code(`docker logs ${container}`)} when the step fails, and check the container's settings and its health check.`,
      }),
    ),
    rule(/required variable "?(\w+)"? is missing a value/, ({ step }, name) => unsetVariable(name, step)),
    rule(/env file (?<path>\S+) not found|Couldn't find env file: (?<legacyPath>\S+)/, ({ captures }) => ({
      ...missingPath('docker compose', captures.join('')),
      fix: 'Write the env file in an earlier step, since it is not committed, or mark it `required: false`.',
    })),
    rule('no configuration file provided', () => notHere('Compose', 'compose.yaml')),
    rule(
      ['\nvalidating ', 'invalid compose project', '\nno such service: '],
      /^validating (?<file>\S+\.ya?ml): (?<problem>.+)|^(?<other>.*(?:invalid compose project|no such service: ).*)/,
      (_, file, problem, other) => ({
        subtype: 'build_config',
        cause: `Compose rejected ${file ? code(file) : 'the project'}: ${sentence(problem || other)}`,
        next: 'Compare that key or service name with the Compose specification; `docker compose config` checks the file.',
        reproduce: 'docker compose config',
        places: file ? [{ path: file }] : [],
      }),
    ),
    symptom(/^(?<container>[\w.-]+[-_]\d+) exited with code (?<status>[1-9]\d*)$/, (_, container, status) => ({
      subtype: 'crash',
      cause: `The container ${code(container)} exited with status ${status}.`,
      next: `Print ${code(`docker logs ${container}`)} when the step fails, to see why it stopped.`,
    })),
  ],
};
