import { indentOf } from '../../../base/indent.js';
import { commandLine } from '../../../base/shell.js';
import type { Surroundings } from '../../../model/finding.js';
import type { LogLine } from '../../../model/log.js';
import { testFailed, type FailedTest } from '../../../readers/common/failures.js';
import { launched } from '../../../readers/common/invocation.js';
import { nonBlank, toCaptures } from '../../../readers/lines.js';
import { readSection } from '../../../readers/python/pytest-stack.js';
import type { Entry } from './entry.js';
import { failedTest as failedPythonTest } from '../../../readers/python/failed-test.js';

export function python(entry: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const isPytest = entry.writer.startsWith('pytest') || report.some(({ body }) => /^ *E {3}/.test(body));
  const said = entry.message[0]?.body ?? '';
  const phase =
    said === 'collection failure' ? 'load' : /^failed on (?:setup|teardown)/.test(said) ? 'setup' : undefined;
  const name = isPytest ? nodeId(entry) : [entry.owner, entry.name].filter(Boolean).join('.');
  const raised = readSection(report) ?? readSection(dedented(report));
  const finding = raised
    ? failedPythonTest(name, phase, raised, { ...seen, captures: toCaptures([]) })
    : testFailed(seen, name);
  const reproduce = isPytest ? launched(commandLine('pytest', name), 'pypi', seen.step) : undefined;
  return {
    ...finding,
    evidence: [...(finding.evidence ?? []), seen.line],
    reproduce,
    tool: isPytest ? 'pytest' : 'unittest',
  };
}

/** `tests.test_cart.TestTax` and `test_rate` as `tests/test_cart.py::TestTax::test_rate`. A file that did not load has no class. */
function nodeId({ owner, name }: Entry): string {
  if (!owner) return /^\w+(?:\.\w+)*$/.test(name) ? `${name.replaceAll('.', '/')}.py` : name;
  const parts = owner.split('.');
  const classes = Math.max(1, parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1);
  return [`${parts.slice(0, classes).join('/')}.py`, ...parts.slice(classes), name].join('::');
}

/** A report that was pretty-printed has its text indented too. */
function dedented(report: readonly LogLine[]): LogLine[] {
  const depth = Math.min(
    ...nonBlank(report)
      .slice(1)
      .map(({ body }) => indentOf(body)),
  );
  return report.map((line) => ({ ...line, body: line.body.slice(Math.min(depth, indentOf(line.body))) }));
}
