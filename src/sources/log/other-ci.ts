// What GitLab, Jenkins, Buildkite and act add to a job's output.
import { countLines } from './blocks.js';
import type { Step } from '../../model/log.js';

/** In raw text. */
const PREFIXES = [
  // GitLab: the time, the stream, and whether the line continues the one before.
  /^\d{4}-\d\d-\d\dT[\d:.]{8,20}Z [\da-f]{2}[OE](?:[ +]|$)/gm,
  // Jenkins's Timestamper, as stored and as shown. Buildkite's downloads have the first too.
  /^\[\d{4}-\d\d-\d\d[T ][\d:.]{8,20}Z?\] ?/gm,
  /^\d\d:\d\d:\d\d(?: {2}| ?$)/gm,
  /\x1b_bk;t=\d{1,20}\x07/g,
  // act: the workflow and job, which a terminal gets as a coloured bar.
  /^(?:\[[^\]\n]{1,200}\] {3}\||\x1b\[\d\dm\|\x1b\[0m) ?/gm,
];
/** Jenkins's too, but many programs print it. */
const BARE_CLOCK = /^\d\d:\d\d:\d\d ?/gm;
/** Jenkins and act may print far more lines of their own, with no prefix, than the job does. */
const TALKATIVE_SYSTEM = /\[Pipeline\] |Started by |\] \xe2\xad\x90 Run /;
/** In any other log, this share of the lines must have the prefix. */
const MIN_SHARE = 0.5;

/** The line that says that the script failed, with its status. What follows it is clean-up. */
const FAILED = [
  /^ERROR: Job failed(?: \(script failure\))?: (?:command terminated with )?exit (?:code|status) (\d+)/,
  /^(?:ERROR|hudson\.AbortException): script returned exit code (\d+)/,
  /^(?:Build step '.{1,100}' marked build as failure|Finished: FAILURE)$/,
  /^(?:🚨 Error: The command exited with|user command error: exit) status (\d+)/u,
  /^\[[^\]]{1,200}\] (?: {0,4}❌ {1,4}Failure - |exitcode '(\d+)': failure|🏁 {1,4}Job failed)/u,
  /^Error: Job '.{1,200}' failed$/,
];

const OWN_LINES = [
  /^(?:section_(?:start|end):\d|Running with gitlab-runner |Executing "\w+" stage of |Cleaning up (?:project directory and )?file based|Job succeeded$)/,
  /^(?:\[Pipeline\] |Started by |Stage ".{1,200}" skipped due to |Finished: SUCCESS$)/,
  /^(?:~~~ \w|\^\^\^ \+\+\+$)/,
  /^\[[^\]]{1,200}\/[^\]/]{1,200}\] {1,4}(?:⭐ Run |✅ {1,4}Success - |🐳 {1,4}docker |🚀 {1,4}Start |🏁 {1,4}Job )/u,
];
/** GitLab tidies up before it says that the job failed. */
const CLEAN_UP = /^(?:Running after_script|Uploading artifacts for failed job)$/;
const ACT_STEP = '] ⭐ Run ';

export async function* withoutPrefixes(blocks: AsyncIterable<string>): AsyncGenerator<string> {
  let found: { prefix: RegExp | undefined } | undefined;
  for await (const block of blocks) {
    found ??= { prefix: prefixOf(block) };
    yield found.prefix ? block.replace(found.prefix, '') : block;
  }
}

function prefixOf(sample: string): RegExp | undefined {
  const isKnown = TALKATIVE_SYSTEM.test(sample);
  const [best] = (isKnown ? [...PREFIXES, BARE_CLOCK] : PREFIXES)
    .map((prefix) => ({ prefix, count: sample.match(prefix)?.length ?? 0 }))
    .sort((a, b) => b.count - a.count);
  return best && best.count > (isKnown ? 0 : countLines(sample) * MIN_SHARE) ? best.prefix : undefined;
}

/** Plain output without the system's own lines, and without its other steps where it marks them. */
export function withoutFraming(whole: Step): { step: Step; hasFailed: boolean } {
  const footers = whole.lines.flatMap(({ text }, index) => {
    const match = FAILED.find((pattern) => pattern.test(text))?.exec(text);
    return match ? { index, status: Number(match[1] ?? 1) } : [];
  });
  const [footer] = footers;
  const cleanUp = whole.lines.findIndex(({ text }) => CLEAN_UP.test(text));
  const script = footer ? whole.lines.slice(0, cleanUp < 0 ? footer.index : cleanUp) : whole.lines;
  const start = footer ? script.findLastIndex(({ text }) => text.includes(ACT_STEP)) + 1 : 0;
  const lines = script.slice(start).filter(({ text }) => !OWN_LINES.some((pattern) => pattern.test(text)));
  // A status of 1 says no more than that it failed.
  const exitCode = footers.find(({ status }) => status > 1)?.status ?? whole.exitCode;
  return { step: { ...whole, lines, exitCode }, hasFailed: footer !== undefined };
}
