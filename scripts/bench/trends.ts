// Runs `faultline trends` against the tests' stand-in GitHub.
import { execFile } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { bundleFile } from '../../__tests__/support/bundle.js';
import { startGitHub, type StandIn } from '../../__tests__/support/github/server.js';
import { OWNER, REPO, TOKEN } from '../../__tests__/support/github/world.js';
import { runsBefore } from '../../__tests__/support/month.js';
import { formatHistory, parseHistory } from '../../src/history/file.js';
import { trendsSchema } from '../../src/schema/trends.js';
import type { Bench, Row } from './cases.js';
import { chatter, failedStep, KB, repeated, typical, withoutMarkers } from './logs.js';
import { costOf, race, type Work } from './measure.js';

const RUNS = 5000;
const FAILED_EVERY = 10;

export async function* trends({ logs, scratch, rounds }: Bench): AsyncGenerator<Row> {
  const texts = typical(logs, 50).map((log) =>
    Buffer.concat([...failedStep(repeated(chatter(2000), 200 * KB - log.length), [withoutMarkers(log)])]),
  );
  const run = runsBefore(Date.now());
  const runs = Array.from({ length: RUNS }, (_, index) => {
    const log = index % FAILED_EVERY === 0 ? texts[(index / FAILED_EVERY) % texts.length] : undefined;
    return run(0.1 + (29 * index) / RUNS, [log ? '' : true], log && { job: { log } });
  }).flat();
  // The allowance of Enterprise Cloud. With 1,000 requests an hour, this takes two passes.
  const github = await startGitHub({ runs, files: { main: {} }, rateLimitRemaining: 15_000 });
  github.inject({ latencyMs: 50 });
  const history = join(scratch, 'history.jsonl');
  try {
    const first = await costOf(report(github, history, RUNS), scratch);
    yield {
      work: '5,000 runs, 500 failed, logs of 200 KB, 50 ms a request',
      result: `${seconds(first)}, ${first.peakMb.toFixed(0)} MB, ${github.requests.splice(0).length} requests`,
      target: '60 s, 250 MB',
      met: first.wallMs <= 60_000 && first.peakMb <= 250,
    };

    const again = await costOf(report(github, history, RUNS), scratch);
    const read = github.requests.filter(({ operation }) => operation === 'storage').length;
    yield {
      work: 'The same again, with its history file',
      result: `${seconds(again)}, ${read} logs read`,
      target: '5 s, no log',
      met: again.wallMs <= 5000 && read === 0,
    };

    // With no runs to list, only the records cost time.
    github.world.runs = [];
    const larger = await tenfold(history);
    const [large, small] = await race(
      report(github, larger, RUNS * 10),
      report(github, history, RUNS),
      rounds,
      scratch,
    );
    const result = `${(large / small).toFixed(2)}× (${large.toFixed(0)} ms, ${small.toFixed(0)} ms)`;
    yield { work: '50,000 records against 5,000', result, target: '10×', met: large <= 10 * small };
  } finally {
    await github.close();
  }
}

/** A report that misses a run, or leaves one unread, is no measurement. */
function report({ apiUrl }: StandIn, history: string, total: number): Work {
  return async (env) => {
    const args = [bundleFile('cli.js'), 'trends', `${OWNER}/${REPO}`, '--json', '--history', history];
    const options = { env: { ...env, GH_TOKEN: TOKEN, GITHUB_API_URL: apiUrl }, maxBuffer: Infinity };
    const { stdout } = await promisify(execFile)(process.execPath, args, options);
    const { runs } = trendsSchema.parse(JSON.parse(stdout));
    if (runs.total !== total || runs.unread > 0) throw new Error(`The report is not whole: ${JSON.stringify(runs)}`);
  };
}

async function tenfold(path: string): Promise<string> {
  const records = parseHistory(await readFile(path, 'utf8'), path, () => undefined);
  const copies = records.flatMap((record) =>
    Array.from({ length: 10 }, (_, copy) => ({ ...record, run_id: record.run_id * 10 + copy })),
  );
  await writeFile(`${path}.large`, formatHistory(copies));
  return `${path}.large`;
}

function seconds({ wallMs, cpuMs }: { wallMs: number; cpuMs: number }): string {
  return `${(wallMs / 1000).toFixed(1)} s (${(cpuMs / 1000).toFixed(1)} CPU)`;
}
