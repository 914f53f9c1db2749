import { lacking } from '../common/credentials.js';
import { verdictIfLast } from '../common/ending.js';
import { after } from '../lines.js';
import { clue, weighed, type Reader } from '../reader.js';

/** Unless told to fail the job, an uploader reports its error and carries on. */
const uploadSays = weighed((hit) => {
  if (![hit.line, ...after(hit, 100)].some(({ level }) => level === 'error')) return 'clue';
  return hit.step.kind === 'action' ? 'verdict' : verdictIfLast(hit, 10);
});

export const codecov: Reader = {
  name: 'codecov',
  title: 'Codecov and Coveralls uploads',
  rules: [
    uploadSays(
      [
        'Token required because branch is protected',
        'Token required - not valid tokenless',
        'Codecov token not found',
        'upload with the Codecov repository upload token',
        'Tokenless has reached GitHub rate limit',
      ],
      () => ({
        ...lacking('CODECOV_TOKEN', 'Codecov refused the upload, because it came without a token.'),
        fix: 'Store the upload token as the secret `CODECOV_TOKEN`, and pass it to the action as `token`.',
      }),
    ),
    uploadSays(
      [
        'Repository not found"',
        'Could not find a repository associated with upload token',
        "Couldn't find a repository matching this job",
      ],
      /failed: \{|upload token|matching this job/,
      (hit) => ({
        subtype: 'bad_credentials',
        cause: `${hit.line.body.includes('this job') ? 'Coveralls' : 'Codecov'} knows no repository for the token that the upload used.`,
        fix: 'Activate the repository with the service, and copy its current upload token into the secret.',
      }),
    ),
    clue(
      ['No coverage reports found', 'No coverage files located', 'Lcov file not found', '🚨 Nothing to report'],
      () => ({
        subtype: 'wrong_path',
        cause: 'The upload found no coverage report.',
        fix: 'Make the test step write a report (such as lcov or Cobertura XML), and point the upload step at that file.',
      }),
    ),
  ],
};
