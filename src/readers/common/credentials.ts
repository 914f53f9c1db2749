// What an unset variable or a refused login means, whichever tool reports it.
import { code, listOf } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Step } from '../../model/log.js';
import { capture } from '../lines.js';

const SECRET_WORD =
  /(?:token|secret|passw(?:or)?d|passphrase|credential|webhook|api_?key)s?(?:_|$)|(?:^|_)(?:key|pat|pass|pwd|dsn|auth|creds)(?:_|$)/;
const NOT_SECRET = /^(?:restore_|cache_|primary_)?keys?$|_(?:file|path|name|type|prefix|format|scopes?|lifetime)$/;

export const WITHHELD_SECRETS = 'Runs started by a fork or by Dependabot do not get the repository’s secrets.';

/** Whether a variable or input belongs in `secrets` rather than `vars`. Redaction has a test of its own. */
export function namesCredential(name: string): boolean {
  const words = name
    .replace(/(?<lower>[a-z])(?<upper>[A-Z])/g, '$1_$2')
    .replace(/[-. ]/g, '_')
    .toLowerCase();
  return SECRET_WORD.test(words) && !NOT_SECRET.test(words);
}

/** The step's variables that are empty, which is how a secret or variable that does not exist shows. */
export function emptyVariables({ env }: Step): string[] {
  return Object.keys(env).filter((name) => env[name] === '');
}

export function emptySecrets(step: Step): string[] {
  return emptyVariables(step).filter(namesCredential);
}

export function unsetVariable(name: string, step?: Step): Stated {
  const secret = namesCredential(name);
  const source = `${secret ? 'secrets' : 'vars'}.${name}`;
  const passedEmpty = step?.env[name] === '';
  return {
    subtype: secret ? 'secret_unset' : 'variable_unset',
    subjects: [name],
    cause: passedEmpty
      ? `The workflow passes ${code(name)} to the step, but its value is empty.`
      : `The step needs the environment variable ${code(name)}, which is not set.`,
    fix: passedEmpty
      ? `Define the ${secret ? 'secret' : 'variable'} behind ${code(name)} in the settings of the repository or of the job's environment, under the name that the workflow uses.`
      : `Add ${code(`${name}: \${{ ${source} }}`, 200)} to the step's \`env:\`, and define it in the repository's settings.`,
    remedy: { kind: 'variable', name, secret },
    factors: secret ? [WITHHELD_SECRETS] : undefined,
  };
}

/** A tool found no credentials. `usual` is the variable that it reads them from. */
export function noCredentials(tool: string, usual: string, step: Step): Stated {
  const [name = usual] = step.env[usual] === '' ? [] : emptySecrets(step);
  const unset = unsetVariable(name, step);
  return {
    ...unset,
    subtype: 'secret_unset',
    cause: `${tool} has no credentials: ${code(name)} is ${step.env[name] === '' ? 'empty' : 'not set'} in this step.`,
    remedy: { kind: 'variable', name, secret: true },
  };
}

/** With other secrets set, an empty one may have nothing to do with a refused login. */
export function soleEmptySecret(step: Step): string | undefined {
  const othersSet = Object.entries(step.env).some(
    ([name, value]) => value === '***' && !/^(?:GH|GITHUB)_TOKEN$/.test(name),
  );
  return othersSet ? undefined : emptySecrets(step)[0];
}

/** A refused login, unless the step was handed an empty secret: then that is the cause, and the refusal its effect. */
export function refusal(step: Step, refused: Stated): Stated {
  const empty = emptySecrets(step);
  if (empty[0] === undefined) return refused;
  const areEmpty = `${listOf(empty.map((name) => code(name)))} ${empty.length === 1 ? 'is' : 'are'} empty in this step.`;
  if (!soleEmptySecret(step)) return { ...refused, factors: [areEmpty] };
  return { ...unsetVariable(empty[0], step), cause: `${refused.cause} ${areEmpty}` };
}

/** An unset variable, where the tool says more of why it wanted it. */
export function lacking(name: string, cause: string): Stated {
  return { ...unsetVariable(name), cause };
}

/** How programs in any language say, in an exception or a failed test, that they lack an environment variable. */
const UNSET = [
  /^Set the ([A-Z][A-Z\d_]+) environment variable/,
  /^([A-Z][A-Z\d_]+) not found\. Declare it as envvar/,
  /[Ee]nvironment variable:? ['"`]?([A-Z][A-Z\d_]{2,80})['"`]? (?:is |was )?(?:not |missing|required|must be)/,
  /\b([A-Z][A-Z\d_]{2,80})['"`]? env(?:ironment)? var(?:iable)? (?:is |was )?(?:not |missing|required|must be)/,
  /(?:[Ss]et|setting) (?:the )?['"`]?([A-Z][A-Z\d_]{2,80})['"`]? env(?:ironment)? var/,
  /(?:^|: )[Mm]issing (?:required )?env(?:ironment)? var(?:iables?)?:? ['"`]?([A-Z][A-Z\d_]+)/,
  /Environment variable not found: ([A-Z][A-Z\d_]+)/,
  /\b([A-Z][A-Z\d]{0,40}_[A-Z\d_]{1,60})(?: (?:is not|must be|not) set\b|.{0,80}: NotPresent$)/,
  /^The (SECRET_KEY) setting must not be empty/,
];

export function lacksVariable(message: string): Stated | undefined {
  const name = UNSET.map((pattern) => capture(pattern, message)?.[0]).find(Boolean);
  return name === undefined ? undefined : unsetVariable(name);
}
