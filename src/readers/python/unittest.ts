import { shellWord } from '../../base/shell.js';
import type { Stated } from '../../model/finding.js';
import { after, capture, nonBlank } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { failedTest, type Phase } from './failed-test.js';
import { readChain } from './stack.js';

const DOUBLE_RULE = /^={70}$/;

export const unittest: Reader = {
  name: 'unittest',
  title: 'unittest, nose and Django tests',
  rules: [
    {
      cue: ['\nFAIL: ', '\nERROR: ', '\nERROR [', '\nFAIL ['],
      pattern: /^\w+(?: \[[\d.]+s\])?: (.+)/,
      read: readFailure,
    },
    {
      cue: '\nNO TESTS RAN',
      read: () => ({
        subtype: 'no_tests',
        strength: 'verdict',
        cause: 'unittest discovered no tests, which is an error since Python 3.12.',
        fix: 'Give `unittest discover` the directory of the `test*.py` files with `-s`, and an `__init__.py` in each package under it.',
      }),
    },
  ],
};

function readFailure(hit: Hit): Stated | undefined {
  const rule = hit.lines[hit.index - 1];
  if (!DOUBLE_RULE.test(rule?.body ?? '')) return undefined;
  const lines = after(hit, 1500, /^={70}$|^Ran \d+ tests? in /);
  const raised = readChain(lines);
  if (!raised) return undefined;

  const { test, phase } = identify(hit.captures[0]);
  const details = after({ lines, index: lines.indexOf(raised.line) }, 4, /^-{10}/);
  const runner = hit.step.script.some((line) => line.includes('manage.py')) ? 'manage.py test' : '-m unittest';
  return {
    ...failedTest(test, phase, raised, hit.facts),
    evidence: [raised.line, hit.line, ...nonBlank(details), raised.origin?.line],
    block: [hit.line, ...lines],
    reproduce: /^\w+(?:\.\w+)+$/.test(test) ? `python ${runner} ${shellWord(test)}` : undefined,
  };
}

/** The title is `test_a (pkg.Case)`, and since Python 3.11 `test_a (pkg.Case.test_a)`. */
function identify(title: string): { test: string; phase: Phase } {
  const found = capture(/^([\w.]+) \(([\w.]+)\)/, title);
  if (!found) return { test: title, phase: title.startsWith('Failure: ') ? 'load' : 'call' };
  const [name, owner] = found;
  if (owner.startsWith('unittest.loader.')) return { test: name, phase: 'load' };
  if (/^(?:setUp|tearDown)/.test(name)) return { test: owner, phase: 'setup' };
  return { test: owner.endsWith(`.${name}`) ? owner : `${owner}.${name}`, phase: 'call' };
}
