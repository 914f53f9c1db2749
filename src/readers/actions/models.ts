// Review actions and scripts that call a language model.
import { code } from '../../base/prose.js';
import { lastWord, stopsWith } from '../common/ending.js';
import { before, findFirst } from '../lines.js';
import { harmless, symptom, type Reader } from '../reader.js';

export const models: Reader = {
  name: 'models',
  title: 'Language models’ APIs and review actions',
  rules: [
    lastWord(
      ['model', 'Model'],
      /\bmodels?[ /]['"`]?(?<model>[a-z][\w/:-]{0,60}[\d-][\w.:-]{0,60})['"`]? (?:does not exist|(?:is |was )?not found|has been (?:decommissioned|deprecated|retired)|is no longer)|not_found_error.{1,30}model: (?<unknownModel>[\w.-]+)/i,
      ({ captures }) => ({
        subtype: 'api_error',
        cause: `The API does not offer the model ${code(captures.join(''))} to this account: it is retired, misspelt or restricted.`,
        fix: 'Name a model that the provider lists now. If the name is an action’s default, update the action.',
      }),
    ),
    stopsWith(
      [
        'maximum context length',
        'context_length_exceeded',
        'rompt is too long',
        'tokens_limit_reached',
        'diff exceeded the maximum number of',
      ],
      'api_error',
      'The request was too large',
      'Send less, as by leaving lockfiles and generated files out of the diff, or use a model with a larger context.',
    ),
    stopsWith(
      ['error_max_turns', 'maximum number of turns'],
      'job_timeout',
      'The agent used up its turns before it finished',
      'Raise `--max-turns`, or narrow the prompt and allow the tools that it needs.',
    ),
    stopsWith(
      ['hit your ', 'sage limit', 'exhausted your daily quota'],
      'billing',
      'The account has reached the usage limit of its plan',
      'Run the job again once the limit resets, or use a key with a higher one.',
      /hit your (?:\w{1,12} )?limit|usage limits? (?:reached|exceeded)|reached your .{0,30}usage limit|daily quota/i,
    ),
    stopsWith(
      'initiated by non-human actor',
      'token_scope',
      'The action refuses to run for a bot',
      'Name that bot in `allowed_bots`, or give the job an `if:` that skips it.',
    ),
    stopsWith(
      'have identical content to the version',
      'token_scope',
      'The action gets no token while its workflow file differs from the default branch’s',
      'Merge the change to the workflow first, or bring the branch up to date with it.',
    ),
    // The action hides the session's output, and with it the reason. A session that cost nothing never reached the model.
    symptom(['result is_error:true', 'with is_error:true'], (hit) => ({
      subtype: 'api_error',
      cause: findFirst(before(hit, 60), /"total_cost_usd": 0(?![.\d])/)
        ? 'Claude Code failed before the model answered once, which points to its token, its usage limit or the model’s name.'
        : 'Claude Code’s session ended in an error that the action does not print.',
      next: 'Check that the token or key is current and within its limits. `show_full_output: true` prints the error, but also all that the session read.',
    })),
    // Bun prints this as it exits, whether or not the action worked.
    harmless('Internal error: directory mismatch for directory', ({ line }) => [line]),
  ],
};
