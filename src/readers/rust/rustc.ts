import { code, sentence } from '../../base/prose.js';
import { after, findFirst, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  lintError,
  meaningOf,
  missingModule,
  renamed,
  sourceError,
  symptom,
  type Details,
  type Meanings,
} from '../common/findings.js';
import { commandLine } from '../../base/shell.js';
import { valueIn } from '../common/passages.js';
import { ERROR, ERROR_CUES, readDiagnostic, type Diagnostic } from './diagnostic.js';

const MEANINGS: Meanings = [
  [
    /^expected (?:one of|item|expression|identifier|`[;,]`)|delimiter|^unterminated|^unknown start of token/,
    () => ({ subtype: 'syntax' }),
  ],
  [
    /^can't find crate for `(?:core|std)`/,
    () => ({ subtype: 'system_library', fix: 'Install the target with `rustup target add` before building for it.' }),
  ],
  [/^can't find crate for `(\w+)`/, ([module]) => missingCrate(module)],
  [
    /^use of unstable library feature|may not be used on the \w+ release channel/,
    () => ({
      subtype: 'runtime_version',
      fix: 'Set up a Rust toolchain that has this feature, or use a version of the code that does without it.',
    }),
  ],
  [
    /set `DATABASE_URL` to use query macros/,
    () => ({
      subtype: 'variable_unset',
      fix: 'Set `DATABASE_URL` for the build, or run `cargo sqlx prepare` and commit `.sqlx`.',
    }),
  ],
  [
    /^environment variable `(\w+)` not defined/,
    ([name]) => ({
      subtype: 'variable_unset',
      fix: `Set ${code(name)} for the build: \`env!\` reads it at compile time.`,
      remedy: { kind: 'variable', name, secret: false },
    }),
  ],
];

/** Only a lint's first report names it, so later ones are known by their wording. */
const WARNING =
  /^unused |(?:is|are) never (?:used|read|constructed)$|^use of deprecated |^variable does not need|^missing documentation|^unreachable /;

function missingCrate(module: string): Details {
  const remedy = { kind: 'undeclared', registry: 'cargo', module } as const;
  return missingModule(module, '`Cargo.toml`', {
    strength: 'verdict',
    remedy,
    command: commandLine('cargo add', module),
  });
}

function suggestion({ message, help, block }: Diagnostic): Details | undefined {
  if (!help) return undefined;
  const from = /`(\w+)`/.exec(message)?.[1];
  const to =
    /similar name[^`]{0,40}`(\w+)`|`(\w+)` with a similar name/.exec(help)?.slice(1).join('') ??
    editedName(help, block);
  return from && to && from !== to ? renamed(from, to) : { fix: `Follow the compiler's suggestion: ${sentence(help)}` };
}

/** Newer compilers show a similar name only as an edit of the line. */
function editedName(help: string, block: Diagnostic['block']): string | undefined {
  if (!help.includes('similar name')) return undefined;
  const old = new Set(valueIn(block, /^ *\d+ - (.+)/)?.match(/\w+/g));
  return valueIn(block, /^ *\d+ \+ (.+)/)
    ?.match(/\w+/g)
    ?.find((word) => !old.has(word));
}

function readError(hit: Hit) {
  const diagnostic = readDiagnostic(hit);
  if (!diagnostic) return undefined;
  const { message, at, lint, label, block, evidence } = diagnostic;
  if (!at.path.endsWith('.rs') && !at.path.endsWith('.md')) return undefined;
  const details = { block, evidence, ...suggestion(diagnostic) };

  if (lint?.startsWith('rustdoc::') || /^unresolved link to|links to private item/.test(message)) {
    return sourceError('rustdoc', message, at, {
      ...details,
      subtype: 'docs_build',
      tool: 'rustdoc',
      reproduce: 'cargo doc --no-deps',
    });
  }
  if (lint?.startsWith('clippy::'))
    return lintError(lint, message, at, { ...details, tool: 'clippy', reproduce: 'cargo clippy --all-targets' });
  if (lint || WARNING.test(message)) return lintError(lint ?? 'warnings', message, at, details);

  const crate = valueIn(block, /cargo add (\w+)`/);
  const said = label && !label.startsWith('help:') ? `${message} (${label})` : message;
  return sourceError('rustc', said, at, {
    ...details,
    ...(crate ? missingCrate(crate) : meaningOf(message, MEANINGS)),
  });
}

export const rustc: Reader = {
  name: 'rustc',
  title: 'rustc, Clippy and rustdoc',
  rules: [
    { cue: ERROR_CUES, pattern: ERROR, read: readError },
    {
      cue: '\nerror[E',
      pattern: ERROR,
      read(hit) {
        if (findFirst(after(hit, 4), /^ *--> /)) return undefined;
        return sourceError('rustc', hit.captures[1], undefined, meaningOf(hit.captures[1], MEANINGS));
      },
    },
    {
      // The format of `--message-format short`.
      cue: '.rs:',
      pattern: /^(\S+\.rs):(\d+):(\d+): error(?:\[E\d+\])?: (.+)/,
      read: ({ captures: [path, line, column, message] }) =>
        sourceError('rustc', message, place(path, line, column), meaningOf(message, MEANINGS)),
    },
    {
      cue: ['error: could not compile `', 'error: Could not compile `', 'error: could not document `'],
      pattern: /`([^`]+)`/,
      read: ({ captures: [name] }) =>
        symptom('compile', `The crate ${code(name)} did not compile.`, commandLine('cargo check -p', name)),
    },
    {
      cue: '\nwarning: ',
      harmless: (hit) => (findFirst(after(hit, 1), /^ *--> \S+\.rs:/) ? after(hit, 40, /^$|^error/) : []),
    },
  ],
};
