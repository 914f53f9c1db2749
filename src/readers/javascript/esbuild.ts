import { code } from '../../base/prose.js';
import type { Finding, Stated } from '../../model/finding.js';
import { messageRule, type Said } from '../common/checker.js';
import { after, capture, pointerIn, type Groups } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { bundlerNamed } from './rejected.js';
import { ownFrames } from './stack.js';

const ESBUILD = bundlerNamed('esbuild', 'esbuild');
const ANGULAR = bundlerNamed('Angular', 'ng build');

export const esbuild: Reader = {
  name: 'esbuild',
  title: 'esbuild',
  rules: [
    messageRule(
      ['✘ [ERROR] ', '\nX [ERROR] '],
      /\[ERROR\] (?<message>.{1,1000}?)(?: \[plugin (?<plugin>[\w:-]+)\])?$/,
      logged,
    ),
    messageRule(/^(?<path>\S{1,300}\.[cm]?[jt]sx?):(?<line>\d+):(?<column>\d+): ERROR: (?<message>.*)/, ESBUILD),
  ],
};

function unknownOption(hit: Hit, option: string): Stated {
  const block = after(hit, 30, /^\S/);
  const [caller] = ownFrames(block);
  return {
    subtype: 'api_incompatible',
    cause: `The installed version of esbuild has no option ${code(option)}.`,
    fix: `Replace ${code(option)} with what this version offers in its place, or install the esbuild that the script was written for.`,
    evidence: [hit.line, caller?.line],
    block: [hit.line, ...block],
    places: [caller?.place],
    remedy: { kind: 'dependency', registry: 'npm', name: 'esbuild' },
  };
}

function logged(hit: Hit, { message }: Said, { plugin }: Groups): Finding | undefined {
  const [option] = capture(/^Invalid option in \w+\(\) call: "([^"]+)"/, message) ?? [];
  if (option) return unknownOption(hit, option);
  const block = [hit.line, ...after(hit, 15, /^\S/)];
  const source = pointerIn(block, /^ {4}(?<path>\S.{0,300}):(?<line>\d+):(?<column>\d+):$/);
  // Wrangler borrows this format for errors that are not about source.
  if (!source && !message.startsWith('Could not resolve')) return undefined;
  const said = { message, at: source?.at, evidence: [hit.line, source?.line], block };
  return plugin?.startsWith('angular') ? ANGULAR(hit, { ...said, tool: 'angular' }) : ESBUILD(hit, said);
}
