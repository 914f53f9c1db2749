import { unique } from '../../base/lists.js';
import { code, listOf } from '../../base/prose.js';
import type { Stated, Strength } from '../../model/finding.js';
import { endsStep } from '../common/ending.js';
import { findAll } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

/** `lint: failure`, `Job "test" failed`, `📝 build → ❌ failure`, `Check run lint (ID: 1) has conclusion: failure`. */
const RESULT =
  /^\W{0,8}(?:(?:Job|Check(?: run)?):? )?["'`]?(\w[^:="'`→]{0,80}?)["'`]?(?: \(ID: \d+\))?(?: (?:job|result|status|has conclusion))?(?::|=| →) ?[^\w\n]{0,6}(?:failure|cancelled)\b(?:$|\W{0,3}$| \[)/u;

const SUMMARY =
  /\b(?:one or more|some|at least one|not all|an?|required|dependent|upstream|previous|these|following)(?: \w{1,12}){0,4} (?:jobs?|check runs?)\b.{0,40}\b(?:failed|cancell?ed|did not (?:succeed|pass)|not successful|succeeded)/i;

/** Once the runner has filled in `${{ needs.x.result }}`, a gate's script compares two literal results. */
const COMPARES_RESULTS =
  /["' ](?:failure|cancelled)["']? {0,2}(?:!=|==?) {0,2}["']?(?:success|failure|cancelled)|"result": "(?:failure|cancelled)"/;

/** A gate prints little: a long step that mentions failed jobs is doing something else. */
const MAX_SCRIPTED_LINES = 40;

function upstream(hit: Hit, strength: Strength): Stated {
  const results = findAll(hit.lines.slice(-200), RESULT).reverse();
  const names = unique(results.map(({ captures }) => code(captures[0])));
  const failed = names.length > 0 ? listOf(names) : 'another job';
  return {
    subtype: 'upstream_job_failed',
    strength,
    cause: `This job only repeats the results of others, and ${failed} did not succeed.`,
    next: `Open the log of ${names.length === 1 ? `the ${failed} job` : names.length > 0 ? `the jobs ${failed}` : 'the job that failed'}. Once that passes, so does this one.`,
    evidence: [...results.slice(0, 1).map(({ line }) => line), hit.line],
  };
}

export const gate: Reader = {
  name: 'gate',
  title: 'Jobs that repeat other jobs’ results',
  rules: [
    rule([' job', ' Job', 'check run'], SUMMARY, (hit) =>
      endsStep(hit, 20) && hit.step.kind !== 'plain' ? upstream(hit, 'clue') : undefined,
    ),
    rule('Process completed with exit code', (hit) => {
      const { script, env } = hit.step;
      const compares = [...script, ...Object.values(env)].some(
        (text) => text === 'failure' || COMPARES_RESULTS.test(text),
      );
      if (!compares || hit.lines.length > MAX_SCRIPTED_LINES) return undefined;
      const finding = upstream(hit, 'clue');
      const said = hit.lines.findLast((line) => line !== hit.line && /fail|cancel|❌|\bnot\b/i.test(line.body));
      return { ...finding, evidence: [said, ...(finding.evidence ?? [])] };
    }),
  ],
};
