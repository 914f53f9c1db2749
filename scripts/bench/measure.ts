import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import * as z from 'zod';
import { bundleFile } from '../../__tests__/support/bundle.js';

const usageSchema = z.object({ cpuMs: z.number(), peakMb: z.number() });

export type Cost = z.infer<typeof usageSchema> & { wallMs: number };

/** Runs one Node process to its end, with these variables in its environment. */
export type Work = (env: Record<string, string>) => Promise<unknown>;

/** The process gets no other variables, since some (`NODE_EXTRA_CA_CERTS`) double Node's own start-up. */
function node(...args: string[]): Work {
  return (env) => promisify(execFile)(process.execPath, args, { env });
}

export const analyze = (...args: string[]): Work => node(bundleFile('cli.js'), 'analyze', ...args);
export const floor = (file: string): Work => node('scripts/bench/floor.js', file);
export const xmlFloor = (file: string): Work => node('scripts/bench/xml-floor.js', file);

export async function costOf(work: Work, scratch: string): Promise<Cost> {
  const USAGE_FILE = join(scratch, 'usage.json');
  const NODE_OPTIONS = `--require ${JSON.stringify(resolve('scripts/bench/report-usage.cjs'))}`;
  const start = performance.now();
  await work({ USAGE_FILE, NODE_OPTIONS, TMPDIR: scratch });
  const wallMs = performance.now() - start;
  return { wallMs, ...usageSchema.parse(JSON.parse(readFileSync(USAGE_FILE, 'utf8'))) };
}

/** The least CPU time of each. They take turns, so that a busy spell slows both. */
export async function race(work: Work, rival: Work, rounds: number, scratch: string): Promise<[number, number]> {
  let [best, rivalBest] = [Infinity, Infinity];
  for (let round = 0; round < rounds; round++) {
    best = Math.min(best, (await costOf(work, scratch)).cpuMs);
    rivalBest = Math.min(rivalBest, (await costOf(rival, scratch)).cpuMs);
  }
  return [best, rivalBest];
}
