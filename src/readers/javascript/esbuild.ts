import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { sourceError } from './source-error.js';
import { ownFrames } from './stack.js';
import { typeError } from './type-error.js';

export const esbuild: Reader = {
  name: 'esbuild',
  title: 'esbuild',
  rules: [
    { cue: ['✘ [ERROR] ', '\nX [ERROR] '], pattern: /\[ERROR\] (.{1,1000}?)(?: \[plugin ([\w:-]+)\])?$/, read: logged },
    {
      cue: ': ERROR: ',
      pattern: /^(\S{1,300}\.[cm]?[jt]sx?):(\d+):(\d+): ERROR: (.*)/,
      read: (hit) => {
        const [path, line, column, message] = hit.captures;
        return sourceError(hit, 'esbuild', message, place(path, line, column));
      },
    },
  ],
};

function unknownOption(hit: Hit, option: string): Stated {
  const block = after(hit, 30, /^\S/);
  const [caller] = ownFrames(block);
  return {
    subtype: 'api_incompatible',
    strength: 'verdict',
    cause: `The installed version of esbuild has no option ${code(option)}.`,
    fix: `Replace ${code(option)} with what this version offers in its place, or install the esbuild that the script was written for.`,
    evidence: [hit.line, caller?.line],
    block: [hit.line, ...block],
    places: [caller?.place],
    remedy: { kind: 'dependency', registry: 'npm', name: 'esbuild' },
  };
}

function logged(hit: Hit): Stated | undefined {
  const [message, plugin] = hit.captures;
  const [option] = capture(/^Invalid option in \w+\(\) call: "([^"]+)"/, message) ?? [];
  if (option) return unknownOption(hit, option);
  const block = after(hit, 15, /^\S/);
  const source = findFirst(block, /^ {4}(\S.{0,300}):(\d+):(\d+):$/);
  // Wrangler borrows this format for errors that are not about source.
  if (!source && !message.startsWith('Could not resolve')) return undefined;
  const at = source && place(source.captures[0], source.captures[1], source.captures[2]);
  const [number, text] = capture(/^TS(\d+): (.*)/, message) ?? [];
  const isAngular = plugin.startsWith('angular');
  return {
    ...(number && text
      ? typeError(hit, number, text, at)
      : sourceError(hit, isAngular ? 'Angular' : 'esbuild', message, at)),
    evidence: [hit.line, source?.line],
    block: [hit.line, ...block],
    tool: isAngular ? 'angular' : undefined,
  };
}
