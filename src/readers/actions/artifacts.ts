import { code } from '../../base/prose.js';
import { runsTests } from '../../model/purpose.js';
import { after, findFirst } from '../lines.js';
import { asError, clue, rule, unlessWarning, type Reader } from '../reader.js';
import { stepName } from './step.js';

export const artifacts: Reader = {
  name: 'artifacts',
  title: 'Artifacts and caches',
  rules: [
    unlessWarning(
      [
        'Artifact not found for name',
        'Unable to find an artifact with the name',
        'Unable to find any artifacts',
        'no artifacts found',
        'no valid artifacts found',
        'no artifact matches',
        'no matching workflow run found',
        'No artifacts named',
        'Artifact has expired',
      ],
      ({ line, step }) => {
        if (runsTests(step)) return undefined;
        const name = /(?:name: |named ")([^"]+)/.exec(line.body)?.[1] ?? step.inputs.name;
        return {
          subtype: 'artifact_not_found',
          subjects: name ? [name] : [],
          cause: `The run has no artifact ${name ? `named ${code(name)}` : 'to download'}.`,
          next: 'Check that the job that uploads it ran, found files, uses the same name and is listed in `needs:`. Another run’s artifact needs `run-id` and `github-token`.',
          remedy: { kind: 'input', name: 'name' },
        };
      },
    ),
    unlessWarning(/No files were found with the provided path: (.*?)(?:\. No artifacts|$)/, (_, path) => ({
      subtype: 'wrong_path',
      cause: `No file matches ${code(path)}, so there was no artifact to upload.`,
      fix: `Point \`path\` at what the build writes, from the workspace root: \`working-directory\` does not apply. Hidden files need \`include-hidden-files\`.`,
      remedy: { kind: 'input', name: 'path' },
    })),
    clue(
      ['No test report files were found', 'No test results found for', 'Could not find any files for'],
      ({ line, step }) =>
        line.level === 'error'
          ? {
              subtype: 'wrong_path',
              cause: `${stepName(step)} found no test report${step.inputs.path ? ` at ${code(step.inputs.path)}` : ''}.`,
              next: 'Check that the tests ran and wrote their report, and that the step’s path matches it.',
            }
          : undefined,
    ),
    rule(/^Processing test results from (.+) failed$/, (hit, path) => {
      const { reporter } = hit.step.inputs;
      if (!reporter) return undefined;
      const fitting =
        /(?:^|\/)TEST-[^/]+\.xml$/.test(path) && reporter !== 'java-junit' ? '`java-junit`' : 'that file’s format';
      return {
        subtype: 'invalid_input',
        cause: `${stepName(hit.step)} could not read ${code(path)} as a ${code(reporter)} report.`,
        fix: `Set \`reporter\` to ${fitting}, or narrow \`path\` to the reports that are ${code(reporter)}.`,
        evidence: [hit.line, findFirst(after(hit, 3), /Error/)?.line],
        remedy: { kind: 'input', name: 'reporter' },
      };
    }),
    rule('an artifact with this name already exists', ({ step }) => ({
      subtype: 'invalid_input',
      cause: `The run already has an artifact named ${code(step.inputs.name ?? 'artifact')}, and names must be unique.`,
      fix: 'Put the matrix values in `name`, and gather the parts with `pattern` and `merge-multiple` when downloading.',
      remedy: { kind: 'input', name: 'name' },
    })),
    // The first artifact service, now closed, answers every upload with a 400 that its client blames on the name.
    clue('Create Artifact Container failed: The artifact name', /is not valid\. Request URL/, ({ step }) => ({
      subtype: 'action_deprecated',
      cause: `${code(step.title)} uploads through GitHub’s retired artifact service, which rejects every name.`,
      fix: 'Update the action, or turn its upload off and use `actions/upload-artifact` v4 or later.',
    })),
    rule(
      /(?<input>name|path)[^:]{0,40} is not valid: (?<value>.{1,300}?)\. Contains the following character: +(?<character>\S.*)/,
      (_, input, value, character) => ({
        subtype: 'invalid_input',
        cause: `The artifact ${input} ${code(value)} holds a character that is not allowed: ${code(character)}.`,
        fix:
          input === 'name'
            ? 'Replace that character in `name`; branch names often bring one in.'
            : 'Rename the file, or pack the files into an archive and upload that.',
        remedy: { kind: 'input', name: input },
      }),
    ),
    rule('Artifact storage quota has been hit', () => ({
      subtype: 'billing',
      cause: 'The account has used up its artifact storage.',
      fix: 'Delete old artifacts and lower `retention-days`, or raise the spending limit. Usage takes some hours to be recounted.',
    })),
    rule('Failed to restore cache entry', /Input key: (.+)/, (_, key) => ({
      subtype: 'artifact_not_found',
      cause: `No cache has the key ${code(key)}, and the step sets \`fail-on-cache-miss\`.`,
      fix: 'Re-run the job that saves the cache, with the same `key` and `path`. Caches can be evicted, so pass build output as an artifact.',
      remedy: { kind: 'input', name: 'key' },
    })),
    asError(['Cache folder path is retrieved for', 'Path Validation Error'], () => ({
      subtype: 'wrong_path',
      cause: 'The directory to cache does not exist at the end of the job, because nothing was installed into it.',
      fix: 'Remove the `cache` input from a job that installs nothing, or name the package manager that it does use.',
    })),
    asError(/Cache service responded with 4(?:00|10|22)/, ({ step }) => ({
      subtype: 'action_deprecated',
      cause: `This version of ${stepName(step)} calls GitHub's retired cache service.`,
      fix: `Update ${code(step.title)} to its latest major version.`,
    })),
  ],
};
