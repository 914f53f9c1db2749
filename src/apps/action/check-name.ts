import { DEFAULT_NAME_PREFIX, type Publication } from '../../adapters/github/publish/subject.js';
import { githubRunApi } from '../../adapters/github/run-api.js';
import type { Subject } from '../../model/run.js';
import { lookUp } from '../../sources/run/look-up.js';
import { lookUpMsFor } from './deadline.js';
import { clientOf, type Setting } from './setting.js';

/** What the report is published as. By default it is named for its workflow, and never for one run of that. */
export async function checkNamesOf(
  run: Subject,
  setting: Setting,
): Promise<Pick<Publication, 'checkName' | 'formerName'>> {
  const { inputs, redactor } = setting;
  if (inputs['check-name'] !== undefined) return { checkName: redactor.text(inputs['check-name']) };
  const named = (name: string) => redactor.text(DEFAULT_NAME_PREFIX + name);
  const workflowName = await workflowNameOf(run, setting);
  return { checkName: named(workflowName), formerName: named(run.runName ?? workflowName) };
}

async function workflowNameOf(run: Subject, setting: Setting): Promise<string> {
  const { context, inputs, signal } = setting;
  const { runId, workflowId, workflowName, workflowPath } = run;
  const known = [context.current, context.trigger].find((event) => event?.runId === runId)?.workflowName;
  if (known) return known;
  if (workflowName !== workflowPath || workflowId === undefined) return workflowName;
  const limits = { signal, lookUpMs: lookUpMsFor(inputs['timeout-seconds']) };
  const api = githubRunApi(clientOf(setting), run);
  return lookUp(api, 'publishing', limits, (limited) => limited.workflowName(workflowId)).catch(() => workflowPath);
}
