import { unique } from '../../base/lists.js';
import type { Meaning } from '../../model/candidate.js';
import type { FlawKind, Reading } from '../../model/facts/diagnostic.js';
import type { Surroundings } from '../../model/finding.js';
import { installedAt } from '../../model/frames.js';
import { relativePath } from '../../model/paths.js';
import type { Registry, Remedy } from '../../model/remedy.js';
import type { Subtype } from '../../schema/taxonomy.js';
import { flawOf, type Seen } from './flaw.js';
import { plainQuotes } from './messages.js';

/** The flaws that say more than which kind of tool found them. */
const SUBTYPES: Partial<Record<FlawKind, Subtype>> = {
  conflict_marker: 'syntax',
  syntax: 'syntax',
  missing_library: 'system_library',
  unstable_feature: 'runtime_version',
};

const REGISTRIES: readonly (readonly [RegExp, Registry])[] = [
  [/\.pyi?$/, 'pypi'],
  [/\.rs$/, 'cargo'],
  [/\.go$/, 'go'],
  [/node_modules/, 'npm'],
];
const QUOTED_NAME = /(?<!\w)'(?:class |struct )?([A-Za-z_$][\w$.:-]{0,100})(?<![.:-])(?:\([^']{0,200})?'/g;
const MAX_SUBJECTS = 5;

export function diagnosticMeaning(fact: Seen, seen: Surroundings): Meaning {
  const places = fact.places?.filter((place) => place !== undefined) ?? [];
  const own = places.find(({ path }) => !installedAt(path) && relativePath(path, seen.facts) !== undefined);
  const at = own ?? places[0];
  const flaw = flawOf(fact, seen);
  // A linter that strays into a dependency is misconfigured, and a library that is not installed is still that.
  const isCompiled = fact.check !== 'lint' && fact.check !== 'format' && flaw?.kind !== 'missing_library';
  const reading = { flaw, at, dependency: at && isCompiled ? installedAt(at.path) : undefined };
  return {
    subtype: subtypeOf(fact, reading),
    subjects: subjectsOf(fact, reading),
    remedy: remedyOf(fact, reading),
    reading,
  };
}

function subtypeOf({ check }: Seen, { flaw, at, dependency }: Reading): Subtype {
  if (flaw?.kind === 'unstable_feature' || (flaw?.kind === 'newer_language' && at?.path.endsWith('.go')))
    return 'runtime_version';
  if (dependency) return 'api_incompatible';
  if (flaw?.kind === 'missing_module' && check === 'compile') return 'module_not_found';
  if (/\.gradle(?:\.kts)?$/.test(at?.path ?? '') && check === 'compile') return 'build_config';
  return (flaw && SUBTYPES[flaw.kind]) ?? check;
}

/** The same names whichever compiler reports the flaw, so neither a suggestion nor a type's arguments. */
function subjectsOf({ symbols = [], message }: Seen, { flaw, dependency }: Reading): string[] {
  if (flaw?.kind === 'syntax' || flaw?.kind === 'conflict_marker') return [];
  const fields = flaw?.kind === 'wrong_type' ? [flaw.found, flaw.wanted] : [flaw?.name, flaw?.owner];
  const named = fields.some(Boolean)
    ? fields.flatMap((name) => /^[\w$@.][^\s<([]*/.exec(name ?? '')?.[0] ?? [])
    : [...plainQuotes(message).matchAll(QUOTED_NAME)].flatMap(([, name]) => name ?? []).sort();
  return unique([...symbols, ...named, ...(dependency ? [dependency.name] : [])]).slice(0, MAX_SUBJECTS);
}

function remedyOf({ diff }: Seen, { flaw, at, dependency }: Reading): Remedy | undefined {
  const registry = REGISTRIES.find(([files]) => files.test(at?.path ?? ''))?.[1];
  if (dependency) return registry && { kind: 'dependency', registry, name: dependency.name };
  const { kind, name, wanted } = flaw ?? {};
  if ((kind === 'misspelt' || kind === 'misspelt_word') && name && wanted)
    return { kind: 'rename', from: name, to: wanted };
  if (kind === 'missing_module' && name && registry) return { kind: 'undeclared', registry, module: name };
  return diff && { kind: 'diff', lines: diff };
}
