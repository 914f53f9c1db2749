import { code, sentence } from '../../base/prose.js';
import { quotedFrom } from '../common/complaints.js';
import { failedInstruction } from '../common/dockerfile.js';
import { endsStep, survivable } from '../common/ending.js';
import { before, findFirst, place } from '../lines.js';
import { rule, symptom, type Reader } from '../reader.js';

export const docker: Reader = {
  name: 'docker',
  title: 'Docker and BuildKit',
  rules: [
    rule(
      ['failed to calculate checksum', 'failed to compute cache key', 'COPY failed: ', 'ADD failed: '],
      /"(?<quoted>[^"]{1,300})":? not found|(?:stat|lstat) (?<bare>\S+): (?:no such file|file does not exist)/,
      (hit) => {
        const path = code(hit.captures.join('').replace(/^\/(?:var\/lib\/docker\/tmp\/[^/]+\/)?/, ''));
        return {
          subtype: 'wrong_path',
          subjects: [hit.captures.join('')],
          cause: `The Dockerfile copies ${path}, which is not in the build context or the stage that it copies from.`,
          fix: `Make ${path} relative to the build context, create it before the build, and check that \`.dockerignore\` does not exclude it.`,
          places: failedInstruction(hit.step),
        };
      },
    ),
    rule(
      ['failed to read dockerfile', 'unable to prepare context', 'Cannot locate specified Dockerfile'],
      /(?:open|lstat) (?<opened>\S+): no such file|path "(?<context>[^"]+)" not found|specified Dockerfile: (?<dockerfile>\S+)/,
      ({ captures }) => ({
        subtype: 'wrong_path',
        cause: `Docker cannot start the build, because ${code(captures.join(''))} does not exist.`,
        fix: 'Correct the build context and the path of the Dockerfile (`--file`, or the `file` input), minding case.',
      }),
    ),
    rule(
      ['ockerfile parse error', 'should not be blank', 'failed to process "', 'target stage '],
      /ockerfile parse error (?:on )?line (?<line>\d+): (?<parseError>.+)|failed to solve: (?<other>(?:base name|failed to process|target stage) .+)/,
      (hit, line, parseError, other) => ({
        subtype: line ? 'syntax' : 'build_config',
        cause: `Docker rejected the Dockerfile: ${sentence(parseError || other)}`,
        fix: line
          ? `Correct the instruction on line ${line}; a missing \`\\\` on the line before is a common cause.`
          : 'Correct that stage or build argument. An `ARG` that `FROM` uses must be declared before the first `FROM`.',
        places: [...failedInstruction(hit.step), line ? place('Dockerfile', line) : undefined],
      }),
    ),
    rule(
      ['did not complete successfully: exit code', 'returned a non-zero code', 'executor failed running'],
      /(?:process "|The command '|executor failed running \[)(?:\/bin\/(?:ba)?sh -c )?(?<command>.{1,1500}?)["'\]]:? (?:did not complete successfully: )?(?:exit code|returned a non-zero code): (?<status>\d+)/,
      (hit, command, status) => {
        const places = failedInstruction(hit.step);
        if (status === '137') {
          return {
            subtype: 'out_of_memory',
            strength: 'clue',
            cause: `${code(command)} was killed during the image build, most likely for lack of memory.`,
            fix: 'Lower the parallelism of that command, build fewer stages or platforms at once, or use a larger runner.',
            places,
          };
        }
        return {
          subtype: 'unrecognized',
          strength: 'symptom',
          cause: `The image build stopped at ${code(`RUN ${command}`)}, which exited with ${status}.`,
          next: 'Build the image locally with `--progress=plain` to see that command’s whole output.',
          places,
        };
      },
    ),
    rule(
      [
        'error writing layer blob',
        'error writing manifest blob',
        'failed to reserve cache',
        'failed to parse error response',
        '/actions-cache/',
        '/_apis/artifactcache/',
      ],
      /^(?:buildx failed with: )?ERROR: (?:failed to build: )?failed to solve: /,
      (hit) => {
        if (/failed to authorize|denied/.test(hit.line.body)) return undefined;
        const passage = [hit.line, ...before(hit, 60)];
        if (
          !findFirst(
            passage,
            /GitHub Actions Cache|failed to reserve cache|cache manifest from gha|actions-cache\/|artifactcache\//,
          )
        )
          return undefined;
        return {
          subtype: 'server_error',
          cause: 'BuildKit could not exchange layers with the GitHub Actions cache.',
          fix: 'Re-run the job. With `ignore-error=true` in `cache-to`, a failed cache export no longer fails a good build.',
          transient: true,
        };
      },
    ),
    rule(['invalid reference format', 'must be lowercase', 'tag is needed when pushing'], ({ line }) => {
      const tag = /(?:tag|argument) "([^"]+)"/.exec(line.body)?.[1];
      const upper = line.body.includes('lowercase');
      return {
        subtype: 'invalid_input',
        cause: `The image name${tag ? ` ${code(tag)}` : ''} is not valid: ${upper ? 'it has capital letters' : 'a part of it is empty, or holds a character such as `/` in the tag'}.`,
        fix: upper
          ? 'Put the name in lower case; `docker/metadata-action` does so for `github.repository`.'
          : 'Check that each variable and secret in the name is set, and replace `/` in branch names.',
      };
    }),
    rule('does not currently support exporting manifest lists', () => ({
      subtype: 'invalid_input',
      cause:
        'The build is for several platforms, and the `docker` exporter behind `--load` cannot store manifest lists.',
      fix: 'Build one platform when loading, and use `push` for the multi-platform image.',
      remedy: { kind: 'input', name: 'load' },
    })),
    rule(
      ['not supported for the docker driver', 'not supported for docker driver', 'not implemented for docker driver'],
      ({ line }) => ({
        subtype: 'invalid_input',
        cause: `Docker's default builder cannot do what the step asks: ${sentence(line.body.replace(/^.{0,40}ERROR: /, ''))}`,
        fix: 'Add `docker/setup-buildx-action` before the build.',
      }),
    ),
    survivable(
      ['No such image: ', 'An image does not exist locally with the tag: '],
      /(?:No such image|with the tag): ([\w./:@-]+)/,
      (hit) => ({
        subtype: 'image_not_found',
        cause: `The runner's Docker has no image ${code(hit.captures[0])}.`,
        fix: 'Pull it first, or build it in the same job under exactly that tag. With Buildx, set `load: true` to keep it.',
      }),
    ),
    survivable(
      [
        'Cannot connect to the Docker daemon',
        'trying to connect to the Docker daemon',
        'trying to connect to the docker API',
      ],
      (hit) => {
        const denied = hit.line.body.includes('permission denied');
        return {
          subtype: denied ? 'file_permission' : 'connection',
          cause: denied
            ? "The job's user may not use the Docker socket."
            : 'No Docker daemon is running where the step looks for one.',
          fix: denied
            ? "Add the runner's user to the `docker` group, and restart the runner."
            : 'Start Docker before this step, or use a Linux runner: hosted macOS runners have no daemon.',
        };
      },
    ),
    symptom(/Error response from daemon: |^service "[^"]+" is not running|^\w+ \S+ declared as external/, (hit) => {
      const { body } = hit.line;
      if (!endsStep(hit, 3)) return undefined;
      const stopped = /is not running|is restarting|No such container/.test(body);
      return {
        subtype: stopped ? 'crash' : body.includes('path does not exist') ? 'wrong_path' : 'api_error',
        cause: `Docker refused the command: ${quotedFrom(hit.line)}`,
        fix: stopped
          ? 'The container exited or never started. Print `docker ps --all` and its `docker logs` when the step fails.'
          : body.includes('already')
            ? 'Remove the earlier one first, as with `docker rm --force`, or use another name.'
            : 'Create the network, volume or path that it names in an earlier step, or correct the option.',
      };
    }),
  ],
};
