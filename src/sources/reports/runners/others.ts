// Each names a test as its runner's log does, and leaves its text to that log's reader.
import { commandLine } from '../../../base/shell.js';
import type { TestId } from '../../../model/facts/test.js';
import type { Surroundings } from '../../../model/finding.js';
import type { LogLine } from '../../../model/log.js';
import { baseName } from '../../../model/paths.js';
import { testFailed, type FailedTest } from '../../../readers/common/failures.js';
import { dotnetFailure } from '../../../readers/dotnet/dotnet-test.js';
import { goFailure } from '../../../readers/go/failure.js';
import { rerun as rerunGoTest } from '../../../readers/go/test.js';
import { jvmFailure, testId } from '../../../readers/jvm/test-failure.js';
import { nonBlank } from '../../../readers/lines.js';
import { googletestFailure } from '../../../readers/native/googletest.js';
import { phpFailure } from '../../../readers/php/failure.js';
import { rubyFailure } from '../../../readers/ruby/failure.js';
import { rustFailure } from '../../../readers/rust/panic.js';
import { type Entry, plain } from './entry.js';

export function jvm({ name, owner, suite }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const className = owner || suite;
  return testFailed(seen, testId({ className, method: name }), {
    ...jvmFailure(report, className),
    report,
    tool: 'junit',
  });
}

export function go({ name, owner, suite }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const test = { name, scope: owner || suite || undefined };
  return testFailed(seen, test, { ...goFailure(report), report, reproduce: rerunGoTest(test, seen), tool: 'go-test' });
}

export function rust({ name, owner, output }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  // nextest may shorten the panic in the text, and has all of it in the output.
  const whole = output.some(({ body }) => body.includes(' panicked at ')) ? output : report;
  const reproduce = commandLine('cargo nextest run', name);
  return testFailed(
    seen,
    { name, scope: owner || undefined },
    { ...rustFailure(whole), report, reproduce, tool: 'cargo-test' },
  );
}

export function ruby({ name, owner, writer, at }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  if (!writer.startsWith('rspec') && !at?.path.endsWith('_spec.rb'))
    return testFailed(seen, [owner, name].filter(Boolean).join('#'), {
      ...rubyFailure(report),
      report,
      tool: 'minitest',
    });
  // On the console, RSpec indents a failure and marks each frame.
  const printed = report.map((line) => ({
    ...line,
    body: line.body && `     ${/^\S+:\d+(?::in |$)/.test(line.body) ? '# ' : ''}${line.body}`,
  }));
  const reproduce = at && commandLine('bundle exec rspec', at.path, '-e', name);
  return testFailed(
    seen,
    { name, scope: at?.path },
    { ...rubyFailure(printed), report: printed, reproduce, tool: 'rspec' },
  );
}

export function php({ name, owner, errored }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const parts = owner.includes('/') ? [] : owner.split(/[.\\]/);
  const test: TestId = { name: [parts.pop(), name].filter(Boolean).join('::'), scope: parts.join('\\') || undefined };
  // The text opens with the test's name.
  const said = report.filter(({ body }, at) => at > 0 || !body.includes(test.name));
  return testFailed(seen, test, { ...phpFailure(said, errored), report, tool: 'phpunit' });
}

export function dotnet({ name, owner, writer }: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  // A TRX file has the name that the console shows. A JUnit logger parts it from its class.
  const test = {
    name: writer === 'trx' || name.includes(owner) ? name : `${owner}.${name}`,
    scope: owner || undefined,
  };
  const reproduce = commandLine('dotnet test --filter', `FullyQualifiedName~${test.name.split('(', 1).join('')}`);
  return testFailed(seen, test, { ...dotnetFailure(report), report, reproduce, tool: 'dotnet-test' });
}

export function googletest(entry: Entry, report: readonly LogLine[], seen: Surroundings): FailedTest {
  const said = report.filter(({ body }) => !/^\S+:\d+$/.test(body));
  const name = [baseName(entry.owner), entry.name].filter(Boolean).join('.');
  const failure = googletestFailure(said.map(({ body }) => body));
  return plain(entry, report, seen, { ...failure, test: { name }, evidence: nonBlank(said).slice(0, 5) });
}
