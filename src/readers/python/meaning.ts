// What an exception says about the root cause, wherever it was raised.
import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import type { JobFacts } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { capture } from '../lines.js';
import { spot } from '../common/findings.js';
import { lacksVariable, needsVariable } from '../common/unset.js';
import { importMeaning } from './imports.js';
import { pythonName } from './requirements.js';
import { isInstalled, ownFrame, shortType, type Raised } from './stack.js';

export type Meaning = Pick<Stated, 'subtype' | 'cause' | 'fix' | 'remedy'>;

/** Nothing when the exception is an ordinary bug, which its reader describes. */
export function meaningOf(raised: Raised, facts: JobFacts): Meaning | undefined {
  const own =
    syntaxMeaning(raised, facts) ?? variableMeaning(raised) ?? abiMeaning(raised) ?? importMeaning(raised, facts);
  return (
    own ??
    programMeaning(raised) ??
    resourceMeaning(raised) ??
    newerSyntax(raised, facts) ??
    originMeaning(raised, facts)
  );
}

/** "`KeyError` at `app.py:3`: 'name'." */
export function describe(raised: Raised): string {
  const what = `${code(shortType(raised))}${whereOf(raised)}`;
  return raised.message ? `${what}: ${sentence(raised.message)}` : `${what}.`;
}

/** " at `app.py:3`", or nothing when no frame is the project's. */
export function whereOf(raised: Raised): string {
  const frame = ownFrame(raised);
  return frame ? ` at ${spot(frame)}` : '';
}

/** What to do about an ordinary exception. `otherwise` is for one whose message suggests nothing. */
export function adviceFor(raised: Raised, otherwise?: string): Pick<Stated, 'fix' | 'remedy'> {
  const [from, to] = capture(/'(\w+)'(?: is not defined)?\. Did you mean:? '(\w+)'\?$/, raised.message) ?? [];
  // A name on `None` is never the slip, and a dependency's file is not the project's to change.
  if (!from || !to || raised.message.startsWith("'NoneType'") || ownFrame(raised) !== raised.frames[0])
    return { fix: usualFix(raised, otherwise) };
  return {
    fix: `Replace ${code(from)} with ${code(to)}${whereOf(raised)} if that was meant; otherwise define ${code(from)}.`,
    remedy: { kind: 'rename', from, to },
  };
}

function usualFix(raised: Raised, otherwise: string | undefined): string {
  const where = whereOf(raised);
  const name = capture(/^(?:global )?name '(\w+)' is not defined/, raised.message);
  if (name) return `Define or import ${code(name[0])} before it is used${where}.`;
  const attribute = capture(/^'([\w.]+)' object has no attribute '(\w+)'/, raised.message);
  if (attribute?.[0] === 'NoneType')
    return `Find why the value is \`None\` when ${code(attribute[1])} is read${where}.`;
  if (attribute) return `Correct the use of ${code(attribute[1])}${where}, or add it to ${code(attribute[0])}.`;
  const call = capture(/^([\w.]+)\(\) (?:got|missing|takes) /, raised.message);
  if (call) return `Make the call${where} match the signature of ${code(call[0])}.`;
  const file = capture(/^\[Errno 2\] No such file or directory: '([^']+)'/, raised.message);
  if (file) return `Make sure that ${code(file[0])} exists by the time it is used${where}, or correct the path.`;
  if (raised.type === 'KeyError') return `Supply the key ${code(raised.message)}, or handle its absence${where}.`;
  return otherwise ?? `Fix what raises ${code(shortType(raised))}${where}, or the input that leads there.`;
}

function originMeaning({ origin }: Raised, facts: JobFacts): Meaning | undefined {
  return origin && meaningOf(origin, facts);
}

function syntaxMeaning(raised: Raised, facts: JobFacts): Meaning | undefined {
  if (!/^(?:Syntax|Indentation|Tab)Error$/.test(raised.type)) return undefined;
  const path = raised.frames[0]?.path ?? '';
  const dependency = capture(/-packages[\\/](\w+)/, path)?.[0];
  if (dependency) {
    return {
      subtype: 'runtime_version',
      cause: `The installed ${code(dependency)} uses syntax that ${pythonName(facts)} cannot parse: ${sentence(raised.message)}`,
      fix: `Run a newer Python, or constrain ${code(dependency)} to a version that supports this one.`,
      remedy: { kind: 'dependency', registry: 'pypi', name: dependency },
    };
  }
  const file = path && !isInstalled(path) ? code(baseName(path)) : 'the source';
  return {
    subtype: 'syntax',
    cause: `Python cannot parse ${file}: ${sentence(raised.message)}`,
    fix: `Correct the syntax${whereOf(raised)}, keeping to what ${pythonName(facts)} supports.`,
  };
}

