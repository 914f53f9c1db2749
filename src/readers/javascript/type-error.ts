// What TypeScript's diagnostics mean, whichever tool printed them.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { capture } from '../lines.js';
import type { Hit } from '../reader.js';
import { packageOf, unresolvedImport } from './modules.js';
import { badConfig } from './source-error.js';
import { fileName } from './stack.js';

/** `number` is the diagnostic's, without `TS`, or empty where the tool leaves it out. */
export function typeError(hit: Hit, number: string, message: string, place: Place | undefined): Stated {
  return { ...explain(hit, number, message, place), places: [place] };
}

function explain(hit: Hit, number: string, message: string, place: Place | undefined): Stated {
  const unresolved = unresolvedImport(message);
  if (unresolved) return unresolved;
  const types = missingTypes(message);
  if (types) return types;
  if (/^505[78]$/.test(number)) {
    const fix = "Correct the path after `--project`, or the step's `working-directory`.";
    return {
      subtype: 'wrong_path',
      strength: 'verdict',
      cause: `TypeScript found no project: ${sentence(message)}`,
      fix,
    };
  }
  if (/^(?:5\d{3}|604[46]|605[39]|630\d|1800[23])$/.test(number) && (!place || place.path.endsWith('.json'))) {
    return badConfig('TypeScript', message, '`tsconfig.json`');
  }

  const file = place ? fileName(place.path, hit) : 'the project';
  const [, inPackage] = place?.path.replaceAll('\\', '/').split(/node_modules\/(?!\.pnpm)/) ?? [];
  if (inPackage) {
    const name = packageOf(inPackage);
    return {
      subtype: 'type_check',
      strength: 'verdict',
      cause: `TypeScript rejects the declarations of the package ${code(name)}: ${sentence(message)}`,
      fix: `Use versions of ${code(name)} and \`typescript\` that fit each other, and keep them in the lockfile.`,
      remedy: { kind: 'dependency', registry: 'npm', name },
    };
  }
  const where = `${file}${place?.line ? ` at line ${place.line}` : ''}`;
  const rename = suggestion(message);
  return {
    subtype: /^1[01]\d\d$/.test(number) ? 'syntax' : 'type_check',
    strength: 'verdict',
    cause: `TypeScript rejects ${file}${number && ` (TS${number})`}: ${sentence(message)}`,
    fix: rename ? `Replace ${code(rename.from)} with ${code(rename.to)} in ${where}.` : advice(message, where),
    remedy: rename && { kind: 'rename', ...rename },
  };
}

function missingTypes(message: string): Stated | undefined {
  const [named, untyped, suggested] = capture(
    /type definition file for '([^']+)'|declaration file for module '([^'.][^']*)'|--save-dev @types\/([\w-]+)/,
    message,
  ) ?? ['', '', ''];
  const name = packageOf(named || untyped || suggested);
  if (!name) return undefined;
  // A workspace is linked, so TypeScript names its file where it really is, outside `node_modules`.
  const [resolved] = capture(/'\. '([^']+)' implicitly has/, message) ?? [];
  if (resolved && !/node_modules|\.yarn[\\/]/.test(resolved)) {
    return {
      subtype: 'type_check',
      strength: 'verdict',
      cause: `TypeScript has no type declarations for ${code(name)}, which is the project's own code.`,
      fix: `Build ${code(name)} with \`declaration: true\` before this step, and point \`types\` in its \`package.json\` at the result.`,
    };
  }
  const types = `@types/${name.replace('@', '').replace('/', '__')}`;
  return {
    subtype: untyped ? 'type_check' : 'module_not_found',
    strength: 'verdict',
    cause: `TypeScript has no type declarations for ${code(name)}.`,
    fix: `Add ${code(types)}, or whichever package declares them, to \`devDependencies\`, and install it before this step.`,
  };
}

function suggestion(message: string): { from: string; to: string } | undefined {
  const [to] = capture(/Did you mean (?:to write )?'([\w$]+)'\?/, message) ?? [];
  const [from] = capture(/(?:^Property|^Cannot find name|member named|properties, but) '([\w$]+)'/, message) ?? [];
  return from && to ? { from, to } : undefined;
}

function advice(message: string, where: string): string {
  const [name = ''] = capture(/'([^']+)'/, message) ?? [];
  if (/but (?:its value is )?never (?:read|used)/.test(message)) return `Remove or use ${code(name)} in ${where}.`;
  if (message.startsWith('Cannot find name')) return `Import or declare ${code(name)} in ${where}.`;
  if (message.includes('is possibly')) return `Handle the case in which the value is missing, in ${where}.`;
  if (message.includes('implicitly has')) return `Give ${code(name)} a type in ${where}.`;
  if (message.includes('does not exist on type'))
    return `Add ${code(name)} to that type, or correct its use in ${where}.`;
  if (message.includes('no exported member')) return `Correct the import in ${where}, or export that name.`;
  return `Change the code in ${where}, or the type that it must fit, so that the two agree.`;
}
