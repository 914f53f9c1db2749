import { code, sentence } from '../../base/prose.js';
import type { Step } from '../../model/log.js';
import { labelOf } from '../../model/script.js';
import { missingCommand } from '../common/commands.js';
import { after, before, findFirst, place } from '../lines.js';
import { clue, rule, symptom, type Reader } from '../reader.js';

export const runner: Reader = {
  name: 'runner',
  title: 'The Actions runner',
  rules: [
    rule(
      /(?:^| )(?<file>[^\s(]{1,300}) \(Line: (?<line>\d+), Col: (?<column>\d+)\): (?<message>.+)/,
      ({ line: { level, body } }, file, line, column, message) => {
        if (level !== 'error' && !body.includes('is not valid')) return undefined;
        // A called workflow is named `owner/repo/.github/workflows/x.yml@ref`.
        const path = file.replace(/^[\w.-]+\/[\w.-]+\/(?=\.github\/)/, '').split('@')[0] ?? file;
        return {
          subtype: 'invalid_workflow',
          cause: `GitHub could not evaluate line ${line} of ${code(path)}: ${sentence(message)}`,
          fix: /JToken|fromJson|JsonReader|parsing/i.test(message)
            ? `Make sure that the value given to \`fromJSON\` on line ${line} is set, and is valid JSON.`
            : `Correct the key or expression on line ${line}; \`actionlint\` checks it before you push.`,
          places: [place(path, line, column)],
        };
      },
    ),
    rule(
      ['has timed out after', 'The action has timed out'],
      /^The action (?:'(?<step>.{1,300})' )?has timed out(?: after (?<limit>\d+ minutes?))?/,
      (hit, name, limit) => {
        const last = findFirst(before(hit, 10), /\w/)?.line;
        return {
          subtype: 'job_timeout',
          cause: `The step ${name ? `${code(name)} ` : ''}was stopped at its time limit${limit ? ` of ${limit}` : ''}.${last ? ` Its last output was ${code(last.body)}.` : ''}`,
          next: 'Find what hangs or has slowed down at that point. If the work is simply long, raise the step’s `timeout-minutes`.',
          evidence: [hit.line, last],
        };
      },
    ),
    symptom('\nThe operation was canceled.', (hit) => {
      if (hit.line.level !== 'error' || findFirst([...before(hit, 3), ...after(hit, 3)], /shutdown signal/))
        return undefined;
      const last = findFirst(before(hit, 10), /\w/)?.line;
      return {
        subtype: 'cancelled',
        cause: `The job was cancelled${during(hit.step)}: by its time limit, a failed matrix job, a newer run or a person. The log does not say which.`,
        next: 'The job’s annotations name the reason. If it was the time limit, find what hung after the last output; otherwise re-run it.',
        evidence: [hit.line, last],
      };
    }),
    rule(['The runner has received a shutdown signal', 'lost communication with the server'], () => ({
      subtype: 'runner_lost',
      cause:
        'The runner shut down in the middle of the job. Its machine was reclaimed, or the job starved it of memory.',
      fix: 'Re-run the job. If it stops at the same point again, lower that step’s memory use or take a larger runner.',
      transient: true,
    })),
    rule(
      /An error occurred trying to start process '(?<program>[^']+)' with working directory '(?<directory>[^']+)'\. (?<reason>.+)/,
      (_, program, directory, reason) =>
        reason.includes('too long')
          ? {
              subtype: 'invalid_input',
              cause: `The runner could not start ${code(program)}, because an input or variable of the step is too large.`,
              fix: 'Pass the large value in a file rather than through `env:` or `with:`.',
            }
          : {
              subtype: 'wrong_path',
              cause: `The step's working directory ${code(directory, 200)} does not exist.`,
              fix: 'Correct `working-directory` (on the step or under `defaults.run`), or create the directory in an earlier step.',
            },
    ),
    rule(/Unable to process file command '(\w+)'/, (hit) => {
      const file = code(`GITHUB_${hit.captures[0].toUpperCase()}`);
      const detail = findFirst(after(hit, 2), /^(Invalid (?:format|value).+)/);
      return {
        subtype: 'shell_syntax',
        cause: `The step wrote a line to ${file} that is not \`name=value\`${detail ? `: ${sentence(detail.captures[0])}` : '.'}`,
        fix: `Write a value of several lines to ${file} as \`name<<EOF\`, the value, then \`EOF\` on its own line; or make it one line, as with \`jq -c\`.`,
        evidence: [detail?.line, hit.line],
      };
    }),
    rule('\nInvalid shell option.', () => ({
      subtype: 'invalid_workflow',
      cause: 'The step’s `shell:` is not one that the runner knows.',
      fix: 'Name a built-in shell, or end the command with `{0}`, which stands for the script.',
    })),
    rule(/The `([\w-]+)` command is disabled/, (_, command) => ({
      subtype: 'action_deprecated',
      cause: `The step uses the workflow command ${code(command)}, which GitHub has disabled.`,
      fix: `Append to ${command === 'add-path' ? '`$GITHUB_PATH`' : '`$GITHUB_ENV`'} instead, or update the action that prints ${code(command)}.`,
    })),
    clue(/Failed to initialize(?: container|,) (\S+)/, (hit) => ({
      subtype: 'crash',
      cause: `The service container ${code(hit.captures[0])} exited or never passed its health check.`,
      fix: `Give ${code(hit.captures[0])} the \`env:\` that its image requires, and a \`--health-cmd\` that exists in the image.`,
      evidence: [hit.line, findFirst(before(hit, 60), /\b(?:error|fatal)\b/i)?.line],
    })),
    rule(
      ['only supported on Linux', 'only supported in x64 Linux'],
      /Container (?:action is|operations are) only|Alpine containers are only/,
      ({ line, facts }) => ({
        subtype: 'invalid_workflow',
        cause: `The job uses a container that this ${facts.os ? `${facts.os} ` : ''}runner cannot run: ${sentence(line.body)}`,
        fix: 'Run the job on an x64 Linux runner, or replace the container with a tool installed on the runner.',
      }),
    ),
    rule(
      /Unable to locate executable file: (?<executable>\S+)\. Please|^(?<command>[\w.-]+): command not found$/,
      ({ captures, line }) => ({
        ...missingCommand(captures.join('')),
        strength: line.level === 'error' ? 'verdict' : 'clue',
      }),
    ),
  ],
};

function during(step: Step): string {
  const label = labelOf(step);
  return label ? ` during ${code(label)}` : '';
}
