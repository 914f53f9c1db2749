import type { Candidate } from '../../../model/candidate.js';
import { chainIn } from '../../../model/frames.js';
import { typeOf } from '../../../schema/taxonomy.js';
import { folderOf } from '../../fix/scene.js';
import { bumpsOf, type PlacedBump } from '../bumps.js';
import type { Clues } from '../clues.js';
import { importLines } from '../imports.js';
import type { Inquiry, Lead } from '../inquiry.js';
import type { Part } from '../parts.js';
import { isCode } from '../roles.js';
import type { Spot } from '../spots.js';

/** By where the package is named: the message, the stack or passage, the failing file's imports, or nowhere. */
const WEIGHTS = { said: 0.8, shown: 0.65, imported: 0.45, alone: 0.35 };
/** A lockfile only records what a manifest asked for. A new package seldom breaks code, and a major version often does. */
const SHARES = { lockfile: 0.85, added: 0.6, major: 1.25, onlyPackages: 1.25 };
const RUNTIMES = new Set(['go', 'toolchain', 'node', 'python', 'ruby', 'php', 'java', 'rust']);
const INNERMOST_FRAMES = 3;
/** The packages that a tool comes in, where they have another name. */
const PACKAGES: Partial<Record<string, string>> = { tsc: 'typescript' };

/** The parts that moved a package which failed, is in the stack, or is imported where it failed. */
export async function byPackage(clues: Clues, { parts, source }: Inquiry): Promise<Lead[]> {
  const { failure, spots } = clues;
  // A Maven group that holds the failing code is the project's own.
  const isOthers = ({ name, aliases: [group] }: PlacedBump) =>
    RUNTIMES.has(name)
      ? failure.subtype === 'runtime_version'
      : !group || !spots.some(({ path }) => path.includes(`/${group.replaceAll('.', '/')}/`));
  const moved = parts.flatMap((part) =>
    governs(part, spots)
      ? bumpsOf(part)
          .filter(isOthers)
          .map((bump) => ({ part, bump }))
      : [],
  );
  if (moved.length === 0) return [];

  const isStyle = ['lint', 'format'].includes(failure.subtype);
  const failing = isStyle ? [] : spots.filter(({ path }) => isCode(path)).slice(0, 2);
  const imports = (await Promise.all(failing.map(({ path }) => source(path)))).flatMap(importLines);
  const texts = { ...textsOf(clues), imported: normal(imports.join('\n')) };
  const onlyPackages =
    !isStyle &&
    parts.every(({ role, effect }) => effect === 'cosmetic' || ['manifest', 'lockfile', 'document'].includes(role));
  const declared = moved.filter(({ part }) => part.role === 'manifest');
  const asked = new Set((declared.length > 0 ? declared : moved).map(({ bump }) => bump.name));

  return moved.flatMap(({ part, bump }): Lead[] => {
    const { name, from, to, line } = bump;
    const how = (['said', 'shown', 'imported'] as const).find((where) => has(texts[where], bump)) ?? 'alone';
    if (how === 'alone' && !(onlyPackages && from && to && asked.has(name))) return [];
    const share = how === 'alone' ? 1 / Math.sqrt(asked.size) : onlyPackages ? SHARES.onlyPackages : 1;
    const tie = how === 'said' || how === 'shown' ? 'named' : how;
    return [
      {
        part,
        link: { kind: 'package', tie, name, from, to },
        weight: WEIGHTS[how] * share * shareOf(bump, part, failure),
        line,
      },
    ];
  });
}

/** A manifest rules the code under its folder. */
function governs({ file, role }: Part, spots: readonly Spot[]): boolean {
  if (role !== 'manifest' && role !== 'lockfile') return false;
  const folder = folderOf(file.path).replace(/(?:^|\/)(?:gradle|requirements)$/, '');
  const code = spots.filter(({ path }) => isCode(path));
  // A Maven module inherits from any other.
  return (
    folder === '' ||
    code.length === 0 ||
    file.path.endsWith('pom.xml') ||
    code.some(({ path }) => path.startsWith(`${folder}/`))
  );
}

function shareOf({ from, to }: PlacedBump, { role }: Part, { subtype }: Candidate): number {
  const ofRole = role === 'lockfile' ? SHARES.lockfile : 1;
  // A lockfile sheds entries whenever it is tidied.
  if (!to) return role === 'lockfile' && !/lockfile|checksum/.test(subtype) ? 0 : ofRole;
  if (from) return ofRole * (parseInt(from) === parseInt(to) ? 1 : SHARES.major);
  // To add a package does not make it go missing.
  if (subtype === 'command_not_found' || subtype === 'module_not_found') return 0;
  return ofRole * (typeOf(subtype).startsWith('dependency') || subtype === 'security_audit' ? 1 : SHARES.added);
}

function textsOf({
  failure: { fact, test, tool, subjects },
  message,
  passage,
}: Clues): Record<'said' | 'shown', string> {
  const thrown = chainIn(fact);
  // A test's runner prints every failure, and its assertions throw most of them.
  const isVerdict = test !== undefined && /assert|expect/i.test(thrown[0]?.type ?? 'assert');
  const frames = isVerdict ? [] : thrown.flatMap((each) => each.frames.slice(0, INNERMOST_FRAMES));
  // A package's types are often named after it, as `ZodError` is.
  const owners = message.match(/\b[A-Z][a-z]{2,20}(?=[A-Z])/g) ?? [];
  const shown = [
    ...owners,
    ...frames.map(({ path, name = '' }) => `${path} ${name}`),
    ...(test ? [] : [PACKAGES[tool] ?? tool, passage]),
  ];
  return { said: normal([message, ...subjects].join('\n')), shown: normal(shown.join('\n')) };
}

/** Registries and languages differ in case, and in `-` against `_`. */
function normal(text: string): string {
  return text.toLowerCase().replaceAll('_', '-').replaceAll('\\', '/');
}

function has(text: string, { name, aliases }: PlacedBump): boolean {
  return [...name.split(':'), ...aliases].map(normal).some((each) => {
    for (let at = each.length > 1 ? text.indexOf(each) : -1; at >= 0; at = text.indexOf(each, at + 1)) {
      const after = text.slice(at + each.length, at + each.length + 2);
      if (!/[\w-]/.test(text.charAt(at - 1)) && !/^(?:\w|-[a-z])/.test(after)) return true;
    }
    return false;
  });
}
