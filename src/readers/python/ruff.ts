import * as z from 'zod';
import { checker, messageRule, type Diagnosed, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { readDiff, saidBy } from '../common/printed-diff.js';
import { jsonRule, lineWith } from '../common/printed-json.js';
import { after, before, findFirst, place, valueIn } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';

const CHECK = checker('Ruff', 'lint', cli('ruff check', { write: '--fix', from: 'pypi' }));
const FORMAT = checker('Ruff', 'format', cli('ruff format', { check: '--check', write: '', from: 'pypi' }));

const Violation = z.object({
  code: z.string().nullable(),
  message: z.string(),
  filename: z.string(),
  location: z.object({ row: z.number(), column: z.number() }),
  fix: z.object({ applicability: z.string(), message: z.string().nullable() }).nullable(),
});

export const ruff: Reader = {
  name: 'ruff',
  title: 'Ruff',
  rules: [
    messageRule(
      ['.py:', '.pyi:', '.ipynb:'],
      /^(?<path>(?:[A-Z]:)?[^\s:]+)(?::cell \d+)?:(?<line>\d+):(?<column>\d+): (?:(?<code>[A-Z]{1,5}\d{1,4}|SyntaxError|[a-z]+(?:-[a-z]+)+(?=:)|unformatted):? |(?=Expected a Jupyter))(?<message>.+)/,
      (hit, said) => (ranRuff(hit) ? violation(hit, { ...said, help: helpBelow(hit) }) : undefined),
    ),
    messageRule(/^\s*--> (?<path>\S+\.(?:pyi?|ipynb))(?::cell \d+)?:(?<line>\d+):(?<column>\d+)$/, readFull),
    messageRule('\nWould reformat: ', /: (?<path>.+)/, FORMAT),
    messageRule(
      /^error: Failed to parse (?<path>\S+\.(?:pyi?|ipynb)):(?<line>\d+):(?<column>\d+): (?<message>.+)/,
      (hit, said) => FORMAT(hit, { ...said, check: 'syntax' }),
    ),
    rule(/^--- (?!a\/)(\S+\.pyi?)$/, (hit, path) => {
      const diff = readDiff(hit, path);
      if (!diff || hit.lines[hit.index + 1]?.body !== `+++ ${path}`) return undefined;
      const isLint = hit.lines.some(({ body }) => body.startsWith('Would fix '));
      return (isLint ? CHECK : FORMAT)(hit, { ...saidBy(hit.line, diff), fixable: true });
    }),
    jsonRule(['"noqa_row":', '{"cell":'], z.union([Violation, z.array(Violation)]), (hit, value) =>
      [value].flat().map(({ code, message, filename, location: { row, column }, fix }) =>
        violation(hit, {
          code: code ?? undefined,
          message,
          at: place(filename, String(row), String(column)),
          fixable: fix?.applicability === 'safe',
          help: fix?.message ?? undefined,
          evidence: [lineWith(hit, message)],
        }),
      ),
    ),
    totals(/^Found (\d+) errors?\.$/),
  ],
};

/** Flake8 and Ruff share their rule codes, and one way of printing them. */
export function ranRuff(hit: Hit): boolean {
  if (after(hit, 400).some(({ body }) => /^Found \d+ errors?(?:\.$| \(\d+ fixed)/.test(body))) return true;
  const hook = before(hit, 400).find(({ body }) => body.startsWith('- hook id: '));
  const command = hook?.body ?? [hit.step.title, ...hit.step.script].join('\n');
  return command.includes('ruff') && !command.includes('flake8');
}

/** Since 0.12.9 the message comes first, and the place under it. */
function readFull(hit: Hit, { at }: Said): Diagnosed | undefined {
  const header = findFirst(
    before(hit, 1),
    /^(?!(?:error|warning|info|help|note):)(?<code>[A-Z]{1,5}\d{1,4}|[a-z][a-z-]+(?=:)):? (?<message>.+)/,
  );
  if (!header) return undefined;
  const [code, message] = header.captures;
  const snippet = after(hit, 30, /^$/);
  const help = findFirst(snippet, /^help: (.+)/);
  const passage = { evidence: [header.line, hit.line, help?.line], block: [header.line, hit.line, ...snippet] };
  return violation(hit, { code, message, at, help: help?.captures[0], ...passage });
}

function helpBelow(hit: Hit): string | undefined {
  return valueIn(after(hit, 30, /^[^\s\d]|^$/), /^ +(?:= )?help: (.+)/);
}

function violation(hit: Hit, said: Said): Diagnosed {
  const { code = 'SyntaxError', message } = said;
  if (code === 'unformatted') return FORMAT(hit, { ...said, code: undefined, message: '' });
  if (/^(?:E999|SyntaxError|invalid-syntax)$/.test(code))
    return CHECK(hit, { ...said, code: undefined, check: 'syntax' });
  return CHECK(hit, { fixable: message.startsWith('[*] '), ...said, message: message.replace('[*] ', '') });
}
