// "Was it my change?"
import { code, listOf } from '../../base/prose.js';
import type { Cause } from '../../model/cause.js';
import { culpritOf } from '../../model/suspect.js';
import type { Metadata } from '../../schema/analysis.js';

export function originWords(cause: Cause): Pick<Metadata, 'origin' | 'origin_reason' | 'origin_url'> {
  const { proof } = cause;
  // The suspect gives its own reason.
  const isProved = culpritOf(cause) !== undefined;
  if (!proof) return { origin: isProved ? 'this_change' : 'unknown' };
  if ('before' in proof) {
    const reason = `It failed this way and then passed in ${proof.before.runs} earlier runs, and nothing links it to this change.`;
    return { origin: 'flaky', origin_reason: reason, origin_url: proof.before.url };
  }
  if (proof.kind === 'flaky') {
    const reason = `The same job passed in attempt ${proof.passed.attempt} of this run, and no image or package moved.`;
    return { origin: 'flaky', origin_reason: reason, origin_url: proof.passed.url };
  }
  const { headBranch, headSha, url } = proof.base;
  const [branch, commit] = [code(headBranch), `commit ${headSha.slice(0, 7)}`];
  if (proof.kind === 'pre_existing') {
    const reason = `${branch} already failed the same way, at ${commit}.`;
    return { origin: 'pre_existing', origin_reason: reason, origin_url: url };
  }

  const onBase = {
    base_passes: `The job passed on ${branch} at ${commit}`,
    base_fails_elsewhere: `The job failed on ${branch} too, at ${commit}, but not with this failure`,
    base_fails_otherwise: `The test already failed on ${branch} at ${commit}, but ${proof.was === undefined ? 'in another way' : `with another value (${code(proof.was, 60)})`}`,
  }[proof.kind];
  if (isProved && !proof.touched?.length)
    return { origin: 'this_change', origin_reason: `${onBase}.`, origin_url: url };
  const touched = (proof.touched ?? []).map((file) => code(file));
  return touched.length > 0
    ? {
        origin: 'this_change',
        origin_reason: `${onBase}, and this change touches ${listOf(touched)}.`,
        origin_url: url,
      }
    : { origin: 'unknown', origin_reason: `${onBase}. The failure points at no changed file.`, origin_url: url };
}
