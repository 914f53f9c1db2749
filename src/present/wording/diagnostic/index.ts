import { code, listOf, sentence } from '../../../base/prose.js';
import type { Candidate } from '../../../model/candidate.js';
import type { DiagnosticFact, Flaw, FlawKind } from '../../../model/facts/diagnostic.js';
import type { Package } from '../../../model/frames.js';
import { baseName, relativePath, under } from '../../../model/paths.js';
import type { Place } from '../../../model/place.js';
import type { Words } from '../../../model/words.js';
import { askedFor, closing } from './asked.js';
import { whereExplained } from './explained.js';
import { FIXES } from './fixes.js';

/** Flaws whose fix is surer than any advice that the tool prints with them. */
const SETTLED = new Set<FlawKind>(['conflict_marker', 'misspelt', 'missing_module', 'unstable_feature']);

/** A longer path gives way to the file's name. */
const MAX_PATH_CHARS = 150;

export function diagnosticWords(fact: DiagnosticFact, failure: Candidate): Words {
  const { flaw, at, dependency } = failure.reading ?? {};
  if (dependency) return misfitWords(fact, dependency, flaw, failure);
  const where = at && spot(at, failure);
  const fatal = fact.fatalBy ? ` ${code(fact.fatalBy)} makes this warning an error.` : '';
  return {
    cause: causeOf(fact, where, failure) + fatal,
    ...adviceOf(fact, where, failure),
  };
}

function causeOf({ check, by, code: id, message }: DiagnosticFact, where: string | undefined, failure: Candidate) {
  const { reading, subtype, places } = failure;
  const said = message ? `: ${sentence(message, 320)}` : '.';
  const source = where ?? 'the code';
  if (reading?.flaw?.kind === 'conflict_marker')
    return `A merge left its conflict markers in ${source}, so ${lowerArticle(by)} cannot parse it.`;
  if (check === 'format') {
    const files = listOf(places.map(({ path }) => spot({ path }, failure))) || 'some files';
    return `${by} would reformat ${files}${id ? ` (${code(id)})` : ''}${said}`;
  }
  if (check === 'lint' && subtype === 'lint')
    return `${by} reports ${id ? code(id) : 'a problem'}${where ? ` at ${where}` : ''}${said}`;
  const label = id ? ` (${id})` : '';
  if (check === 'link') return `${by} failed${where ? ` on ${where}` : ''}${label}${said}`;
  return `${by} ${subtype === 'syntax' ? 'cannot parse' : 'rejects'} ${source}${label}${said}`;
}

function adviceOf(fact: DiagnosticFact, where: string | undefined, failure: Candidate): Omit<Words, 'cause'> {
  const { reading, command, help } = failure;
  const flaw = reading?.flaw;
  const at = where ? ` at ${where}` : '';
  const known = flaw && fixFor(flaw, at, reading.at);
  if (flaw && SETTLED.has(flaw.kind)) return { fix: known };

  const wanted = flaw?.kind === 'syntax' ? closing(fact, at) : askedFor(fact, at);
  const byHand = (flaw?.kind === 'deprecated' && wanted) || known || wanted;
  if (command) {
    const run = code(command, 200);
    if (fact.fixesSome && fact.check !== 'format')
      return { fix: `Run ${run} for the problems that ${fact.by} can fix itself. ${byHand}`.trim() };
    const isAll = fact.check === 'format' || !byHand;
    return { fix: isAll ? `Run ${run} and commit the result.` : `${byHand} ${run} does that for you.` };
  }
  // The tool's own advice is quoted as such.
  if (help) return {};
  if (byHand) return { fix: byHand };
  if (flaw?.kind === 'syntax')
    return {
      next: `Look for a stray or missing token${at} or just before it. Any later errors probably follow from it.`,
    };
  if (fact.check === 'format') return { fix: `Format ${where ?? 'the files'} with ${fact.by}, and commit the result.` };
  return { next: fact.code && whereExplained(fact.code, failure.tool) };
}

function fixFor({ kind, name = '', owner = '', wanted = '', found = '' }: Flaw, at: string, place?: Place): string {
  const span = (text: string) => text && code(text, 80);
  return FIXES[kind]({
    ...{ name: span(name), owner: span(owner), wanted: span(wanted), found: span(found) },
    at,
    extension: place?.path.split('.').at(-1) ?? '',
    plain: { name, wanted, found },
  });
}

/** Code that the project cannot edit is rejected because two versions do not fit. */
function misfitWords(
  { by, message }: DiagnosticFact,
  installed: Package,
  flaw: Flaw | undefined,
  failure: Candidate,
): Words {
  const { name, version = failure.seen.facts.packages.get(name) } = installed;
  const tool = lowerArticle(by);
  const cause = `${by} rejects the dependency ${code(name)}${version ? ` ${version}` : ''}, not the project's own code: ${sentence(message)}`;
  // The go command compiles these files, so it is the linter's built-in type checker that is behind.
  if (failure.tool === 'golangci-lint')
    return {
      cause,
      fix: 'Upgrade golangci-lint to a release that supports the Go version of this job, or pin Go to one that it does support.',
    };
  if (flaw?.kind === 'unstable_feature')
    return { cause, fix: `Set up a newer Rust toolchain, or pin ${code(name)} to a release that supports this one.` };
  return {
    cause,
    fix: `Pin ${code(name)} to a release that works with this version of ${tool} and the packages beside it, or upgrade ${tool}.`,
  };
}

/** `src/cart.ts:7` as a code span, from the repository's root where that is known. */
function spot(place: Place, { seen, places }: Candidate): string {
  const { directory } = seen.line;
  const isPlaced = !directory || places.some(({ path }) => path === place.path);
  const { path, line } = isPlaced ? place : under(directory, place);
  const file = relativePath(path, seen.facts) ?? baseName(path);
  const shown = file.length > MAX_PATH_CHARS ? baseName(file) : file;
  return code(line ? `${shown}:${line}` : shown, 200);
}

function lowerArticle(tool: string): string {
  return tool.replace(/^(?:The|A) /, (article) => article.toLowerCase());
}
