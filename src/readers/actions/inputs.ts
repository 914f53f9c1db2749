import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Step } from '../../model/log.js';
import { quotedFrom } from '../common/complaints.js';
import { WITHHELD_SECRETS, namesCredential } from '../common/credentials.js';
import { isLastWord } from '../common/ending.js';
import {
  clue,
  rule,
  symptom,
  triggerAndAction,
  type Hit,
  type Reader,
  type Rule,
  type RuleArguments,
} from '../reader.js';
import { stepName } from './step.js';

function missingInput(name: string, step: Step): Stated {
  const lacks = `${stepName(step)} needs the input ${code(name)}`;
  const common = { subjects: [name], remedy: { kind: 'input', name } } as const;
  if (step.env[name]) {
    return {
      ...common,
      subtype: 'missing_input',
      cause: `${lacks}, and the workflow passes it as an environment variable instead.`,
      fix: `Move ${code(name)} from the step's \`env:\` to its \`with:\`.`,
    };
  }
  if (!namesCredential(name)) {
    return {
      ...common,
      subtype: 'missing_input',
      cause: `${lacks}, which is missing or empty.`,
      fix: `Set ${code(name)} under the step's \`with:\`. If it is there, its expression was empty in this run.`,
    };
  }
  return {
    ...common,
    subtype: 'secret_unset',
    cause: `${lacks}, which is empty: the secret behind it is not defined, or not available to this run.`,
    fix: `Define the secret and pass it as ${code(name)} under \`with:\`. A reusable workflow gets it only through \`secrets:\`.`,
    factors: [WITHHELD_SECRETS],
  };
}

/** An action that reviews a pull request words its findings as others word a wrong input. */
const ABOUT_THE_CHANGE = /^\S+:\d|\b(?:labels|changelog|description|title|section|commit message)\b/i;

/** A way in which any action words an error of its own. */
function actionSays(...declaration: RuleArguments<(hit: Hit) => Pick<Stated, 'subtype' | 'fix' | 'next'>>): Rule {
  const [trigger, explain] = triggerAndAction(declaration);
  const read = (hit: Hit): Stated | undefined =>
    hit.step.kind === 'action' && hit.line.level === 'error' && !ABOUT_THE_CHANGE.test(hit.line.body) && isLastWord(hit)
      ? { ...explain(hit), strength: 'clue', cause: `${stepName(hit.step)} stopped with: ${quotedFrom(hit.line)}` }
      : undefined;
  return { ...trigger, read };
}

