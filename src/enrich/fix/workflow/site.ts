import { posix } from 'node:path';
import type { Cause } from '../../../model/cause.js';
import type { Step } from '../../../model/log.js';
import type { Repository } from '../../../model/repository.js';
import type { SourceFile } from '../edit.js';
import { child, children, parseYaml, textOf, type Entry } from '../yaml.js';

const WORKFLOW_FILE = /^\.github\/workflows\/[^/]+\.ya?ml$/;
/** How many workflows are searched when nothing says which one ran. */
const MAX_SEARCHED = { local: 100, remote: 3 };

export interface Workflow extends SourceFile {
  root: Entry;
}

/** Where a failure is in a workflow file. */
export interface Site {
  workflow: Workflow;
  job: Entry;
  step?: Entry | undefined;
  /** The job's name in the run, with any matrix values. */
  jobName?: string | undefined;
  /** The job is in a reusable workflow, so its secrets and permissions depend on the caller too. */
  called: boolean;
  /** The `path` that the job checks the repository out in. */
  checkoutFolder?: string | undefined;
}

/** What the log and the API say of the failed job. */
interface Clues {
  jobName?: string | undefined;
  stepName?: string | undefined;
  step?: Step | undefined;
  /** An action that the runner refused before any step ran. */
  action?: string | undefined;
}

/** The one job, and step, that best fit the failure. Nothing when several fit equally well. */
export async function findSite(
  { jobs: [job], failures, source }: Cause,
  repository: Repository,
  workflowPath: string | undefined,
): Promise<Site | undefined> {
  const remedy = failures[0].remedy;
  const clues: Clues = {
    // The API's name is the surest. A log file's job, which has no id, may be named after the file.
    jobName: job?.id ? job.name : (source?.log.name ?? job?.name),
    stepName: source?.step.name ?? job?.step ?? undefined,
    step: source?.step,
    action: remedy?.kind === 'action' ? remedy.action : undefined,
  };

  const paths = workflowPath === undefined ? await workflowPaths(repository) : [workflowPath];
  const site = bestSite(await readWorkflows(repository, paths), clues);
  const callee = textOf(child(site?.job, 'uses'));
  if (!callee.startsWith('./')) return site;
  const inner = { ...clues, jobName: clues.jobName?.split(' / ').at(-1) };
  return bestSite(await readWorkflows(repository, [callee.slice(2)]), inner) ?? site;
}

export function stepsOf(job: Entry): Entry[] {
  return children(child(job, 'steps'));
}

/** The action that a step uses, in lower case and without its ref. */
export function actionOf(step: Entry | undefined): string {
  return textOf(child(step, 'uses')).replace(/@.*/s, '').toLowerCase();
}

/** `github/codeql-action/init` is a part of `github/codeql-action`, as an action is of itself. */
export function isPartOf(action: string, repository: string): boolean {
  return `${action}/`.startsWith(`${repository.toLowerCase()}/`);
}

async function workflowPaths(repository: Repository): Promise<string[]> {
  const paths = [...(await repository.list()).paths].filter((path) => WORKFLOW_FILE.test(path));
  return paths.length <= MAX_SEARCHED[repository.local ? 'local' : 'remote'] ? paths : [];
}

async function readWorkflows(repository: Repository, paths: readonly string[]): Promise<Workflow[]> {
  const workflows: Workflow[] = [];
  for (const path of paths.filter((name) => WORKFLOW_FILE.test(name))) {
    const text = (await repository.read(path)) ?? '';
    const root = parseYaml(text);
    if (root) workflows.push({ path, text, root });
  }
  return workflows;
}

function bestSite(workflows: readonly Workflow[], clues: Clues): Site | undefined {
  const sites = workflows.flatMap((workflow) =>
    children(child(workflow.root, 'jobs')).map((job) => toSite(workflow, job, clues)),
  );
  const stepsFit = (job: Entry) => Math.max(0, ...stepsOf(job).map((step) => stepFit(step, clues)));
  const site = best(sites, ({ job }) => jobFit(job, clues) + stepsFit(job));
  // An action that the runner refuses fails every job that uses it, so any of them will do.
  return site ?? sites.find(({ job }) => clues.action !== undefined && stepsFit(job) > 0);
}

function toSite(workflow: Workflow, job: Entry, clues: Clues): Site {
  const steps = stepsOf(job);
  const checkout = steps.find((step) => actionOf(step) === 'actions/checkout' && !child(step, 'with', 'repository'));
  return {
    workflow,
    job,
    step: best(steps, (step) => stepFit(step, clues)),
    jobName: clues.jobName,
    called: workflow.text.includes('workflow_call') && (clues.jobName?.includes(' / ') ?? true),
    checkoutFolder: posix.relative('/', `/${textOf(child(checkout, 'with', 'path'))}`),
  };
}

/** The item with the highest fit, if that is above zero and no other has it. */
function best<T>(items: readonly T[], fit: (item: T) => number): T | undefined {
  const [first, second] = items.map((item) => ({ item, fit: fit(item) })).sort((a, b) => b.fit - a.fit);
  return first && first.fit > (second?.fit ?? 0) ? first.item : undefined;
}

function jobFit(job: Entry, { jobName }: Clues): number {
  if (jobName === undefined) return 0;
  const template = textOf(child(job, 'name')) || job.key;
  const name = child(job, 'uses') ? (jobName.split(' / ')[0] ?? '') : jobName;
  // A matrix adds its values in brackets. The job's name outweighs any step, which other jobs may share.
  const unbracketed = child(job, 'strategy') ? name.replace(/ \(.*/s, '') : name;
  return 4 * Math.max(templateFit(template, name), templateFit(template, unbracketed));
}

function stepFit(entry: Entry, { step, stepName, action }: Clues): number {
  if (action !== undefined) return Number(isPartOf(actionOf(entry), action));
  const written = textOf(child(entry, step?.kind === 'run' ? 'run' : 'uses'));
  const logged = step?.kind === 'run' ? step.script.join('\n') : step?.title;
  const fit = templateFit(written, logged) + templateFit(textOf(child(entry, 'name')), stepName);
  // Of steps that run the same thing, one that sets what the log does not show is not the one.
  const setsMore =
    step && step.script.length > 0 && children(child(entry, 'env')).some(({ key }) => !(key in step.env));
  return fit > 0 && setsMore ? fit - 0.5 : fit;
}

/** 2 when the text is what was written, 1 when it is but for `${{ }}` expressions and masked secrets, else 0. */
function templateFit(template: string, text = ''): number {
  const squeezed = (value: string) => value.trim().replace(/\s+/g, ' ');
  const [written, logged] = [squeezed(template), squeezed(text)];
  if (written === '' || logged === '') return 0;
  if (written === logged) return 2;
  const literals = written.split('${{').map((part, index) => (index === 0 ? part : part.slice(part.indexOf('}}') + 2)));
  return Number(fills(literals, logged) || fills(logged.split('***'), written));
}

/** Whether the text is these pieces in order, with anything between them. */
function fills(pieces: readonly string[], text: string): boolean {
  if (pieces.length < 2 || pieces.join('').trim() === '') return false;
  let offset = 0;
  for (const piece of pieces) {
    offset = text.indexOf(piece, offset);
    if (offset < 0) return false;
    offset += piece.length;
  }
  return text.startsWith(pieces[0] ?? '') && text.endsWith(pieces.at(-1) ?? '');
}
