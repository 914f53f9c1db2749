// The Common Test Report Format. Older writers give `suite` as a string.
import * as z from 'zod';
import { place } from '../../../readers/lines.js';
import type { Contents } from '../report.js';
import type { JsonFormat, JsonPath } from './json.js';
import { FailedTests } from './kept.js';

const text = z.string().catch('');
const outcomeSchema = z.object({
  status: z.string(),
  flaky: z.boolean().catch(false),
  retries: z.number().catch(0),
});
const testSchema = z.object({
  name: text,
  message: text,
  trace: text,
  filePath: text,
  line: z.number().catch(0),
  suite: z.union([z.string().transform((name) => [name]), z.array(z.string())]).catch([]),
  retryAttempts: z.array(z.object({ message: text, trace: text })).catch([]),
});

export class Ctrf implements JsonFormat {
  readonly paths = ['$.results.tool.name', '$.results.tests.*'];
  readonly #failed = new FailedTests();
  #writer = '';

  take([, part, index]: JsonPath, value: unknown): void {
    if (part === 'tool') {
      this.#writer = text.parse(value);
      return;
    }
    const { status, flaky = false, retries = 0 } = outcomeSchema.safeParse(value).data ?? {};
    const recovered = status === 'passed' && (flaky || retries > 0) ? 'stated' : undefined;
    if (status !== 'failed' && !recovered) return;
    const { name, filePath, line, suite, retryAttempts, ...own } = testSchema.parse(value);
    const { message, trace } = [own, ...retryAttempts].find((each) => each.message || each.trace) ?? own;
    const at = filePath ? place(filePath, String(line)) : undefined;
    // Each entry is a test of its own, since retries are listed inside it.
    this.#failed.add(String(index), {
      ...{ name, owner: '', suite: suite.join(' > '), at, recovered },
      ...{ type: '', message, text: trace, output: '' },
    });
  }

  contents(): Contents {
    return this.#failed.contents(this.#writer);
  }
}
