import type { Stated } from '../../model/finding.js';
import { after, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { badConfig, sourceError, unformatted, violation } from './source-error.js';

export const biome: Reader = {
  name: 'biome',
  title: 'Biome',
  rules: [
    {
      cue: '━━━━',
      pattern:
        /^(\S{1,300}?)(?::(\d+):(\d+))? ((?:lint|assist)\/\S+|format|parse|organizeImports|deserialize) +(FIXABLE +)?━/,
      read: diagnostic,
    },
  ],
};

function diagnostic(hit: Hit): Stated | undefined {
  const block = after(hit, 40, /━━━━|^Checked \d/);
  // Warnings and notes have another sign.
  const error = findFirst(block.slice(0, 3), /^\s+[×✖] (.*)/);
  return error && { ...explain(hit, error.captures[0]), evidence: [hit.line, error.line], block: [hit.line, ...block] };
}

function explain(hit: Hit, message: string): Stated {
  const [path, line, column, rule, fixable] = hit.captures;
  const at = place(path, line, column);
  if (rule === 'format') return unformatted(hit, 'Biome', path, 'npx biome format --write .');
  if (rule === 'parse') return sourceError(hit, 'Biome', message, at, 'syntax');
  if (rule === 'deserialize') return { ...badConfig('Biome', message, '`biome.json`'), places: [at] };
  const command = fixable || rule === 'organizeImports' ? 'npx biome check --write .' : undefined;
  return violation(hit, { linter: 'Biome', rule, message, place: at, command });
}
