// What a job's name tells of the matrix that it belongs to.
import { unique } from '../base/lists.js';
import type { JobFacts } from './log.js';

export interface Leg {
  /** The name without its values, which all legs of one matrix share. */
  matrix: string;
  values: string[];
}

/** What the failed legs have: a system, or some values, each or all together. */
export type LegDifference = { system: string } | { values: readonly LegValue[]; together?: boolean };

interface LegValue {
  value: string;
  /** The runtime that it is a version of. */
  runtime?: string | undefined;
}

/** A long name is cut, and then lacks its closing bracket. */
const VALUE_LIST = /\(([^()]{0,200})\)?/g;
/** In a name that the workflow wrote itself, only systems and versions can be told from the rest. */
const LOOSE_VALUE = /\b(?:(?:ubuntu|linux|windows|macos)[\w.-]{0,30}|\d[\d.x]{0,20})/gi;

const SYSTEMS = [
  { name: 'Windows', pattern: /^win(?:dows|32|64)/i },
  { name: 'macOS', pattern: /^(?:macos|osx|darwin)/i },
  { name: 'Linux', pattern: /^(?:ubuntu|linux)/i },
];

export function legOf(name: string): Leg {
  const listed = [...name.matchAll(VALUE_LIST)].flatMap(([, list = '']) => list.split(', '));
  return listed.length > 0
    ? { matrix: name.replace(VALUE_LIST, '').trim(), values: listed }
    : { matrix: name.replace(LOOSE_VALUE, '').trim(), values: name.match(LOOSE_VALUE) ?? [] };
}

/** What the failed legs of a matrix have that no passing leg has. `facts` are one failed leg's. */
export function whatSetsApart(
  failed: readonly string[],
  passed: readonly string[],
  facts?: JobFacts,
): LegDifference | undefined {
  const failedLegs = failed.map(legOf);
  const [first] = failedLegs;
  if (!first || failedLegs.some(({ matrix }) => matrix !== first.matrix)) return undefined;
  const passedLegs = passed.map(legOf).filter(({ matrix }) => matrix === first.matrix);
  if (passedLegs.length === 0) return undefined;

  const isTelling = (has: (leg: Leg) => boolean) => failedLegs.every(has) && !passedLegs.some(has);
  const system = SYSTEMS.find(({ pattern }) => isTelling(({ values }) => values.some((value) => pattern.test(value))));
  if (system) return { system: system.name };

  const describe = (value: string) => describeValue(value, facts);
  for (const position of first.values.keys()) {
    const values = unique(failedLegs.map((leg) => leg.values[position] ?? ''));
    // Several values tell something only when each failed more than once, or the matrix has no other dimension.
    const isPattern = values.length === 1 || first.values.length === 1 || failedLegs.length >= 2 * values.length;
    if (isPattern && isTelling((leg) => values.includes(leg.values[position] ?? ''))) {
      return { values: values.map(describe) };
    }
  }

  const shared = first.values.filter((value, position) => failedLegs.every((leg) => leg.values[position] === value));
  return shared.length > 1 && isTelling(({ values }) => shared.every((value) => values.includes(value)))
    ? { values: shared.map(describe), together: true }
    : undefined;
}

/** `18` is "Node 18" when the job ran Node 18.20.4. */
function describeValue(value: string, facts: JobFacts | undefined): LegValue {
  const prefix = `${value.replace(/\.x$/, '')}.`;
  const [runtime] = [...(facts?.runtimes ?? [])].find(([, version]) => `${version}.`.startsWith(prefix)) ?? [];
  return { value, runtime };
}
