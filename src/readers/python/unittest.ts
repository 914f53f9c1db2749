import { commandLine } from '../../base/shell.js';
import type { TestFact } from '../../model/facts/test.js';
import type { FailedTest } from '../common/failures.js';
import { after, capture } from '../lines.js';
import { rule, totals, type Hit, type Reader } from '../reader.js';
import { failedTest, inEnvironment } from './failed-test.js';
import { readSection } from './pytest-stack.js';

const DOUBLE_RULE = /^={70}$/;

export const unittest: Reader = {
  name: 'unittest',
  title: 'unittest, nose and Django tests',
  rules: [
    rule(['\nFAIL: ', '\nERROR: ', '\nERROR [', '\nFAIL ['], /^\w+(?: \[[\d.]+s\])?: (.+)/, readFailure),
    totals(/^FAILED \((?:failures=(?<failures>\d+)(?:, )?)?(?:errors=(?<errors>\d+))?/),
    rule('\nNO TESTS RAN', () => ({
      subtype: 'no_tests',
      cause: 'unittest discovered no tests, which is an error since Python 3.12.',
      fix: 'Give `unittest discover` the directory of the `test*.py` files with `-s`, and an `__init__.py` in each package under it.',
    })),
  ],
};

function readFailure(hit: Hit): FailedTest | undefined {
  const rule = hit.lines[hit.index - 1];
  if (!DOUBLE_RULE.test(rule?.body ?? '')) return undefined;
  const lines = after(hit, 1500, /^={70}$|^Ran \d+ tests? in /);
  const raised = readSection(lines);
  if (!raised) return undefined;

  const { test, phase } = identify(hit.captures[0]);
  const runner = hit.step.script.some((line) => line.includes('manage.py')) ? 'manage.py test' : '-m unittest';
  const finding = failedTest(test, phase, raised, hit);
  return {
    ...finding,
    evidence: finding.evidence?.toSpliced(1, 0, hit.line),
    block: [hit.line, ...lines],
    reproduce: inEnvironment(hit, commandLine(`python ${runner}`, /^\w+(?:\.\w+)+$/.test(test) ? test : undefined)),
  };
}

/** The title is `test_a (pkg.Case)`, and since Python 3.11 `test_a (pkg.Case.test_a)`. */
function identify(title: string): { test: string; phase?: TestFact['phase'] } {
  const found = capture(/^(?<name>[\w.]+) \((?<owner>[\w.]+)\)/, title);
  if (!found) return { test: title, phase: title.startsWith('Failure: ') ? 'load' : undefined };
  const [name, owner] = found;
  if (owner.startsWith('unittest.loader.')) return { test: name, phase: 'load' };
  if (/^(?:setUp|tearDown)/.test(name)) return { test: owner, phase: 'setup' };
  return { test: owner.endsWith(`.${name}`) ? owner : `${owner}.${name}` };
}
