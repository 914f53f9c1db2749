import { code, sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { builtBy, cli } from '../common/invocation.js';
import { after, before, valueIn, type Groups } from '../lines.js';
import { rule, symptom, type Hit, type Reader } from '../reader.js';

const DIAGNOSTIC = /^(?<typeCheck>vet(?:\.exe)?: )?(?<path>\S+\.go):(?<line>\d+):(?:(?<column>\d+):)? (?<message>.+)$/;

/** Messages that the readers of modules and linters explain better. */
const NOT_THE_COMPILER =
  / \([\w-]+\)$|^(?:missing go\.sum|no required module|cannot find (?:package|module)|package \S+ is not in|fatal error|warning|error|note)|^[\w.-]+\/[^\s@]+@v\d/;

/** What only the compiler says. A vet check or a linter may print anything else. */
const COMPILER =
  /^(?:syntax error|expected |missing |undefined: |cannot |not enough |too many |pattern |invalid )| undefined \(|(?:and|but) not used|requires go\d|not terminated$/;

// `go vet` compiles the tests too, which `go build` does not.
const VETTING = cli('go vet', { on: './...' });
const GO = checker('The Go compiler', 'compile', (seen) => ({
  check: builtBy('go build', 'go test')(seen).check ?? VETTING(seen).check,
}));
const VET = checker('go vet', 'lint', VETTING);

function readDiagnostic(hit: Hit, { at, message }: Said, { typeCheck }: Groups) {
  if (NOT_THE_COMPILER.test(message)) return undefined;
  // The toolchain heads each package's errors with `# package`. Programs that log `file.go:12:` do not.
  const heading = before(hit, 40).find(({ body }) => !DIAGNOSTIC.test(body) && !/^\s|^$|^go: downloading/.test(body));
  const { vetted, name } = /^# (?<vetted>\[)?(?<name>[^\s[\]]+)/.exec(heading?.body ?? '')?.groups ?? {};
  if (name === undefined && !at?.column) return undefined;

  const details = after(hit, 3, /^\S|^$|\.go:\d/);
  const said = {
    at,
    message: [message, ...details.map(({ body }) => body.trim())].join('; '),
    evidence: [hit.line, ...details],
  };
  if (typeCheck || COMPILER.test(message)) return GO(hit, said);
  if (vetted || hit.step.script.some((command) => command.includes('go vet'))) return VET(hit, said);
  return name ? GO(hit, said) : checker('A Go check', 'lint')(hit, { ...said, strength: 'clue' });
}

export const goBuild: Reader = {
  name: 'go-build',
  title: 'go build and go vet',
  rules: [
    messageRule('.go:', DIAGNOSTIC, readDiagnostic),
    rule('import cycle not allowed', (hit) => {
      const chain = before(hit, 8).filter(({ body }) => /^\s+imports |^package /.test(body));
      const name = valueIn([hit.line, ...chain, ...after(hit, 8)], /imports ([^\s:]+)/);
      return {
        subtype: 'compile',
        cause: `${name ? code(name) : 'A Go package'} imports itself through a cycle of imports.`,
        fix: 'Move what the packages share into one that imports none of them.',
        reproduce: 'go vet ./...',
        evidence: [hit.line, ...chain.toReversed()],
      };
    }),
    rule(
      ['build constraints exclude all Go files in ', 'found packages ', 'go: -race requires cgo'],
      /(build constraints exclude .+|found packages \w+ \(\S+\.go\) and .+|-race requires cgo)/,
      (_, message) => ({
        subtype: 'build_config',
        cause: `Go cannot build the package: ${sentence(message)}`,
        fix: message.startsWith('found')
          ? 'Give every file in that directory the same `package` name.'
          : 'Build with the `CGO_ENABLED`, `GOOS` and `-tags` that it needs.',
      }),
    ),
    symptom([' [build failed]', ' [setup failed]'], /^FAIL\s+(\S+) \[/, (_, name) => ({
      subtype: 'compile',
      subjects: [name],
      cause: `The tests of ${code(name)} did not compile.`,
      reproduce: commandLine('go vet', name),
    })),
  ],
};
