import { sentence } from '../../base/prose.js';
import { after, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { lintError, sourceError, unformatted, wrongRuntime } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';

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

function readIssue(hit: Hit, message: string, linter: string) {
  const [path, line, column] = hit.captures;
  const at = path ? place(path, line, column) : undefined;
  // A module that could not be fetched shows as an import that fails. Other readers say why.
  if (linter === 'typecheck' && /@v\d[^\s:]{0,100}: |missing go\.sum|no required module/.test(message))
    return undefined;
  if (linter === 'typecheck' || linter === 'compile') return sourceError('The Go type checker', message, at);
  if (at && FORMATTERS.has(linter)) return unformatted(linter, at, 'golangci-lint run --fix');
  const isStaticcheck = /^(?:SA|ST|S|U|QF)\d{4}$/.test(linter);
  return lintError(linter, message, at, {
    tool: isStaticcheck ? 'staticcheck' : undefined,
    reproduce: isStaticcheck ? 'staticcheck ./...' : commandLine('golangci-lint run --enable-only', linter),
  });
}

export const golangciLint: Reader = {
  name: 'golangci-lint',
  title: 'golangci-lint and Staticcheck',
  rules: [
    {
      cue: '.go:',
      pattern: /^(\S+\.go):(\d+):(\d*)(?::warning:|:)? (.+) \(([\w-]+)\)$/,
      read: (hit) => readIssue(hit, hit.captures[3], hit.captures[4]),
    },
    {
      cue: COMMON_LINTERS.map((linter) => ` (${linter})\n`),
      read(hit) {
        const { body, level } = hit.line;
        const split = body.lastIndexOf(' (');
        return level === 'error' && !body.includes('.go:')
          ? readIssue(hit, body.slice(0, split), body.slice(split + 2, -1))
          : undefined;
      },
    },
    {
      cue: 'used to build golangci-lint is lower than',
      pattern: /\(go([\d.]+)\) used to build golangci-lint is lower than the targeted Go version \(([\d.]+)\)/,
      read: ({ captures: [running, required] }) => ({
        ...wrongRuntime({ name: 'Go', neededBy: 'The module', required, running }),
        cause: `This golangci-lint was built with Go ${running}, and cannot check a module that targets Go ${required}.`,
        fix: `Use a golangci-lint release that was built with Go ${required} or later.`,
      }),
    },
    {
      cue: ["can't load config: ", 'unknown linters: ', '\njsonschema: "'],
      pattern: /^(?:Error: |level=error msg="|(?=jsonschema))(.+)/,
      read: (hit) => ({
        subtype: 'build_config',
        strength: hit.line.body.includes('lower than') ? 'symptom' : 'verdict',
        cause: `golangci-lint rejected its configuration: ${sentence(hit.captures[0])}`,
        fix: `Make \`.golangci.yml\` fit the version that the job installs. \`golangci-lint migrate\` converts a version 1 file.`,
        block: [hit.line, ...after(hit, 2)],
      }),
    },
    {
      cue: 'Timeout exceeded: try increasing it by passing --timeout',
      read: () => ({
        subtype: 'job_timeout',
        strength: 'verdict',
        cause: 'golangci-lint reached its own time limit before it finished.',
        fix: 'Raise `run.timeout` in `.golangci.yml`, or run `go mod download` in an earlier step.',
      }),
    },
  ],
};
