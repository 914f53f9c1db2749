import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import type { Finding, Stated } from '../../model/finding.js';
import { checker, messageRule, type Said } from '../common/checker.js';
import { lacking } from '../common/credentials.js';
import { cli, type Invocation } from '../common/invocation.js';
import { jsonRule, lineWith } from '../common/printed-json.js';
import { after, findFirst } from '../lines.js';
import { harmless, symptom, type Hit, type Reader } from '../reader.js';
import { ERROR, ERROR_CUES, readDiagnostic } from './diagnostic.js';
import { CompilerError, saidIn } from './json.js';

const LINTS = cli('cargo clippy', { check: '--all-targets -- -D warnings' });
/** The step's own build knows its features and targets. */
const BUILD: Invocation = (seen) => {
  const subcommand = /\bcargo (?:\+\S+ )?(build|check|test|clippy)\b/.exec(seen.step.script.join('\n'))?.[1];
  return subcommand === 'clippy'
    ? LINTS(seen)
    : cli(`cargo ${subcommand ?? 'check'}`, { check: '--all-targets' })(seen);
};
const RUSTC = checker('rustc', 'compile', BUILD);
const CLIPPY = checker('Clippy', 'lint', LINTS);
const RUSTDOC = checker('rustdoc', 'docs_build', cli('cargo doc', { check: '--no-deps' }));

/** Only a lint's first report names it, so later ones are known by their wording. */
const WARNING =
  /^unused |^[^(]{1,300} (?:is|are) never (?:used|read|constructed)|^use of deprecated |^variable does not need|^missing documentation|^unreachable /;

/** Errors that are about the job, and not the code. */
function ofJob({ message, help = '' }: Said): Stated | undefined {
  if (/^can't find crate for `(?:core|std)`/.test(message)) {
    return {
      subtype: 'system_library',
      subjects: ['std'],
      cause: `The Rust toolchain has no standard library for the target of this build.`,
      fix: `Install the target with ${code(`rustup target add ${/target add ([\w.-]+)/.exec(help)?.[1] ?? ''}`)} before building for it.`,
    };
  }
  const name = /^(?:environment variable|set) `(\w+)` (?:not defined|to use query macros)/.exec(message)?.[1];
  if (!name) return undefined;
  const unset = lacking(name, `A macro reads ${code(name)} at compile time, and it is not set.`);
  return message.includes('query')
    ? { ...unset, fix: `Set ${code(name)} for the build, or run \`cargo sqlx prepare\` and commit \`.sqlx\`.` }
    : unset;
}

function rejected(hit: Hit, said: Said): Finding | undefined {
  const { code: id = '', message, at, evidence, block } = said;
  if (at ? !/\.(?:rs|md)$/.test(at.path) : !id) return undefined;
  const explained = ofJob(said);
  if (explained) return { ...explained, places: [at], evidence, block };
  if (id.startsWith('rustdoc::') || /^unresolved link to|links to private item/.test(message))
    return RUSTDOC(hit, { ...said, tool: 'rustdoc' });
  if (id.startsWith('clippy::')) return CLIPPY(hit, { ...said, tool: 'clippy' });
  const isLint = id ? !/^E\d/.test(id) : WARNING.test(message);
  return RUSTC(hit, isLint ? { ...said, check: 'lint' } : said);
}

export const rustc: Reader = {
  name: 'rustc',
  title: 'rustc, Clippy and rustdoc',
  rules: [
    messageRule(ERROR_CUES, ERROR, (hit, said) => rejected(hit, readDiagnostic(hit, said))),
    jsonRule(['{"reason":"compiler-message"', '"reason": "compiler-message"'], CompilerError, (hit, error) => [
      rejected(hit, { ...saidIn(error), evidence: [lineWith(hit, error.message.message)] }),
    ]),
    // The format of `--message-format short`.
    messageRule(/^(?<path>\S+\.rs):(?<line>\d+):(?<column>\d+): error(?:\[(?<code>E\d+)\])?: (?<message>.+)/, rejected),
    symptom(
      ['error: could not compile `', 'error: Could not compile `', 'error: could not document `'],
      /`([^`]+)`/,
      (_, name) => ({
        subtype: 'compile',
        subjects: [name],
        cause: `The crate ${code(name)} did not compile.`,
        reproduce: commandLine('cargo check -p', name),
      }),
    ),
    harmless('\nwarning: ', (hit) => (findFirst(after(hit, 1), /^ *--> \S+\.rs:/) ? after(hit, 40, /^$|^error/) : [])),
  ],
};
