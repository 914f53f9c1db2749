import type { Finding } from '../../model/finding.js';
import { notHere } from '../common/builds.js';
import { badConfig, checker, messageRule, type Diagnosed, type Said } from '../common/checker.js';
import { unmet } from '../common/dependencies.js';
import { cli } from '../common/invocation.js';
import { after, before, capture, findFirst, linesLike, nonBlank, valueIn, type Groups } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';
import { jsonRules } from './eslint-json.js';
import { knownException } from './exception.js';
import { readRow } from './stylish.js';

const ROW = /^\s*(?<line>\d+):(?<column>\d+) +(?:error|Error:|warning|Warning:) +(?<message>\S.*)/;
const WARNING = /^\s*\d+:\d+ +(?:warning|Warning:) /;

const ESLINT = checker('ESLint', 'lint', cli('eslint', { write: '--fix', on: '.', from: 'npm' }));
const STANDARD = checker('Standard', 'lint', cli('standard', { from: 'npm' }));
const TSLINT = checker('TSLint', 'lint', cli('tslint', { check: '--project', on: '.', from: 'npm' }));
const JSHINT = checker('JSHint', 'lint', cli('jshint', { on: '.', from: 'npm' }));

export const eslint: Reader = {
  name: 'eslint',
  title: 'ESLint, Standard, TSLint and JSHint',
  rules: [
    // `next lint` writes `Error:` where ESLint's own formatter writes `error`.
    messageRule(['  error  ', '  Error: '], ROW, (hit, _, groups) => row(hit, groups)),
    // Create React App prints errors and warnings alike, and fails on both when `CI` is set.
    messageRule(
      '  Line ',
      /^ {2}Line (?<line>\d+)(?::(?<column>\d+))?: +(?<message>\S.*)/,
      (hit, _, groups) => findFirst(before(hit, 500), /^Failed to compile/) && row(hit, groups),
    ),
    rule('ESLint found too many warnings', /maximum: (\d+)/, tooManyWarnings),
    messageRule(
      /^(?<path>\S.{0,300}): line (?<line>\d+), col (?<column>\d+), Error - (?<message>.{1,600}?)(?: \((?<code>[\w@/-]+)\))?$/,
      problem,
    ),
    messageRule(
      /^(?<path>\S{1,300}):(?<line>\d+):(?<column>\d+): (?<message>.{1,600}) \[Error\/(?<code>[\w@/-]+)\]$/,
      problem,
    ),
    ...jsonRules(problem),
    totals(/^✖ \d+ problems? \(([1-9]\d*) errors?/),
    messageRule(
      ['.js:', '.jsx:', '.mjs:', '.cjs:'],
      /^ {2}(?<path>\S{1,300}):(?<line>\d+):(?<column>\d+): (?<message>.{1,600}?)(?: \((?<code>[\w@/-]+)\))?$/,
      (hit, said) =>
        findFirst(before(hit, 500), /^(?:semi)?standard: (?:Use|Semicolons) /) &&
        STANDARD(hit, { ...said, tool: 'standard' }),
    ),
    messageRule(
      /^ERROR: (?:\((?<code>[\w-]+)\) )?(?<path>\S{1,300}\.tsx?)[:[](?<line>\d+)(?::|, )(?<column>\d+)(?: -|\]:) (?<message>.+)/,
      (hit, said) => TSLINT(hit, { ...said, tool: 'tslint' }),
    ),
    messageRule(
      '.js: line ',
      /^(?<path>\S{1,300}): line (?<line>\d+), col (?<column>\d+), (?!Error - |Warning - )(?<message>.+)/,
      (hit, said) => JSHINT(hit, { ...said, tool: 'jshint' }),
    ),
    rule('Oops! Something went wrong!', crash),
  ],
};

function problem(hit: Hit, said: Said): Diagnosed {
  if (said.message.startsWith('Parsing error')) return ESLINT(hit, { ...said, check: 'syntax' });
  return ESLINT(hit, said.code === 'prettier/prettier' ? { ...said, check: 'format', fixable: true } : said);
}

function row(hit: Hit, groups: Groups): Diagnosed | undefined {
  const said = readRow(hit, groups);
  return said && problem(hit, said);
}

function tooManyWarnings(hit: Hit): Diagnosed | undefined {
  // The closing lines go to another stream than the rows, so they may come first.
  const warnings = linesLike(hit.lines.slice(Math.max(0, hit.index - 2000), hit.index + 200), WARNING, 30);
  const [first] = warnings;
  const finding =
    first && row({ ...hit, line: first, index: hit.lines.indexOf(first) }, ROW.exec(first.body)?.groups ?? {});
  return (
    finding && {
      ...finding,
      fatalBy: `--max-warnings ${hit.captures[0]}`,
      evidence: [first, hit.line, ...warnings.slice(1, 4)],
      block: [...warnings, hit.line],
    }
  );
}

function crash(hit: Hit): Finding | undefined {
  const block = after(hit, 25);
  const [line, next] = nonBlank(block).filter(({ body }) => !/^ESLint: \d/.test(body));
  if (!line) return undefined;
  const message = line.body.endsWith(':') ? `${line.body} ${next?.body ?? ''}` : line.body;
  return {
    ...explainCrash(message, valueIn(block, /^ESLint: (\S+)/) ?? ''),
    evidence: [line, next],
    block,
  };
}

function explainCrash(message: string, version: string): Finding {
  if (message.includes("couldn't find an eslint.config")) {
    return {
      subtype: 'api_incompatible',
      cause: `ESLint ${version} reads \`eslint.config.js\` and no longer \`.eslintrc\`, and the project has no such file.`,
      fix: 'Create `eslint.config.js`, for example with `npx @eslint/migrate-config .eslintrc.json`, or stay on ESLint 8 until then.',
      remedy: { kind: 'dependency', registry: 'npm', name: 'eslint' },
    };
  }
  const [plugin] = capture(/couldn't find the plugin "([^"]+)"/, message) ?? [];
  if (plugin) return unmet('module_not_found', plugin, { registry: 'npm' });
  const [config] = capture(/couldn't find the config "(\w[\w-]*)" to extend/, message) ?? [];
  if (config)
    return unmet('module_not_found', config.replace(/^(?:eslint-config-)?/, 'eslint-config-'), { registry: 'npm' });
  const [pattern] = capture(/No files matching the pattern "([^"]+)"/, message) ?? [];
  if (pattern) return notHere('ESLint', pattern);
  return knownException(message) ?? badConfig('ESLint', message, 'the ESLint configuration or its plugins');
}
