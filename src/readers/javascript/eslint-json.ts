// What `eslint --format json` prints.
import * as z from 'zod';
import type { Finding } from '../../model/finding.js';
import type { Said } from '../common/checker.js';
import { jsonRule, lineWith } from '../common/printed-json.js';
import { before, place, valueIn } from '../lines.js';
import type { Hit, Rule } from '../reader.js';

const Message = z.object({
  ruleId: z.string().nullable(),
  severity: z.number(),
  message: z.string(),
  line: z.number().optional(),
  column: z.number().optional(),
  fix: z.object({}).optional(),
  suggestions: z.array(z.object({ desc: z.string() })).optional(),
  suppressions: z.array(z.unknown()).optional(),
});
const Results = z.array(z.object({ filePath: z.string(), messages: z.array(Message) }));
const ERROR = 2;

export function jsonRules(problem: (hit: Hit, said: Said) => Finding): Rule[] {
  const read = (hit: Hit, path: string, { ruleId, message, line, column, fix, suggestions }: z.infer<typeof Message>) =>
    problem(hit, {
      code: ruleId ?? undefined,
      message,
      at: place(path, String(line), String(column)),
      fixable: fix !== undefined,
      help: suggestions?.[0]?.desc,
      evidence: [lineWith(hit, message)],
    });
  return [
    jsonRule('[{"filePath":', Results, (hit, results) => {
      const all = results.flatMap(({ filePath, messages }) => messages.map((message) => ({ filePath, message })));
      const errors = all.filter(({ message }) => message.severity === ERROR);
      const failing = errors.length === 0 && limitsWarnings(hit) ? all : errors;
      return failing.map(({ filePath, message }) => read(hit, filePath, message));
    }),
    jsonRule('  "ruleId": ', Message, (hit, message) => {
      const path = valueIn(before(hit, 5000), /^ +"filePath": "(.+)",$/)?.replaceAll('\\\\', '\\');
      const fails = !message.suppressions && (message.severity === ERROR || limitsWarnings(hit));
      return path && fails ? [read(hit, path, message)] : [];
    }),
  ];
}

function limitsWarnings({ step }: Hit): boolean {
  return step.script.some((line) => line.includes('--max-warnings'));
}