function variableMeaning(raised: Raised): Meaning | undefined {
  const name = environKey(raised);
  return name ? needsVariable(name, whereOf(raised)) : lacksVariable(raised.message, whereOf(raised));
}

function programMeaning(raised: Raised): Meaning | undefined {
  const program = capture(/^\[Errno 2\] No such file or directory: '([\w.+-]+)'/, raised.message)?.[0];
  if (!program || !/[\\/]subprocess\.py$/.test(raised.frames[0]?.path ?? '')) return undefined;
  return {
    subtype: 'command_not_found',
    cause: `The code${whereOf(raised)} runs ${code(program)}, which is not installed or not on the \`PATH\`.`,
    fix: `Install ${code(program)} in an earlier step.`,
  };
}

function environKey({ type, message, frames, source }: Raised): string | undefined {
  const inEnviron =
    /^(?:<frozen os>|.*[\\/]os\.py)$/.test(frames[0]?.path ?? '') ||
    source.slice(0, 2).some((line) => line.includes('environ['));
  return type === 'KeyError' && inEnviron ? capture(/^'(\w+)'$/, message)?.[0] : undefined;
}

function abiMeaning({ message, frames }: Raised): Meaning | undefined {
  if (!/^numpy\.\w+ size changed|^numpy\.core\.multiarray failed to import|^_ARRAY_API not found/.test(message))
    return undefined;
  const name = capture(/-packages[\\/](\w+)/, frames[0]?.path)?.[0];
  const subject = name ? code(name) : 'an installed package';
  return {
    subtype: 'api_incompatible',
    cause: `The compiled code of ${subject} was built for another major version of NumPy than the one installed.`,
    fix: `Upgrade ${subject}, or constrain \`numpy\` to the major version that it was built for.`,
    remedy: { kind: 'dependency', registry: 'pypi', name: 'numpy' },
  };
}

function resourceMeaning(raised: Raised): Meaning | undefined {
  if (/MemoryError$/.test(raised.type) || /^CUDA (?:error: )?out of memory/.test(raised.message)) {
    const memory = raised.message.includes('CUDA') ? 'GPU memory' : 'memory';
    return {
      subtype: 'out_of_memory',
      cause: `Python ran out of ${memory}${whereOf(raised)}.`,
      fix: `Allocate less${whereOf(raised)} (smaller batches, fewer parallel workers), or use a runner with more free ${memory}.`,
    };
  }
  const signal = capture(
    /(?:terminated with signal |died with <Signals\.)(SIG(?:SEGV|ABRT|FPE|BUS|ILL))/,
    raised.message,
  );
  if (!signal) return undefined;
  return {
    subtype: 'crash',
    cause: `A child process started${whereOf(raised)} died of ${code(signal[0])}.`,
    fix: `Run it with \`PYTHONFAULTHANDLER=1\` to find the native call that raises ${code(signal[0])}.`,
  };
}

/** Type hints that older interpreters parse, and then fail to evaluate. */
function newerSyntax(raised: Raised, facts: JobFacts): Meaning | undefined {
  const union = /^unsupported operand type\(s\) for \|: '(?:type|types\.GenericAlias|_GenericAlias)' and/;
  const generic =
    raised.message === "'type' object is not subscriptable" && /^3\.[678]\b/.test(facts.runtimes.get('python') ?? '');
  if (!generic && !union.test(raised.message)) return undefined;
  const [hint, since] = generic ? ['list[X]', '3.9'] : ['X | Y', '3.10'];
  return {
    subtype: 'runtime_version',
    cause: `A type hint of the form ${code(hint)}${whereOf(raised)} needs Python ${since}, and the job runs ${pythonName(facts)}.`,
    fix: `Add \`from __future__ import annotations\` to that module, or run Python ${since} or newer.`,
    remedy: { kind: 'runtime-too-old', runtime: 'python', required: `>=${since}` },
  };
}
