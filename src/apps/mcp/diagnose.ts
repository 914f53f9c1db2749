import * as z from 'zod';
import { isUrl } from '../../adapters/github/address.js';
import { toOutput } from '../../engine/output.js';
import { FaultlineError, problemSchema } from '../../schema/problem.js';
import { reportSchema } from '../../schema/report.js';
import { markdownOf, statusSentences, type Diagnosis } from '../common/diagnosis.js';
import { engineFor } from '../common/engine.js';
import { MAX_TEXT_CHARS, UNTRUSTED, type ToolAnswer, type Call } from './call.js';
import type { DiagnosedLogs } from './diagnosed.js';
import { allowedFile, checkoutIn } from './folders.js';

export const diagnoseCiInput = z.object({
  target: z.string().optional().describe('The URL of a run, a job or a pull request. By default, the current branch.'),
});

export const diagnoseLogInput = z.object({
  path: z.string().min(1).describe("A log, a .gz of one, a run's .zip or a test report, inside the project."),
  base: z
    .string()
    .optional()
    .describe(
      'A git ref such as `main`. The lines that differ from it, uncommitted ones too, are searched for the cause.',
    ),
});

/** Some clients show a model only this and not the text, so it has what the text says beside the list form. */
export const diagnosisOutput = reportSchema.extend({
  status: z.array(z.string()).optional().describe('Which runs were read, and how they stand.'),
  warnings: z.array(problemSchema).optional(),
});

export async function diagnoseCi(
  logs: DiagnosedLogs,
  { target }: z.infer<typeof diagnoseCiInput>,
  call: Call,
): Promise<ToolAnswer> {
  if (target && !isUrl(target)) {
    throw new FaultlineError('invalid_input', '`target` is not a URL.', {
      hint: 'Give the URL of a run, a job or a pull request, or nothing for the current branch. `diagnose_log` reads a file.',
    });
  }
  const engine = await engineFor(target ? {} : { repo: await checkoutIn(call.folders) }, call);
  const diagnosis = await engine(target ? [target] : []);
  logs.addRuns(diagnosis, call.redactor);
  return answerOf(diagnosis, call);
}

export async function diagnoseLog(
  logs: DiagnosedLogs,
  { path, base }: z.infer<typeof diagnoseLogInput>,
  call: Call,
): Promise<ToolAnswer> {
  const { file, project } = await allowedFile(path, call.folders);
  const diagnosis = await (await engineFor({ repo: project, base }, call))([file]);
  await logs.addFile(path, file, diagnosis, call.redactor);
  return answerOf(diagnosis, call);
}

function answerOf(diagnosis: Diagnosis, { redactor, warn, warnings }: Call): ToolAnswer {
  const { analyses, summary } = reportSchema.parse(toOutput(diagnosis.report, warn));
  const status = statusSentences(diagnosis, redactor);
  return {
    text: markdownOf(diagnosis, redactor, warnings, MAX_TEXT_CHARS - UNTRUSTED.length),
    data: { analyses, summary, ...(status.length > 0 && { status }), ...(warnings.length > 0 && { warnings }) },
  };
}
