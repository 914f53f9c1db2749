import type { Finding } from '../../model/finding.js';
import { badConfig, checker, messageRule, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, findFirst, type Groups } from '../lines.js';
import type { Hit, Reader } from '../reader.js';

const LINT = checker('Biome', 'lint', cli('biome check', { write: '--write', on: '.', from: 'npm' }));
const FORMAT = checker('Biome', 'format', cli('biome format', { write: '--write', on: '.', from: 'npm' }));

export const biome: Reader = {
  name: 'biome',
  title: 'Biome',
  rules: [
    messageRule(
      '━━━━',
      /^(?<path>\S{1,300}?)(?::(?<line>\d+):(?<column>\d+))? (?<code>(?:lint|assist)\/\S+|format|parse|organizeImports|deserialize) +(?<fixable>FIXABLE +)?━/,
      diagnostic,
    ),
  ],
};

function diagnostic(hit: Hit, { at, code }: Said, { fixable }: Groups): Finding | undefined {
  const rest = after(hit, 40, /━━━━|^Checked \d/);
  // Warnings and notes have another sign.
  const error = findFirst(rest.slice(0, 3), /^\s+[×✖] (.*)/);
  if (!error) return undefined;
  const [message] = error.captures;
  const passage = { places: [at], evidence: [hit.line, error.line], block: [hit.line, ...rest] };
  if (code === 'deserialize') return { ...badConfig('Biome', message, '`biome.json`'), ...passage };
  if (code === 'format') return FORMAT(hit, { ...passage, message: '' });
  if (code === 'parse') return LINT(hit, { ...passage, message, check: 'syntax' });
  // `--write` leaves an unsafe fix alone.
  const unsafe = findFirst(rest, /^\s+[iℹ] Unsafe fix: (.*)/);
  const canWrite = !unsafe && (fixable !== undefined || code === 'organizeImports');
  return LINT(hit, { ...passage, code, message, fixable: canWrite, help: unsafe?.captures[0] });
}
