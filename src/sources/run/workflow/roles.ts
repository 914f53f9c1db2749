import { parseDocument } from 'yaml';
import * as z from 'zod';
import { legOf } from '../../../model/legs.js';

const includeSchema = z.array(z.record(z.string(), z.unknown()));
const jobSchema = z.looseObject({
  name: z.string().optional(),
  'continue-on-error': z.string().optional(),
  strategy: z
    .object({ matrix: z.object({ include: includeSchema }) })
    .optional()
    .catch(undefined),
});
type Job = z.infer<typeof jobSchema>;
const workflowSchema = z.object({ jobs: z.record(z.string(), jobSchema) });

/** A job that only waits for another's success has work of its own to do. */
const OTHER_RESULTS = /needs\.[\w*-]{1,100}\.result(?! ?== ?'success')/;
const MATRIX_FLAG = /^\$\{\{ ?matrix\.([\w-]+)(?: ?== ?true| ?\|\| ?false)? ?\}\}$/;

/** What the workflow says of each job. A name that could be one of several has only the roles that they all have. */
export function rolesIn(workflow: string): RoleOf {
  const document = parseDocument(workflow, { schema: 'failsafe' });
  const jobs = Object.entries(workflowSchema.safeParse(document.toJS()).data?.jobs ?? {});
  return (jobName) => {
    const candidates = jobs.filter(([id, { name = id }]) => isNamed(jobName, name));
    const all = (has: (job: Job) => boolean) => candidates.length > 0 && candidates.every(([, job]) => has(job));
    return {
      allowedToFail: all((job) => continuesOnError(job, jobName)),
      readsOtherResults: all((job) => OTHER_RESULTS.test(JSON.stringify(job)) || isAfterFailure(job)),
    };
  };
}

function isNamed(jobName: string, template: string): boolean {
  const [fixed = '', expression] = template.split('${{');
  return expression === undefined ? jobName === fixed || jobName.startsWith(`${fixed} (`) : jobName.startsWith(fixed);
}

function isAfterFailure({ needs, if: condition }: Job): boolean {
  return needs !== undefined && typeof condition === 'string' && /(?<!!)failure\(\)/.test(condition);
}

/** It follows `true`, and a flag set in the matrix's `include`. Any other expression counts as false. */
function continuesOnError(job: Job, jobName: string): boolean {
  const setting = job['continue-on-error'] ?? '';
  const flag = MATRIX_FLAG.exec(setting)?.[1];
  if (flag === undefined) return setting === 'true';
  const words = new Set([...legOf(jobName).values, ...jobName.split(/[\s(),]+/)]);
  return (job.strategy?.matrix.include ?? []).some(({ [flag]: isSet, ...others }) => {
    const values = Object.values(others).filter((value) => typeof value === 'string');
    return isSet === 'true' && values.length > 0 && values.every((value) => words.has(value));
  });
}

/** What the API does not show of a job, by the job's name. */
export type RoleOf = (jobName: string) => { allowedToFail?: boolean; readsOtherResults?: boolean };
