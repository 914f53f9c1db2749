// Flake8 and Ruff share their rule codes, and one way of printing them.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, before, capture } from '../lines.js';
import type { Hit } from '../reader.js';
import { spot } from '../common/findings.js';
import { unparsable, violation } from '../common/violation.js';

export function ranRuff(hit: Hit): boolean {
  if (after(hit, 400).some(({ body }) => /^Found \d+ errors?(?:\.$| \(\d+ fixed)/.test(body))) return true;
  const hook = before(hit, 400).find(({ body }) => body.startsWith('- hook id: '));
  const command = hook?.body ?? [hit.step.title, ...hit.step.script].join('\n');
  return command.includes('ruff') && !command.includes('flake8');
}

export function styleViolation(linter: string, rule: string, message: string, place: Place): Stated {
  if (/^(?:E999|E902|SyntaxError|invalid-syntax)$/.test(rule)) return unparsable({ linter, message, place });
  const finding = violation({ linter, rule, message, place });
  return { ...finding, fix: adviceFor(rule, message, spot(place)) ?? finding.fix };
}

function adviceFor(rule: string, message: string, at: string): string | undefined {
  const quoted = capture(/[`']([\w. *]+)[`']/, message)?.[0];
  if (rule === 'E501') return `Shorten or wrap the line at ${at}.`;
  if (/^(?:E[123]\d\d|W[23]\d\d)$/.test(rule)) return `Correct the whitespace at ${at}.`;
  if (!quoted) return undefined;
  if (rule === 'F401') return `Remove the unused import of ${code(quoted)} at ${at}.`;
  if (rule === 'F841') return `Use or remove the variable ${code(quoted)} at ${at}.`;
  return rule === 'F821' ? `Define or import ${code(quoted)} before ${at}.` : undefined;
}
