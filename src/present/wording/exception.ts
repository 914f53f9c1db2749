import { code } from '../../base/prose.js';
import type { Candidate } from '../../model/candidate.js';
import type { ExceptionFact, Thrown } from '../../model/facts/exception.js';
import { isProjects, originOf, throwingPackage, type Package } from '../../model/frames.js';
import type { Mistake } from '../../model/mistake.js';
import { baseName, relativePath } from '../../model/paths.js';
import type { Words } from '../../model/words.js';

type Advice = Pick<Words, 'fix' | 'next'>;

/** `behind` is the wording of the fact that lies behind the exception. */
export function exceptionWords({ thrown }: ExceptionFact, failure: Candidate, behind?: Words): Words {
  return behind && failure.mistake?.kind !== 'conflict_marker' ? behind : thrownWords('The program', thrown, failure);
}

/** What to say when `subject`, which opens a sentence, ended on an exception. */
export function thrownWords(subject: string, thrown: Thrown, failure: Candidate): Words {
  const { mistake, subtype, seen } = failure;
  const origin = originOf(thrown);
  const spot = spotOf(failure);
  const dependency = throwingPackage(origin, seen.facts);

  if (mistake?.kind === 'conflict_marker') {
    return {
      cause: `A merge left its conflict markers in ${spot ?? 'the source'}, so it cannot be parsed.`,
      fix: `Resolve the conflict in ${spot ?? 'that file'}: keep the right side, and delete the \`<<<<<<<\`, \`=======\` and \`>>>>>>>\` lines.`,
    };
  }
  if (mistake?.kind === 'unparsable') {
    return dependency && subtype === 'runtime_version'
      ? {
          cause: `The installed ${named(dependency)} uses syntax that the job's runtime cannot parse: ${quoted(origin)}.`,
          fix: `Run a newer version of the language, or hold ${code(dependency.name)} at a release that supports this one.`,
        }
      : {
          cause: `${spot ?? 'The source'} cannot be parsed: ${quoted(origin)}.`,
          next: `Read ${spot ?? 'the quoted line'} and the lines just before it. If it parses for you, the job runs an older version of the language.`,
        };
  }

  const inside = dependency && ` inside ${named(dependency)}${spot ? `, called from ${spot}` : ''}`;
  const where = inside ?? (spot ? ` at ${spot}` : '');
  if (subtype === 'crash') {
    return {
      cause: `${subject} crashed with ${quoted(thrown)}${where}.`,
      next: dependency
        ? `Try another version of ${code(dependency.name)}, whose native code was running, and check that it was built for this runtime.`
        : `Find the native code that is called${where}, and run it under a debugger.`,
    };
  }
  const cause =
    origin === thrown || (origin.message !== '' && thrown.message.includes(origin.message))
      ? `${subject} failed with ${quoted(thrown)}${where}.`
      : `${subject} failed with ${quoted(origin)}${where}. That led to ${quoted(thrown)}.`;
  return { cause, ...(dependency ? dependencyAdvice(dependency, origin, failure) : ownAdvice(origin, failure)) };
}

/** The failure's best place in the project's own files, as a code span. */
export function spotOf({ places, seen: { facts } }: Candidate): string | undefined {
  const own = places.filter((place) => isProjects(place, facts));
  const at = own.find(({ path }) => relativePath(path, facts)) ?? own[0];
  return at && code([relativePath(at.path, facts) ?? baseName(at.path), at.line].filter(Boolean).join(':'));
}

function quoted({ type, message }: Thrown): string {
  const text = [shortType(type), message.replace(/\s+/g, ' ').trim()].filter(Boolean).join(': ');
  return text ? code(text, 280) : 'an error';
}

function shortType(type = ''): string {
  return type.slice(type.lastIndexOf('.') + 1);
}

function named({ name, version }: Package): string {
  return version ? `${code(name)} ${version}` : code(name);
}

/** A dependency's files are not the project's to correct: only its version, and what it is given. */
function dependencyAdvice(dependency: Package, origin: Thrown, failure: Candidate): Advice {
  const { mistake, subtype } = failure;
  const name = code(dependency.name);
  if (subtype === 'api_incompatible' && mistake?.kind === 'missing_member') {
    return {
      fix: `Upgrade ${name} to a release that no longer uses ${code(mistake.name)}, or hold the package that provides ${code(mistake.holder ?? mistake.name)} at one that still has it.`,
    };
  }
  if (mistake?.kind === 'missing_file') return ownAdvice(origin, failure);
  const spot = spotOf(failure);
  const given = spot ? `what ${spot} passes to ${name}` : `the input and settings that this step gives ${name}`;
  return {
    next: `Check ${given}. If nothing changed there, compare its version with that of the last passing run, and pin the one that worked.`,
  };
}

function ownAdvice(origin: Thrown, failure: Candidate): Advice {
  const { mistake, seen } = failure;
  const spot = spotOf(failure);
  if (mistake) return mend(mistake, spot ? ` at ${spot}` : '', (path) => relativePath(path, seen.facts) ?? path);
  const frame = origin.frames.find((each) => isProjects(each, seen.facts));
  const error = origin.type ? code(shortType(origin.type)) : 'this error';
  if (!spot)
    return {
      next: `Search the code for ${origin.message ? code(origin.message.split('\n', 1).join(''), 80) : error}, to find the condition that raises it.`,
    };
  const within = frame?.name && /^[\w$.:#]+$/.test(frame.name) ? `${code(frame.name)} at ${spot}` : spot;
  return { next: `Look at the values that reach ${within}, to see which one leads to ${error}.` };
}

function mend(mistake: Mistake, at: string, fromRoot: (path: string) => string): Advice {
  const name = code(mistake.name ?? '');
  if ('meant' in mistake && mistake.meant)
    return { fix: `Replace ${name} with ${code(mistake.meant)}${at} if that was meant; otherwise define ${name}.` };
  switch (mistake.kind) {
    case 'undefined_name':
      return { fix: `Define or import ${name} before it is used${at}.` };
    case 'missing_member':
      return {
        fix: `Update the use of ${name}${at} if it was renamed or removed, or else make ${mistake.holder ? code(mistake.holder) : 'the module that it comes from'} provide it.`,
      };
    case 'wrong_arguments':
      return { fix: `Make the arguments of the call${at} match the signature of ${name}.` };
    case 'missing_key':
      return { fix: `Supply the key ${name}, or handle its absence${at}.` };
    case 'missing_file':
      return {
        fix: `Commit ${code(fromRoot(mistake.name))} or create it before it is used${at}, or correct the path.`,
      };
    default:
      return {
        next: `Find why there is no value${mistake.name ? ` to read ${name} from` : ''}${at}, and supply one or handle its absence.`,
      };
  }
}
