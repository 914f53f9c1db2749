import { code, sentence } from '../../base/prose.js';
import type { Reader } from '../reader.js';
import { missingPath } from '../common/commands.js';
import { unsetVariable } from '../common/credentials.js';

export const compose: Reader = {
  name: 'compose',
  title: 'Docker Compose',
  rules: [
    {
      cue: ['is unhealthy', 'dependency failed to start', "didn't complete successfully"],
      pattern:
        /(?:[Cc]ontainer|service) "?(?<container>[\w.-]+)"? (?<state>is unhealthy|exited \(\d+\)|didn't complete successfully)/,
      read: ({ captures: [container, state] }) => ({
        subtype: 'crash',
        subjects: [container],
        // A clean exit is that of a container that was stopped because another failed.
        strength: state === 'exited (0)' ? 'symptom' : 'clue',
        cause: `The container ${code(container)} ${state === 'is unhealthy' ? 'never passed its health check' : state}, so the stack did not start.`,
        next: `Print ${code(`docker logs ${container}`)} when the step fails, and check the container's settings and its health check.`,
      }),
    },
    {
      cue: 'is missing a value',
      pattern: /required variable "?(\w+)"? is missing a value/,
      read: ({ captures: [name], step }) => ({ ...unsetVariable(name, step), strength: 'verdict' }),
    },
    {
      cue: ['env file ', "Couldn't find env file"],
      pattern: /env file (?<path>\S+) not found|Couldn't find env file: (?<legacyPath>\S+)/,
      read: ({ captures }) => ({
        ...missingPath('docker compose', captures.join('')),
        strength: 'verdict',
        fix: 'Write the env file in an earlier step, since it is not committed, or mark it `required: false`.',
      }),
    },
    {
      cue: 'no configuration file provided',
      read: () => ({
        subtype: 'wrong_path',
        strength: 'verdict',
        cause: 'There is no Compose file in the step’s working directory.',
        fix: 'Name the file with `--file`, or set `working-directory`.',
      }),
    },
    {
      cue: ['\nvalidating ', 'invalid compose project', '\nno such service: '],
      pattern:
        /^validating (?<file>\S+\.ya?ml): (?<problem>.+)|^(?<other>.*(?:invalid compose project|no such service: ).*)/,
      read: ({ captures: [file, problem, other] }) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `Compose rejected ${file ? code(file) : 'the project'}: ${sentence(problem || other)}`,
        next: 'Compare that key or service name with the Compose specification; `docker compose config` checks the file.',
        reproduce: 'docker compose config',
        places: file ? [{ path: file }] : [],
      }),
    },
    {
      cue: ' exited with code ',
      pattern: /^(?<container>[\w.-]+[-_]\d+) exited with code (?<status>[1-9]\d*)$/,
      read: ({ captures: [container, status] }) => ({
        subtype: 'crash',
        strength: 'symptom',
        cause: `The container ${code(container)} exited with status ${status}.`,
        next: `Print ${code(`docker logs ${container}`)} when the step fails, to see why it stopped.`,
      }),
    },
  ],
};
