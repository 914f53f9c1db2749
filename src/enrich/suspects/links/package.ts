import { typeOf } from '../../../schema/taxonomy.js';
import { folderOf } from '../../fix/scene.js';
import { bumpsOf, type PlacedBump } from '../bumps.js';
import type { Clues } from '../clues.js';
import { importLines } from '../imports.js';
import type { Inquiry, Lead } from '../inquiry.js';
import { isCode } from '../roles.js';

const WEIGHTS = { said: 0.8, shown: 0.6, imported: 0.55, alone: 0.35 };
/** A lockfile only records what the manifest asked for. A new package seldom breaks code, as a new version does. */
const SHARES = { lockfile: 0.8, added: 0.6 };
/** The packages that a tool comes in, where they have another name. */
const PACKAGES: Partial<Record<string, string>> = { tsc: 'typescript' };

/** The parts that moved a package which failed, is in the stack, or is imported where it failed. */
export async function byPackage(clues: Clues, inquiry: Inquiry): Promise<Lead[]> {
  const { failure, spots, message, passage } = clues;
  const { parts, source } = inquiry;
  const moved = parts.flatMap((part) => {
    const folder = folderOf(part.file.path);
    const governs =
      spots.length === 0 ||
      !isCode(spots[0]?.path ?? '') ||
      spots.some(({ path }) => folder === '' || path.startsWith(`${folder}/`));
    return governs || /^(?:gradle|requirements)$/.test(folder) ? bumpsOf(part).map((bump) => ({ part, bump })) : [];
  });
  if (moved.length === 0) return [];

  const isStyle = ['lint', 'format'].includes(failure.subtype);
  const failing = isStyle ? [] : spots.filter(({ path }) => isCode(path)).slice(0, 2);
  const imports = (await Promise.all(failing.map(({ path }) => source(path)))).flatMap(importLines);
  const isAboutPackages = typeOf(failure.subtype).startsWith('dependency');
  const frames = 'thrown' in failure.fact ? (failure.fact.thrown?.frames ?? []) : [];
  const said = normal([message, ...failure.subjects].join('\n'));
  // A test's runner is in every stack, and prints every failure.
  const tool = failure.test ? '' : (PACKAGES[failure.tool] ?? failure.tool);
  const shown = normal(
    [tool, failure.test ? '' : passage, ...frames.slice(0, 3).map(({ path, name }) => `${path} ${name ?? ''}`)].join(
      '\n',
    ),
  );
  const imported = normal(imports.join('\n'));
  const isAlone =
    !isStyle &&
    parts.every(({ role, effect }) => effect === 'cosmetic' || ['manifest', 'lockfile', 'document'].includes(role));

  return moved.flatMap(({ part, bump }): Lead[] => {
    const { name, from, to, line } = bump;
    const how = has(said, bump) ? 'said' : has(shown, bump) ? 'shown' : has(imported, bump) ? 'imported' : 'alone';
    if (how === 'alone' && !(isAlone && from && to)) return [];
    // To add a package does not make it go missing.
    if (to && ['command_not_found', 'module_not_found'].includes(failure.subtype) && !from) return [];
    // A lockfile sheds entries whenever it is tidied.
    if (!to && part.role === 'lockfile' && !/lockfile|checksum/.test(failure.subtype)) return [];
    const share =
      (part.role === 'lockfile' && how !== 'alone' ? SHARES.lockfile : 1) *
      (from || isAboutPackages || failure.subtype === 'security_audit' ? 1 : SHARES.added);
    const tie = how === 'said' || how === 'shown' ? 'named' : how;
    return [{ part, link: { kind: 'package', tie, name, from, to }, weight: WEIGHTS[how] * share, line }];
  });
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
