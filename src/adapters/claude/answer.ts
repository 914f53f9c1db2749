import * as z from 'zod';
import { fixStepSchema } from '../../schema/analysis.js';
import { TAXONOMY } from '../../schema/taxonomy.js';

const lineNumber = z.int().nullable();

/** The model gives no confidence, severity or log text: code works those out. */
export const answerSchema = z.object({
  evidence: z.array(z.int()).describe('Numbers of up to 10 log lines. First the one that best says what went wrong.'),
  subtype: z.enum(Object.values(TAXONOMY).flat()),
  root_cause: z.string().describe('One to three sentences that name the actual package, test, symbol or host.'),
  fix_summary: z.string().describe('One or two sentences that someone can act on.'),
  fix_steps: z.array(
    z.object({
      action: fixStepSchema.shape.action,
      file: z.string().describe('Relative to the repository root. Empty in a verify step.'),
      line: lineNumber,
      change: z.string(),
    }),
  ),
  edits: z
    .array(
      z.object({
        file: z.string(),
        line: lineNumber.describe('Where `before` starts.'),
        before: z.string().describe('Copied exactly from the source shown, without line numbers.'),
        after: z.string(),
      }),
    )
    .describe('The whole fix as replacements in the source shown. Empty unless you are certain of it.'),
});

export type Answer = z.infer<typeof answerSchema>;

/** The schema in the subset that structured output accepts. It is made without the SDK, so that it can be printed. */
export function answerJsonSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(answerSchema, {
    override: ({ jsonSchema: node }) => {
      delete node.minimum;
      delete node.maximum;
      if (node.enum) delete node.type;
    },
  });
  delete schema.$schema;
  return { ...schema };
}
