// The findings that link checkers and coverage gates have in common.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { isLocal } from '../../model/hosts.js';
import type { Place } from '../../model/place.js';
import { spot } from '../lines.js';
import { faultIn } from './faults.js';
import { hostIn } from './hosts.js';

const PASSING_TROUBLE = /(?:^|status(?: code)?:? |code |\[)(?:5\d\d|429)\b|Too Many Requests|\btime(?:d |-)?out/i;

export function brokenLink(url: string, reason: string, place?: Place): Stated {
  const host = hostIn(url);
  const said = reason.replaceAll(url, '');
  const transient = host !== undefined && !isLocal(host) && (PASSING_TROUBLE.test(said) || faultIn(said) === 'reset');
  return {
    subtype: 'broken_links',
    cause: `The link to ${code(url)}${place ? ` in ${spot(place)}` : ''} does not work${reason ? `: ${sentence(reason)}` : '.'}`,
    fix: transient
      ? `Re-run the job, since ${code(host)} may only have been busy. If it stays down, link to another source.`
      : `Point the link at where ${code(url)} lives now, or remove it if that is gone.`,
    transient,
    subjects: [url],
    places: [place],
  };
}

export function lowCoverage(actual: string, required: string, scope = 'Coverage'): Stated {
  return {
    subtype: 'coverage_threshold',
    cause: `${scope} is ${actual}%, below the required ${required}%.`,
    fix: `Add tests for the uncovered lines until coverage reaches ${required}%.`,
    comparison: { expected: `${required}%`, actual: `${actual}%` },
  };
}
