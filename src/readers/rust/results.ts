// What a run of `cargo test` or nextest says of its tests, apart from their own output.
import { commandLine } from '../../base/shell.js';
import type { Surroundings } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { testFailed, type FailedTest } from '../common/failures.js';
import { optionsGiven } from '../common/invocation.js';
import { findAll, type Found } from '../lines.js';

export const STATUS =
  /^ +(?:TRY \d+ )?(?<result>[A-Z]+)(?: \d+\/\d+)? \[ *(?<time>[\d.]+s)\] (?:\([ \d/─]+\) )?(?<binary>\S+) +(?<name>\S+)$/;

interface Results {
  failed: Set<string>;
  /** Those that passed when nextest ran them again. */
  flaky: Set<string>;
  /** nextest's lines for the attempts that did not pass. */
  statuses: Found[];
  /** Cargo names each test binary as it starts, and how to select it once it has failed. */
  binaries: Found[];
  selectors: Found[];
}

/** By step, since each of its failures and attempts asks. */
const known = new WeakMap<readonly LogLine[], Results>();

export function resultsOf({ lines }: Surroundings): Results {
  const named = (pattern: RegExp) => new Set(findAll(lines, pattern).map(({ captures }) => captures.join('')));
  const results = known.get(lines) ?? {
    failed: named(
      /^ *test (?<result>\S+) .*FAILED$|^ *---- (?<section>\S+)|^ *(?:TRY \d+ )?FAIL \[.* (?<status>\S+)$|^ {4}(?<listed>\S+)$/,
    ),
    flaky: named(/^ +(?:TRY \d+ PASS|FLAKY) .* (\S+)$/),
    statuses: findAll(lines, STATUS).filter(({ captures }) => captures[0] !== 'PASS'),
    binaries: findAll(lines, /^ +Running .*[\\/]deps[\\/](\w+)-[\da-f]{16}/),
    selectors: findAll(lines, /to rerun pass [`']([\w -]+)[`']$/),
  };
  known.set(lines, results);
  return results;
}

const FEATURES = /--(?:all-features|no-default-features|features[ =][\w,/-]+)/g;

/** A failed test, with the binary that holds it as its scope. */
export function failed(hit: Surroundings, name: string, details: Partial<FailedTest>): FailedTest {
  if (name.includes(' ')) return testFailed(hit, name, { reproduce: 'cargo test --doc', ...details });
  const { statuses, binaries, selectors } = resultsOf(hit);
  const isAbove = ({ line }: Found) => line.number <= hit.line.number;
  const status = statuses.findLast((each) => each.captures[3] === name && isAbove(each));
  const selector = selectors.find((each) => !isAbove(each))?.captures[0].split(' ') ?? [];
  const scope = status?.captures[2] ?? binaries.findLast(isAbove)?.captures[0];
  const features = optionsGiven(status ? 'cargo nextest' : 'cargo test', FEATURES, hit.step);
  const reproduce = commandLine(
    status ? 'cargo nextest run' : 'cargo test',
    ...(status ? [] : selector),
    ...features,
    name,
  );
  return testFailed(hit, { name, scope }, { reproduce, ...details });
}
