import { code, sentence } from '../../base/prose.js';
import { after, before, capture, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { lintError, meaningOf, renamed, sourceError, symptom, undeclared, type Meanings } from '../common/findings.js';
import { commandLine } from '../../base/shell.js';

const DIAGNOSTIC = /^(vet(?:\.exe)?: )?(\S+\.go):(\d+):(?:(\d+):)? (.+)$/;

/** Messages that the readers of modules and linters explain better. */
const NOT_THE_COMPILER =
  / \([\w-]+\)$|^(?:missing go\.sum|no required module|cannot find (?:package|module)|package \S+ is not in|fatal error|warning|error|note)|^[\w.-]+\/[^\s@]+@v\d/;

const MEANINGS: Meanings = [
  [/^syntax error|^expected .+, found|^missing ','|not terminated$/, () => ({ subtype: 'syntax' })],
  [/^[^\s.]*\.(\w+) undefined \(.*but does have (?:field |method )?(\w+)\)/, ([from, to]) => renamed(from, to)],
  [/^undefined: \w+\.(\w+) \(but have (\w+)\)/, ([from, to]) => renamed(from, to)],
  [/^undefined: (\S+)/, ([name]) => undeclared(name)],
  [/^(\S+) undefined \(/, ([name]) => undeclared(name)],
  [/^"([^"]+)" imported (?:as \w+ )?(?:and|but) not used/, ([name]) => unused(name)],
  [/^(?:declared|imported) and not used: "?([^"\s]+)/, ([name]) => unused(name)],
  [/^(\w+) declared (?:and|but) not used/, ([name]) => unused(name)],
  [
    /^(?:not enough|too many) arguments in call to (\S+)/,
    ([name]) => ({ fix: `Make the call match the signature of ${code(name)}.` }),
  ],
  [
    /^cannot use .* as (?:type )?(\S+) (?:value )?in /,
    ([type]) => ({ fix: `Give a value of type ${code(type)} here, or convert it.` }),
  ],
  [
    /requires go(\d[\d.]*) or later/,
    ([version]) => ({ subtype: 'runtime_version', fix: `Raise the \`go\` line in \`go.mod\` to ${version} or later.` }),
  ],
  [
    /^pattern (\S+): no matching files/,
    ([files]) => ({ fix: `Build or commit ${code(files)} before compiling: it is embedded.` }),
  ],
];

function unused(name: string) {
  return { fix: `Remove ${code(name)}, or use it.` };
}

function readDiagnostic(hit: Hit) {
  const [typeCheck, path, line, column, message] = hit.captures;
  if (NOT_THE_COMPILER.test(message)) return undefined;
  // The toolchain heads each package's errors with `# package`. Programs that log `file.go:12:` do not.
  const heading = before(hit, 40).find(({ body }) => !DIAGNOSTIC.test(body) && !/^\s|^$|^go: downloading/.test(body));
  const [vetted, name] = capture(/^# (\[?)([^\s[\]]+)/, heading?.body) ?? [];
  if (name === undefined && !column) return undefined;

  const at = place(path, line, column);
  const meaning = meaningOf(message, MEANINGS);
  const evidence = [hit.line, ...after(hit, 3, /^\S|^$/)];
  const runsVet = hit.step.script.some((command) => command.includes('go vet'));
  if (!meaning && !typeCheck && (vetted || runsVet)) return lintError('go vet', message, at, { evidence });
  if (meaning || name !== undefined) return sourceError('The Go compiler', message, at, { evidence, ...meaning });
  return sourceError('A Go check', message, at, { evidence, subtype: 'lint', strength: 'clue' });
}

export const goBuild: Reader = {
  name: 'go-build',
  title: 'go build and go vet',
  rules: [
    { cue: '.go:', pattern: DIAGNOSTIC, read: readDiagnostic },
    {
      cue: 'import cycle not allowed',
      read(hit) {
        const chain = before(hit, 8).filter(({ body }) => /^\s+imports |^package /.test(body));
        const name = findFirst([hit.line, ...chain, ...after(hit, 8)], /imports ([^\s:]+)/)?.captures[0];
        return {
          subtype: 'compile',
          strength: 'verdict',
          cause: `${name ? code(name) : 'A Go package'} imports itself through a cycle of imports.`,
          fix: 'Move what the packages share into one that imports none of them.',
          evidence: [hit.line, ...chain.toReversed()],
        };
      },
    },
    {
      cue: ['build constraints exclude all Go files in ', 'found packages ', 'go: -race requires cgo'],
      pattern: /(build constraints exclude .+|found packages \w+ \(\S+\.go\) and .+|-race requires cgo)/,
      read: ({ captures: [message] }) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `Go cannot build the package: ${sentence(message)}`,
        fix: message.startsWith('found')
          ? 'Give every file in that directory the same `package` name.'
          : 'Build with the `CGO_ENABLED`, `GOOS` and `-tags` that it needs.',
      }),
    },
    {
      cue: [' [build failed]', ' [setup failed]'],
      pattern: /^FAIL\s+(\S+) \[/,
      read: ({ captures: [name] }) =>
        symptom('compile', `The tests of ${code(name)} did not compile.`, commandLine('go vet', name)),
    },
  ],
};
