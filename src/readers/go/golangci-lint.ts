import * as z from 'zod';
import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { jsonRule, lineWith } from '../common/printed-json.js';
import { after, place } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const LINT = checker('golangci-lint', 'lint', cli('golangci-lint run', { write: '--fix' }));
const STATICCHECK = checker('Staticcheck', 'lint', cli('staticcheck', { on: './...' }));

const Issue = z.object({
  FromLinter: z.string(),
  Text: z.string(),
  Pos: z.object({ Filename: z.string(), Line: z.number(), Column: z.number() }),
});
/** Pretty-printed, each issue is read by itself. */
const Issues = z.union([
  Issue.transform((each) => [each]),
  z.object({ Issues: z.array(Issue) }).transform((report) => report.Issues),
]);

const FORMATTERS = new Set(['gofmt', 'gofumpt', 'goimports', 'gci', 'golines']);

/** The action's annotations carry no path, so only the linter's name marks them. */
const COMMON_LINTERS = [
  'errcheck',
  'govet',
  'staticcheck',
  'unused',
  'ineffassign',
  'gosimple',
  'revive',
  'gosec',
  'gocritic',
  'typecheck',
  ...FORMATTERS,
];

function issue(hit: Hit, said: Said): Finding | undefined {
  const { code: linter = '', message } = said;
  if (linter === 'typecheck' || linter === 'compile') {
    // A module that could not be fetched shows as an import that fails. Other readers say why.
    if (/@v\d[^\s:]{0,100}: |missing go\.sum|no required module/.test(message)) return undefined;
    return LINT(hit, { ...said, check: 'compile' });
  }
  if (FORMATTERS.has(linter)) return LINT(hit, { ...said, check: 'format', fixable: true });
  return /^(?:SA|ST|S|U|QF)\d{4}$/.test(linter) ? STATICCHECK(hit, { ...said, tool: 'staticcheck' }) : LINT(hit, said);
}

export const golangciLint: Reader = {
  name: 'golangci-lint',
  title: 'golangci-lint and Staticcheck',
  rules: [
    messageRule(
      '.go:',
      /^(?<path>\S+\.go):(?<line>\d+):(?<column>\d*)(?::warning:|:)? (?<message>.+) \((?<code>[\w-]+)\)$/,
      issue,
    ),
    messageRule(
      COMMON_LINTERS.map((linter) => ` (${linter})\n`),
      /^(?<message>.+) \((?<code>\w+)\)$/,
      (hit, said) => (hit.line.level === 'error' && !said.message.includes('.go:') ? issue(hit, said) : undefined),
    ),
    jsonRule('"FromLinter":', Issues, (hit, issues) =>
      issues.map(({ FromLinter, Text, Pos: { Filename, Line, Column } }) =>
        issue(hit, {
          code: FromLinter,
          message: Text,
          at: place(Filename, String(Line), String(Column)),
          evidence: [lineWith(hit, Text)],
        }),
      ),
    ),
    rule(
      /\(go(?<running>[\d.]+)\) used to build golangci-lint is lower than the targeted Go version \((?<required>[\d.]+)\)/,
      (_, running, required) => ({
        subtype: 'runtime_version',
        subjects: ['golangci-lint'],
        cause: `This golangci-lint was built with Go ${running}, and cannot check a module that targets Go ${required}.`,
        fix: `Use a golangci-lint release that was built with Go ${required} or later.`,
      }),
    ),
    rule(
      ["can't load config: ", 'unknown linters: ', '\njsonschema: "'],
      /^(?:Error: |level=error msg="|(?=jsonschema))(.+)/,
      (hit, message) => ({
        subtype: 'build_config',
        strength: hit.line.body.includes('lower than') ? 'symptom' : 'verdict',
        cause: `golangci-lint rejected its configuration: ${sentence(message)}`,
        fix: `Make \`.golangci.yml\` fit the version that the job installs. \`golangci-lint migrate\` converts a version 1 file.`,
        block: [hit.line, ...after(hit, 2)],
      }),
    ),
    rule(
      /requested golangci-lint version '(?<asked>[^']+)' isn't supported: we support only (?<oldest>v[\d.]*\d)/,
      (_, asked, oldest) => ({
        subtype: 'api_incompatible',
        subjects: ['golangci-lint'],
        cause: `The step asks for golangci-lint ${code(asked)}, which this version of its action cannot run.`,
        fix: `Set the step's \`version\` to ${code(oldest)} or later.`,
        remedy: { kind: 'input', name: 'version' },
      }),
    ),
    rule('Timeout exceeded: try increasing it by passing --timeout', () => ({
      subtype: 'job_timeout',
      cause: 'golangci-lint reached its own time limit before it finished.',
      fix: 'Raise `run.timeout` in `.golangci.yml`, or run `go mod download` in an earlier step.',
    })),
  ],
};
