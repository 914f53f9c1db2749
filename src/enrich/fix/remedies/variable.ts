import { code } from '../../../base/prose.js';
import { typeOf } from '../../../schema/taxonomy.js';
import { patchOf, stepAt, type Plan, type RemedyOf } from '../plan.js';
import type { Scene } from '../scene.js';
import { stepsOf } from '../workflow/site.js';
import { variableOf } from '../workflow/values.js';
import { addBlock, appendEntry, child, textOf, type Entry } from '../yaml.js';

const VARIABLE_NAME = /^(?:[A-Z][A-Z\d_]{1,63}|TF_VAR_\w{1,60})$/;
const TOKEN_VARIABLES = new Set(['GH_TOKEN', 'GITHUB_TOKEN']);
/** The runner's own variables, those that decide which code a process loads, and folders that a set-up step sets. */
const RESERVED = /^(?:GITHUB_|RUNNER_|ACTIONS_|LD_|DYLD_|(?:ENV|BASH_ENV|NODE_OPTIONS)$)|(?:PATH|HOME|_ROOT|_DIR)$/;

/** Maps a secret or a variable into the step that needs it. */
export function fixVariable(
  { site, failures: [{ subtype }], source }: Scene,
  { name, secret }: RemedyOf<'variable'>,
): Plan | undefined {
  if (!site?.step || !VARIABLE_NAME.test(name)) return undefined;
  const { workflow, step } = site;
  const mapped = variableOf(site, name);
  if (mapped) {
    const isEmpty = typeOf(subtype) === 'missing_environment_variable' && !source?.step.env[name];
    const summary = isEmpty ? whyEmpty(name, mapped, site.called) : undefined;
    return { steps: [stepAt(workflow, mapped.offset, summary)], summary };
  }
  const isToken = TOKEN_VARIABLES.has(name);
  if (!isToken && RESERVED.test(name)) return undefined;

  // Another step of the job may already show where the value is kept.
  const known = stepsOf(site.job)
    .map((other) => sourceOf(child(other, 'env', name)))
    .find(Boolean);
  const { context, key } = known ?? { context: secret ? 'secrets' : 'vars', key: name };
  const value = isToken ? '${{ github.token }}' : `\${{ ${context}.${key} }}`;
  const env = child(step, 'env');
  const edit = env
    ? appendEntry(workflow, env, name, value)
    : addBlock(workflow, step, { key: 'env', lines: [`${name}: ${value}`] });
  const change = `Add ${code(`${name}: ${value}`)} to the step's \`env:\``;
  const define =
    isToken || known ? '' : `, and define that ${secret ? 'secret' : 'variable'} in the repository's settings`;
  return {
    steps: [stepAt(workflow, (env ?? step).offset, `${change}.`, 'add')],
    summary: `${change} in ${code(workflow.path)}${define}.`,
    // Through an anchor, the value would reach other steps too.
    patch: (env ?? step).shared ? undefined : patchOf(workflow, edit, 'rule'),
  };
}

/** Points at the input of the failed step, or at where it belongs. */
export function locateInput({ site, failures: [{ subtype }] }: Scene, { name }: RemedyOf<'input'>): Plan | undefined {
  if (!site?.step) return undefined;
  const inputs = child(site.step, 'with');
  const input = child(inputs, name);
  const isEmpty = subtype === 'missing_input' || subtype === 'secret_unset';
  const summary = isEmpty ? whyEmpty(name, input, site.called) : undefined;
  const offset = (input ?? inputs ?? site.step).offset;
  return { steps: [stepAt(site.workflow, offset, summary, input ? 'update' : 'add')], summary };
}

/** The secret or variable that a value such as `${{ secrets.KEY }}` is taken from. */
function sourceOf(value: Entry | undefined): { context: string; key: string } | undefined {
  const [, context, key = ''] = /^\$\{\{ ?(secrets|vars)\.(\w+) ?\}\}$/.exec(textOf(value)) ?? [];
  return context === undefined ? undefined : { context, key };
}

/** The advice for a name that the workflow does pass on, but that arrived empty. */
function whyEmpty(name: string, value: Entry | undefined, called: boolean): string | undefined {
  const { context, key = '' } = sourceOf(value) ?? {};
  if (context === undefined) return undefined;
  const source = `${code(name)} comes from the ${context === 'vars' ? 'variable' : 'secret'} ${code(key)}, which is empty here.`;
  if (context === 'vars') return `${source} Define it for the repository, or for the job's environment.`;
  return called
    ? `${source} Define it, and pass it on from the calling workflow under \`secrets:\`.`
    : `${source} Define it for the repository or the job's environment; runs for forks and for Dependabot do not get it.`;
}
