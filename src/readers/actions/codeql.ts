import { code, sentence } from '../../base/prose.js';
import { stopsWith } from '../common/ending.js';
import { rule, type Reader } from '../reader.js';

export const codeql: Reader = {
  name: 'codeql',
  title: 'CodeQL and code scanning',
  rules: [
    rule(
      [
        'must be enabled for this repository to use code scanning',
        'Code scanning is not enabled for this repository',
        'Dependency review is not supported on this repository',
      ],
      ({ line }) => ({
        subtype: 'api_error',
        strength: line.level === 'warning' ? 'symptom' : 'verdict',
        cause: `${line.body.includes('Dependency review') ? 'The dependency graph' : 'Code scanning'} is not enabled for this repository.`,
        fix: 'Enable it in the repository’s security settings. A private repository needs a GitHub Code Security licence.',
      }),
    ),
    rule('cannot be processed when the default setup is enabled', () => ({
      subtype: 'api_error',
      cause: 'CodeQL’s default setup is on, so GitHub rejects the results of this workflow.',
      fix: 'In the repository’s security settings, switch CodeQL from the default setup to the advanced one.',
    })),
    rule(
      [
        'No source code was seen during the build',
        'CodeQL detected code written in',
        'did not detect any code written in',
        'Did not detect any languages',
        'unable to automatically build your code',
      ],
      ({ line }) => ({
        subtype: 'build_config',
        strength: line.level === 'error' ? 'verdict' : 'symptom',
        cause: `CodeQL had no code to analyse: ${sentence(/(?:No source code was|CodeQL d|We were unable)[^.]*/.exec(line.body)?.[0] ?? line.body)}`,
        fix: 'List only the repository’s own languages in `languages`, and build compiled ones between `init` and `analyze`, or set `build-mode: none`.',
      }),
    ),
    rule(/(\S{1,200}) is not a \.ql file/, (_, query) => ({
      subtype: 'invalid_input',
      cause: `CodeQL has no query, suite or pack ${code(query)}.`,
      fix: 'Correct `queries`. The built-in suites are `security-extended` and `security-and-quality`.',
    })),
    stopsWith(
      [
        'Did not recognize the following languages',
        ' build mode. Please try',
        'If you are using a "manual" build mode',
      ],
      'invalid_input',
      'The workflow’s languages and build modes do not suit CodeQL',
      'List only languages that CodeQL supports, each with a `build-mode` that it has. For `manual`, replace the template’s placeholder step with the build.',
    ),
    stopsWith(
      ['Loaded a configuration file for version', "Has the 'init' action been called"],
      'invalid_workflow',
      'The job’s CodeQL steps do not belong together',
      'Run `init` before `analyze`, and give every `github/codeql-action` step the same version.',
    ),
  ],
};
