// What lies behind an exception that is no ordinary bug, wherever it was raised.
import { code } from '../../base/prose.js';
import type { Thrown } from '../../model/facts/exception.js';
import type { Fact } from '../../model/finding.js';
import { chainOf, isProjects, throwingPackage } from '../../model/frames.js';
import type { JobFacts } from '../../model/log.js';
import { baseName } from '../../model/paths.js';
import { missingCommand } from '../common/commands.js';
import { lacksVariable, unsetVariable } from '../common/credentials.js';
import { capture } from '../lines.js';
import { failedImport } from './imports.js';
import { isEnviron } from './stack.js';

type Explain = (thrown: Thrown, facts: JobFacts) => Fact | undefined;

const EXPLANATIONS: readonly Explain[] = [
  unset,
  otherNumpy,
  failedImport,
  missingProgram,
  noMemory,
  deadChild,
  newerHint,
  newerSyntax,
];

export function causeOf(thrown: Thrown, facts: JobFacts): Fact | undefined {
  return chainOf(thrown)
    .flatMap((each) => EXPLANATIONS.map((explain) => explain(each, facts)))
    .find(Boolean);
}

function unset(thrown: Thrown): Fact | undefined {
  const name = isEnviron(thrown) ? capture(/^'(\w+)'$/, thrown.message)?.[0] : undefined;
  return name ? unsetVariable(name) : lacksVariable(thrown.message);
}

function missingProgram({ message, frames }: Thrown): Fact | undefined {
  const program = capture(/^\[Errno 2\] No such file or directory: '([\w.+-]+)'/, message)?.[0];
  return program && /[\\/]subprocess\.py$/.test(frames[0]?.path ?? '') ? missingCommand(program) : undefined;
}

function otherNumpy(thrown: Thrown, facts: JobFacts): Fact | undefined {
  if (!/^numpy\.\w+ size changed|^numpy\.core\.multiarray failed to import|^_ARRAY_API not found/.test(thrown.message))
    return undefined;
  const name = throwingPackage(thrown, facts)?.name;
  const subject = name ? code(name) : 'an installed package';
  return {
    subtype: 'api_incompatible',
    subjects: name ? ['numpy', name] : ['numpy'],
    cause: `The compiled code of ${subject} was built for another major version of NumPy than the one installed.`,
    fix: `Upgrade ${subject}, or constrain \`numpy\` to the major version that it was built for.`,
    remedy: { kind: 'dependency', registry: 'pypi', name: 'numpy' },
  };
}

function noMemory({ type = '', message }: Thrown): Fact | undefined {
  if (!type.endsWith('MemoryError') && !/^CUDA (?:error: )?out of memory/.test(message)) return undefined;
  const memory = message.includes('CUDA') ? 'GPU memory' : 'memory';
  return {
    subtype: 'out_of_memory',
    cause: `Python ran out of ${memory}${message && `: ${code(message)}`}.`,
    fix: `Allocate less (smaller batches, fewer parallel workers), or use a runner with more free ${memory}.`,
  };
}

function deadChild({ message }: Thrown): Fact | undefined {
  const [signal] =
    capture(/(?:terminated with signal |died with <Signals\.)(SIG(?:SEGV|ABRT|FPE|BUS|ILL))/, message) ?? [];
  if (!signal) return undefined;
  return {
    subtype: 'crash',
    subjects: [signal],
    cause: `A child process died of ${code(signal)}.`,
    next: `Run it with \`PYTHONFAULTHANDLER=1\` to find the native call that raises ${code(signal)}.`,
  };
}

/** Type hints that older interpreters parse, and then fail to evaluate. */
function newerHint({ message }: Thrown, { runtimes }: JobFacts): Fact | undefined {
  const union = /^unsupported operand type\(s\) for \|: '(?:type|types\.GenericAlias|_GenericAlias)' and/;
  const generic = message === "'type' object is not subscriptable" && /^3\.[678]\b/.test(runtimes.get('python') ?? '');
  if (!generic && !union.test(message)) return undefined;
  const [hint, since] = generic ? ['list[X]', '3.9'] : ['X | Y', '3.10'];
  return {
    subtype: 'runtime_version',
    subjects: [hint],
    cause: `A type hint of the form ${code(hint)} needs Python ${since}, and the job runs ${runtimes.get('python') ?? 'an older one'}.`,
    fix: `Add \`from __future__ import annotations\` to that module, or run Python ${since} or newer.`,
    remedy: { kind: 'runtime-too-old', runtime: 'python', required: `>=${since}` },
  };
}

/** Syntax, with the minor version of Python 3 that brought it. */
const SYNTAX_SINCE = [
  [/^match .{1,200}:$/, 'A `match` statement', 10],
  [/^except\*/, '`except*`', 11],
  [/^(?:type \w+(?:\[| =)|(?:async )?(?:def|class) \w+\[)/, 'A type parameter or `type` statement', 12],
  [/\w :=/, 'The `:=` operator', 8],
] as const;

function newerSyntax({ unparsed, frames: [frame] }: Thrown, facts: JobFacts): Fact | undefined {
  const [, what, since] = SYNTAX_SINCE.find(([pattern]) => pattern.test(frame?.source ?? '')) ?? [];
  const running = facts.runtimes.get('python') ?? '';
  if (!unparsed || !frame || !since || !isProjects(frame) || !(Number(running.split('.')[1]) < since)) return undefined;
  return {
    subtype: 'syntax',
    cause: `${what} in ${code(baseName(frame.path))} is a \`SyntaxError\` before Python 3.${since}, and the job runs ${running}.`,
    fix: `Rewrite ${code(frame.source ?? '', 80)} in older syntax, or raise \`python-version\` to 3.${since} if ${running} need not be supported.`,
  };
}