export const inputs: Reader = {
  name: 'inputs',
  title: 'Missing and invalid inputs',
  rules: [
    rule(/Input required and not supplied: ([\w.-]+)/, ({ step }, name) => missingInput(name, step)),
    rule(['Parameter token or opts.auth is required', 'No token passed to createTokenAuth'], ({ step }) =>
      missingInput(Object.keys(step.inputs).find(namesCredential) ?? 'token', step),
    ),
    rule(
      ['option is required', 'input must be set to a non-empty'],
      /\[@octokit\/auth-app\] (?<option>\w+) option is required|The '(?<input>[\w-]+)'.{0,60} input must be set/,
      ({ captures, step }) => ({
        ...missingInput(captures.join('').replace('appId', 'app-id').replace('privateKey', 'private-key'), step),
        subtype: 'secret_unset',
      }),
    ),
    rule(
      ['nput', 'arameter'],
      /\bmissing (?:required )?(?:input|parameter):? ['"`]?(?<missing>[\w-]+)(?:['"`.]{0,2}$|: \$)|['"`](?<required>[\w-]{1,60})['"`] is a required input|\b(?:input|parameter) ['"`](?<input>[\w-]+)['"`] is (?:required|missing|empty)|['"`](?<quoted>[\w-]{1,60})['"`] (?:input|parameter) is (?:required|missing|empty)/i,
      ({ captures, line, step }) =>
        step.kind === 'action' && line.level === 'error' ? missingInput(captures.join(''), step) : undefined,
    ),
    rule('Input does not meet YAML 1.2', /specification: ([\w-]+)/, ({ step }, name) => ({
      subtype: 'invalid_input',
      cause: `${stepName(step)} needs \`true\` or \`false\` for ${code(name)}, and got ${step.inputs[name] ? code(step.inputs[name]) : 'an empty value'}.`,
      fix: `Set ${code(name)} to \`true\` or \`false\`, or to an expression that always gives one of them.`,
      remedy: { kind: 'input', name },
    })),
    clue(
      ['Invalid ', 'invalid ', 'Unsupported ', 'must be one of', 'is not a valid', 'is not valid'],
      /\b(?:input|value|option|parameter)\b|must be one of/i,
      ({ line, step }) => {
        const words = new Set(line.body.split(/[^\w-]/));
        const name = Object.keys(step.inputs).find((input) => words.has(input) && !namesCredential(input));
        if (!name || line.level !== 'error') return undefined;
        return {
          subtype: 'invalid_input',
          cause: `${stepName(step)} rejected its input ${code(name)}: ${sentence(line.body)}`,
          fix: `Set ${code(name)} to a value that this version of the action accepts.`,
          remedy: { kind: 'input', name },
        };
      },
    ),
    actionSays(
      /\binput expected|\w not specified\W?$|Missing either '|(?:\b(?:input|option|parameter)s?\b|['"`][a-z]+[-_][a-z_-]+['"`]).{0,60}(?:must be (?:provided|specified|supplied|set)|(?:is|are) required)|must (?:be provided|specify|provide).{0,80}(?:\binputs?\b|['"`][a-z]+[-_])/,
      ({ line }) =>
        line.body.split(/[^\w-]/).some(namesCredential)
          ? {
              subtype: 'secret_unset',
              fix: 'Define the secret behind that input, and pass it under the step’s `with:`.',
            }
          : {
              subtype: 'missing_input',
              fix: 'Set that input under the step’s `with:`. If it is there, its expression was empty in this run.',
            },
    ),
    actionSays(
      [
        'mutually exclusive',
        'be used together',
        'specify both',
        'nly one of',
        'commits are the same',
        'unexpected type for',
        'inputs have been renamed',
        'specify a unique value',
        'Unexpected key ',
        'Invalid SARIF',
        'Key Validation Error',
        'Invalid config',
        'not valid SemVer',
      ],
      () => ({
        subtype: 'invalid_input',
        next: 'Change the step’s `with:`, or the configuration file that it reads, as the message says.',
      }),
    ),
    actionSays(
      ['only ', 'Only the default', 'nsupported event', 'nsupported platform'],
      /\b(?:action|task)\b.{0,30}\bonly\b.{0,80}(?:event|pull.request|platform|runner|linux|macos|windows)|\bonly (?:supported|works|runs) (?:on|for|with)\b|unsupported (?:event|platform)|only the default branch/i,
      () => ({
        subtype: 'invalid_workflow',
        fix: 'Give the step an `if:` that limits it to the events and systems that the action supports.',
      }),
    ),
    actionSays(
      ['deprecated', 'no longer supported', 'retired'],
      /\baction\b.{0,80}(?:deprecated|no longer supported|retired)/i,
      ({ step }) => ({
        subtype: 'action_deprecated',
        fix: `Update ${code(step.title)} to its latest major version, or move to the action that replaces it.`,
      }),
    ),
    actionSays(
      [
        'fetch_depth',
        'fetch-depth',
        'merge base',
        'common ancestor',
        'previous sha',
        'previous commit',
        'not ahead of',
      ],
      () => ({
        subtype: 'git_error',
        fix: 'Check out the whole history with `fetch-depth: 0`, and bring the branch up to date with its base.',
      }),
    ),
    actionSays(
      ['not found', 'not exist', "n't exist", ' found ', 'ENOENT'],
      /\b(?:file|directory|folder|path)\b.{0,200}(?:not found|does(?: not|n't) exist)|\bno (?:package|files?) (?:was |were )?found|ENOENT: no such file/i,
      () => ({
        subtype: 'wrong_path',
        fix: 'Correct that path, which starts at the workspace root, or build it before this step.',
      }),
    ),
    actionSays(
      ['support only', 'only support', 'or later', 'and later', 'minimum'],
      /version\b.{1,60}(?:isn't|not) supported.{0,60}?(v?\d+\.[\d.]{0,12}\d)/i,
      ({ captures: [lowest] }) => ({
        subtype: 'runtime_version',
        fix: `Set the step’s version input to ${code(lowest)} or later, or go back to the action’s previous major version.`,
      }),
    ),
    actionSays(
      ['ersion', 'elease'],
      /(?:unable to|could not|cannot|couldn't) (?:find|determine|resolve) (?:[\w.]{1,20} ){0,2}(?:version|release)|(?<!API )\bversion\b.{1,40}(?:not found|not available|is not supported)/i,
      () => ({
        subtype: 'version_not_available',
        fix: 'Ask for a version that is published for this runner’s system, and that this release of the action supports.',
      }),
    ),
    actionSays(
      ['Not Found', 'Validation Failed', 'Reference already exists', 'Reference does not exist'],
      /^(?:\w{0,10}Error(?: 4\d\d)?: |[\w/-]{1,60} failed(?: with)?: )?(?:Not Found(?: - |$)|Validation Failed|Reference )/,
      ({ line }) => ({
        subtype: 'api_error',
        fix: line.body.includes('Not Found')
          ? 'Check that what the step names exists, and that its token may see it: GitHub answers 404 to both.'
          : 'Correct the input behind the field, tag or branch that the answer is about.',
      }),
    ),
    actionSays(/Cannot read propert|(?:^|: )\S+ is not a function/, ({ step }) => ({
      subtype: 'uncaught_exception',
      next: `Check which events and inputs ${code(step.title)} supports, and update it: its own code expected a value that this run did not give.`,
    })),
    // The action says what it could not do, and leaves the reason to the service.
    symptom(
      ['ailed to ', 'nable to ', 'ould not ', ' already exists', 'request has errors', 'nknown error'],
      /\b(?:failed to|unable to|could not) (?:properly )?(?:deploy|upload|publish|register|create|update|generate|post|send|execute|resolve to a|be found)\b|already exists|request has errors|unknown error/i,
      (hit) =>
        hit.step.kind === 'action' && hit.line.level === 'error' && isLastWord(hit)
          ? {
              subtype: 'api_error',
              cause: `${stepName(hit.step)} stopped with: ${quotedFrom(hit.line)}`,
              next: 'Check that the names in the step’s `with:` exist in the service, and read the service’s own record of the attempt.',
            }
          : undefined,
    ),
  ],
};
