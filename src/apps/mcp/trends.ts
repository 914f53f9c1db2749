import * as z from 'zod';
import { trendsMarkdown } from '../../present/trends/markdown.js';
import { DEFAULT_DAYS, HISTORY_DAYS } from '../../sources/run/defaults.js';
import { withDeadline } from '../common/host.js';
import { trendsFor } from '../common/trends.js';
import type { ToolAnswer, Call } from './call.js';
import { checkoutIn } from './folders.js';

/** The SDK's clients give up on a call after a minute. */
const DEADLINE_SECONDS = 50;
const MAX_ROWS = 20;

export const trendsInput = z.object({
  repository: z.string().optional().describe("`owner/repo`. By default, the checkout's."),
  days: z.int().min(1).max(HISTORY_DAYS).default(DEFAULT_DAYS),
  workflow: z.string().optional().describe("A workflow's file name, such as `ci.yml`."),
  branch: z.string().optional(),
});

export async function failureTrends(args: z.infer<typeof trendsInput>, call: Call): Promise<ToolAnswer> {
  const host = { ...call, signal: withDeadline(call.signal, DEADLINE_SECONDS) };
  const trends = await trendsFor({ ...args, directory: await checkoutIn(call.folders) }, host);
  const { causes, tests, jobs, gone } = trends;
  const top = <T>(rows: T[]) => rows.slice(0, MAX_ROWS);
  return {
    text: trendsMarkdown(trends),
    data: { ...trends, causes: top(causes), tests: top(tests), jobs: top(jobs), gone: top(gone) },
  };
}
