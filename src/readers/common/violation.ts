// The findings that linters, formatters and gates have in common.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { spot } from './findings.js';
import { hostIn, isLocal } from './hosts.js';
import { faultIn } from './faults.js';

export interface Violation {
  /** As people write it: `ShellCheck`. */
  linter: string;
  rule: string;
  message: string;
  place: Place;
}

export function violation({ linter, rule, message, place }: Violation): Stated {
  return {
    subtype: 'lint',
    strength: 'verdict',
    cause: `${linter} reports ${rule ? code(rule) : 'a problem'} at ${spot(place)}: ${sentence(message)}`,
    fix: `Change ${spot(place)} so that it satisfies ${rule ? `${linter}'s rule ${code(rule)}` : linter}.`,
    places: [place],
  };
}

export function unparsable({ linter, message, place }: Omit<Violation, 'rule'>): Stated {
  return {
    subtype: 'syntax',
    strength: 'verdict',
    cause: `${linter} cannot parse ${spot(place)}: ${sentence(message)}`,
    fix: `Correct the syntax at ${spot(place)}.`,
    places: [place],
  };
}

export function misspelling(word: string, suggestions: string, place: Place): Stated {
  const certain = /^[\w'-]+$/.test(suggestions);
  return {
    subtype: 'lint',
    strength: 'verdict',
    cause: `The spell check rejects ${code(word)} at ${spot(place)}.`,
    fix: suggestions
      ? `Replace ${code(word)} with ${certain ? '' : 'one of '}${code(suggestions)}.`
      : `Correct ${code(word)}, or add it to the project's dictionary if it is a real term.`,
    places: [place],
    remedy: certain ? { kind: 'rename', from: word, to: suggestions } : undefined,
  };
}

const PASSING_TROUBLE = /(?:^|status(?: code)?:? |code |\[)(?:5\d\d|429)\b|Too Many Requests|\btime(?:d |-)?out/i;

export function brokenLink(url: string, reason: string, place?: Place): Stated {
  const host = hostIn(url);
  const said = reason.replaceAll(url, '');
  const transient = host !== undefined && !isLocal(host) && (PASSING_TROUBLE.test(said) || faultIn(said) === 'reset');
  return {
    subtype: 'broken_links',
    strength: 'verdict',
    cause: `The link to ${code(url)}${place ? ` in ${spot(place)}` : ''} does not work${reason ? `: ${sentence(reason)}` : '.'}`,
    fix: transient
      ? `Re-run the job, since ${code(host)} may only have been busy. If it stays down, link to another source.`
      : `Point the link at where ${code(url)} lives now, or remove it if that is gone.`,
    transient,
    places: [place],
  };
}

export function lowCoverage(actual: string, required: string, scope = 'Coverage'): Stated {
  return {
    subtype: 'coverage_threshold',
    strength: 'verdict',
    cause: `${scope} is ${actual}%, below the required ${required}%.`,
    fix: `Add tests for the uncovered lines until coverage reaches ${required}%.`,
    expected: `${required}%`,
    actual: `${actual}%`,
  };
}
