// One tool's failures, parted by what went wrong.
import { groupBy, highestFirst, linkedBy, type NonEmpty } from '../base/lists.js';
import type { Candidate, Group } from '../model/candidate.js';
import { essence } from '../model/essence.js';
import { complaintOf, isJudgement, mannerOf, occurrenceOf } from '../model/identity.js';
import { has } from '../model/traits.js';

/** A verdict that any two tests could share. */
const BARE_VERDICT = /^(?:true|false|null|nil|none|undefined|0|1)$/i;
/** What tells the rows of one parameterised test apart. */
const PARAMETERS = /\[.*|\(.*|(?<=^Test\w{1,200})\/.*/s;

/** The clusters, the one to lead first. Each failure is in one of them, once. */
export function clustersOf(group: Group): NonEmpty<Candidate>[] {
  const failures = groupBy(group, occurrenceOf).map((tellings) => tellings.find(({ ruled }) => ruled) ?? tellings[0]);
  // A compiler's later errors often follow from its first, so only tests are ordered by their number.
  return highestFirst(linkedBy(failures, linksOf), (cluster) => [cluster[0].test ? cluster.length : 0]);
}

/** Failures that share any of these have one cause. */
function linksOf(failure: Candidate): string[] {
  const { test, subtype, subjects, places, seen } = failure;
  if (failure.ruled) return [`rule ${failure.rule ?? ''} ${subjects.join()}`];
  if (test) return testLinks(failure, test.name);
  if (!has(subtype, 'source') || !places[0]) return [''];
  return [
    `file ${places[0].path}`,
    essence(complaintOf(failure), seen.facts),
    ...subjects.map((name) => `name ${name}`),
  ];
}

function testLinks(failure: Candidate, name: string): string[] {
  const { subtype, comparison, test, transient, remedy, places } = failure;
  // One command updates them all, and one package mends them all.
  if (subtype === 'snapshot') return [subtype];
  if (remedy?.kind === 'undeclared') return [`module ${remedy.module}`];
  const [place] = places;
  const isBare =
    isJudgement(failure) && BARE_VERDICT.test(comparison?.actual ?? 'false') && !/\d\d|['"]/.test(complaintOf(failure));
  return [
    `${mannerOf(failure)} ${isBare ? (place?.path ?? test?.scope ?? '') : ''}`,
    `test ${test?.scope ?? ''} ${name.replace(PARAMETERS, '')}`,
    ...(place?.line ? [`line ${place.path}:${place.line}`] : []),
  ].map((link) => `${subtype} ${String(transient === true)} ${link}`);
}
