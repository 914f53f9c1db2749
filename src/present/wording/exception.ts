import { code } from '../../base/prose.js';
import type { Candidate } from '../../model/candidate.js';
import type { ExceptionFact, Thrown } from '../../model/facts/exception.js';
import { isProjects, originOf, projectFrames, throwingPackage, type Package } from '../../model/frames.js';
import { baseName, relativePath } from '../../model/paths.js';
import type { Words } from '../../model/words.js';
import { lookInto, mend, type Advice } from './mistakes.js';

/** `behind` is the wording of the fact that lies behind the exception. */
export function exceptionWords({ thrown }: ExceptionFact, failure: Candidate, behind?: Words): Words {
  return wordsBehind(behind, thrown, failure) ?? thrownWords('The program', thrown, failure);
}

/** The wording of what lies behind an exception, and the dependency that met it. A conflict marker overrules it. */
export function wordsBehind(
  behind: Words | undefined,
  thrown: Thrown | undefined,
  failure: Candidate,
): Words | undefined {
  if (!behind || failure.mistake?.kind === 'conflict_marker') return undefined;
  const { fact, subjects, seen } = failure;
  const dependency = thrown && throwingPackage(originOf(thrown), seen.facts);
  // A network's fault is not that of the client library, and a dependency's own wording names who needs it.
  const isStated = 'because' in fact && (fact.because?.kind ?? 'stated') === 'stated';
  if (!dependency || !isStated || subjects.includes(dependency.name)) return behind;
  return { ...behind, cause: `${behind.cause} It was thrown inside ${named(dependency)}.` };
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
    const source = origin.frames[0]?.source;
    return dependency && subtype === 'runtime_version'
      ? {
          cause: `The installed ${named(dependency)} uses syntax that the job's runtime cannot parse: ${quoted(origin)}.`,
          fix: `Run a newer version of the language, or hold ${code(dependency.name)} at a release that supports this one.`,
        }
      : {
          cause: `${spot ?? 'The source'} cannot be parsed: ${quoted(origin)}.`,
          next: `Look for the slip in ${source ? code(source, 100) : (spot ?? 'the quoted line')} or just before it. If the file parses for you, the job runs an older version of the language.`,
        };
  }

  const inside = dependency && ` inside ${named(dependency)}${spot ? `, called from ${spot}` : ''}`;
  const where = inside ?? (spot ? `${functionOf(origin, failure)} at ${spot}` : '');
  if (subtype === 'crash') {
    return {
      cause: `${subject} crashed with ${quoted(thrown)}${where}.`,
      next: dependency
        ? `Find the native code that ${code(dependency.name)} calls there, and try another version of the package that it belongs to.`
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
  return at && code([relativePath(at.path, facts) ?? baseName(at.path), at.line].filter(Boolean).join(':'), 200);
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
  if (mistake?.kind === 'missing_file' || mistake?.kind === 'malformed_data') return ownAdvice(origin, failure);
  const spot = spotOf(failure);
  const given = spot ? `what ${spot} passes to ${name}` : `the input and settings that this step gives ${name}`;
  return {
    next: `Check ${given}. If nothing changed there, compare its version with that of the last passing run, and pin the one that worked.`,
  };
}

function ownAdvice(origin: Thrown, failure: Candidate): Advice {
  const { mistake, seen } = failure;
  const spot = spotOf(failure);
  const at = spot ? ` at ${spot}` : '';
  return mistake ? mend(mistake, at, seen.facts) : lookInto(origin, projectFrames(origin, seen.facts), at);
}

/** ` in` the project's function that threw, unless that is the test itself or has no name. */
function functionOf(origin: Thrown, { seen, test }: Candidate): string {
  const { name = '' } = projectFrames(origin, seen.facts)[0] ?? {};
  const short = name.split('.').slice(-2).join('.');
  const isNamed = /^[\w.:#]+$/.test(short) && !/^(?:Object|Context|Module)\./.test(short);
  return isNamed && !test?.name.includes(short.replace(/^\w+\./, '')) ? ` in ${code(short)}` : '';
}
