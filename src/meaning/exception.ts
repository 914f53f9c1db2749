import { unique } from '../base/lists.js';
import type { Meaning } from '../model/candidate.js';
import type { ExceptionFact, Thrown } from '../model/facts/exception.js';
import type { Surroundings } from '../model/finding.js';
import { chainOf, installedAt, isProjects, originOf, throwingPackage } from '../model/frames.js';
import type { JobFacts } from '../model/log.js';
import type { Mistake } from '../model/mistake.js';
import type { Remedy } from '../model/remedy.js';
import type { Subtype } from '../schema/taxonomy.js';
import { mistakeIn } from './mistakes.js';

/** As a line of source, alone or behind a runner's margin or line number. */
const CONFLICT_MARKER = /^(?:[E\s>|\d]{0,20}[\s|])?(?:[<>]{7} \S|={7}$)/;
const QUOTED_NAME = /['"`]([A-Za-z_][\w.-]{2,60})['"`]/g;
/** A dependency that misses a member on one of these was given the wrong kind of value. */
const PLAIN_VALUE =
  /^(?:str|bytes|int|float|bool|list|tuple|dict|set|function|\w*Path|\w*Mock|String|Integer|Array|Hash)$/;

export function exceptionMeaning({ thrown, crashed }: ExceptionFact, { facts }: Surroundings): Meaning {
  return thrownMeaning(thrown, crashed ? 'crash' : 'uncaught_exception', facts);
}

/** Source that holds a merge's markers explains whatever the parser made of them. */
export function conflictIn(
  { thrown }: { thrown?: Thrown | undefined },
  { lines, index }: Surroundings,
): Meaning | undefined {
  const unparsed = thrown && chainOf(thrown).find((each) => each.unparsed ?? /Syntax|Parse/.test(each.type ?? ''));
  if (!unparsed) return undefined;
  const near = lines.slice(Math.max(0, index - 6), index + 12).map(({ body }) => body);
  const isMarked = [unparsed.frames[0]?.source ?? '', ...near].some((text) => CONFLICT_MARKER.test(text));
  return isMarked ? { subtype: 'syntax', subjects: [], mistake: { kind: 'conflict_marker' } } : undefined;
}

/** The origin of a chain decides. `usual` is the subtype of an ordinary bug. */
export function thrownMeaning(thrown: Thrown, usual: Subtype, facts: JobFacts): Meaning {
  const origin = originOf(thrown);
  const mistake = mistakeIn(origin);
  // What is missing is the value, and not the name that was read from it.
  const name = (mistake?.kind === 'empty_value' ? mistake.holder?.split('.').at(-1) : undefined) ?? mistake?.name;
  const subjects = name && mistake?.kind !== 'malformed_data' ? [name] : quotedNames(origin.message);
  const [innermost] = origin.frames;
  const dependency = throwingPackage(origin, facts);

  if (dependency && innermost && installedAt(innermost.path)?.name === dependency.name && isMismatch(mistake)) {
    return {
      subtype: mistake?.kind === 'unparsable' ? 'runtime_version' : 'api_incompatible',
      subjects: [...subjects, dependency.name],
      remedy: declarationOf(dependency.name, innermost.path),
      mistake,
    };
  }
  const isOwn = innermost !== undefined && isProjects(innermost, facts);
  return {
    subtype: mistake?.kind === 'unparsable' ? 'syntax' : usual,
    subjects: dependency ? [...subjects, dependency.name] : subjects,
    remedy:
      isOwn && mistake && 'meant' in mistake && mistake.meant
        ? { kind: 'rename', from: mistake.name, to: mistake.meant }
        : undefined,
    mistake,
  };
}

/** A released package does not make these mistakes, unless it runs beside versions that it was not written for. */
function isMismatch(mistake: Mistake | undefined): boolean {
  if (mistake?.kind === 'missing_member')
    return /(?:^|\.)[A-Z]/.test(mistake.holder ?? '') && !PLAIN_VALUE.test(mistake.holder ?? '');
  return mistake?.kind === 'unparsable';
}

function declarationOf(name: string, path: string): Remedy | undefined {
  if (path.endsWith('.py')) return { kind: 'dependency', registry: 'pypi', name };
  return path.includes('node_modules') ? { kind: 'dependency', registry: 'npm', name } : undefined;
}

function quotedNames(message: string): string[] {
  return unique([...message.slice(0, 300).matchAll(QUOTED_NAME)].flatMap(([, name]) => name ?? [])).slice(0, 3);
}
