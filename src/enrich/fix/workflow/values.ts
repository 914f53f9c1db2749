import { posix } from 'node:path';
import { unique } from '../../../base/lists.js';
import { isRepositoryPath } from '../../../schema/analysis.js';
import type { Site } from './site.js';
import { child, children, textOf, type Entry } from '../yaml.js';

/** The `env:` entry that sets a variable for the step, from the nearest scope. */
export function variableOf({ workflow, job, step }: Site, name: string): Entry | undefined {
  return [step, job, workflow.root].map((scope) => child(scope, 'env', name)).find(Boolean);
}

/**
 * Where a setting's values are written: in place, or in the matrix or variable that it refers to. `lists` names the
 * matrix's lists of combinations to look in.
 */
export function valuesOf(site: Site, setting: Entry, lists?: string[]): Entry[] {
  const expression = /^\$\{\{([^}]*)\}\}$/.exec(textOf(setting))?.[1];
  return expression === undefined ? [setting] : referredTo(site, expression, lists);
}

/** The folder that the step's script starts in, relative to the repository's root. Nothing when that is unknown. */
export function workingDirectory(site: Site): string | undefined {
  const { workflow, job, step, checkoutFolder = '' } = site;
  const defaults = child(step, 'uses') ? [] : [job, workflow.root].map((scope) => child(scope, 'defaults', 'run'));
  const setting = [step, child(step, 'with'), ...defaults]
    .map((scope) => child(scope, 'working-directory'))
    .find(Boolean);
  const folder = textOf(setting).replace(
    /\$\{\{([^}]{1,100})\}\}/g,
    (whole, expression: string) => valueInRun(site, expression) ?? whole,
  );
  if (folder.includes('$')) return undefined;
  const relative = posix.relative(`/${checkoutFolder}`, `/${folder}`);
  return isRepositoryPath(relative) ? relative : '';
}

function referredTo(site: Site, expression: string, lists = ['include']): Entry[] {
  const [context, name = '', ...fields] = expression.trim().split('.');
  if (context === 'env') return [variableOf(site, name) ?? []].flat();
  if (context !== 'matrix') return [];
  const matrix = child(site.job, 'strategy', 'matrix');
  const listed = lists.flatMap((list) => children(child(matrix, list))).flatMap((each) => child(each, name) ?? []);
  return [...children(child(matrix, name)), ...listed].flatMap((value) => child(value, ...fields) ?? []);
}

/** Of a matrix's values, the one that the job's name shows. */
function valueInRun(site: Site, expression: string): string | undefined {
  if (expression.trim() === 'github.workspace') return '';
  const values = unique(referredTo(site, expression).map(textOf));
  const words = site.jobName?.split(/[\s(),]/) ?? [];
  const possible = values.length > 1 ? values.filter((value) => words.includes(value)) : values;
  return possible.length === 1 ? possible[0] : undefined;
}
