// A failed test, whichever runner reported it.
import { code, sentence } from '../../base/prose.js';
import type { JobFacts } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { capture } from '../lines.js';
import { adviceFor, describe, meaningOf, whereOf, type Meaning } from './meaning.js';
import { shortType, type Raised } from './stack.js';

/** `load` is a module that could not be imported, and `setup` a fixture that failed. */
export type Phase = 'load' | 'setup' | 'call';

export function failedTest(test: string, phase: Phase, raised: Raised, facts: JobFacts): Stated {
  const explained = isAssertion(raised) ? assertion(test, raised) : meaningOf(raised, facts);
  return {
    ...(explained ?? thrown(test, phase, raised)),
    strength: 'verdict',
    test,
    places: [...raised.frames, ...(raised.origin?.frames ?? [])],
  };
}

function isAssertion(raised: Raised): boolean {
  return /^(?:AssertionError|Failed)$/.test(shortType(raised));
}

function assertion(test: string, raised: Raised): Meaning & Pick<Stated, 'expected' | 'actual'> {
  // Without pytest's rewriting, a bare `assert` has no message, and only its source says what it wanted.
  const message = raised.message || (raised.source.find((line) => line.startsWith('assert ')) ?? '');
  const name = code(shortName(test));
  if (/^Timeout \(?>/.test(message)) {
    return {
      subtype: 'test_timeout',
      cause: `${name} ran past its time limit${whereOf(raised)}: ${sentence(message)}`,
      fix: `Find what ${name} waits on${whereOf(raised)}, and make it finish or stub it.`,
    };
  }
  const sides = raised.message.startsWith('assert ') ? message.slice('assert '.length).split(' == ') : [];
  const [actual, expected] = sides.length === 2 ? sides : [];
  const said = message.startsWith('assert ') ? `${code(message, 200)}.` : sentence(message);
  const wanted = expected ? `produce ${code(expected, 60)}` : `satisfy the assertion${whereOf(raised)}`;
  return {
    subtype: 'assertion',
    cause: `${name} failed${whereOf(raised)}${message ? `: ${said}` : ' on an assertion.'}`,
    fix: `Make the code that ${name} exercises ${wanted}, or update the expectation if the change in behaviour is intended.`,
    expected,
    actual,
  };
}

function thrown(test: string, phase: Phase, raised: Raised): Meaning {
  const name = code(shortName(test));
  const subjects = { load: `Loading ${name}`, setup: `A fixture of ${name}`, call: name };
  const onImport = `Importing ${name} runs the code${whereOf(raised)}, so none of its tests can start. Stop it raising ${code(shortType(raised))}, or move it into a fixture.`;
  const advice = adviceFor(raised, phase === 'load' ? onImport : undefined);
  return { subtype: 'test_error', cause: `${subjects[phase]} raised ${describe(raised)}`, ...advice };
}

function shortName(test: string): string {
  return capture(/^[^:]+::(.+)/, test)?.[0] ?? test;
}
