import { code } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import { relayed } from '../common/builds.js';
import { staleLock } from '../common/dependencies.js';
import type { FailedTest } from '../common/failures.js';
import { before, findFirst, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { failedTest } from './failed-test.js';
import { unresolvedImport } from './modules.js';
import { noPackageScript, noSuchVersion } from './packages.js';
import { registryAnswer } from './registry.js';

export const bun: Reader = {
  name: 'bun',
  title: 'Bun',
  rules: [
    rule(/^\(fail\) (.{1,400}?)(?: \[[\d.]+m?s\])?$/, test),
    rule('error: lockfile had changes', () => staleLock('bun')),
    rule(/error: Script not found "([^"]+)"/, (_, name) => noPackageScript(name)),
    rule(/error: No version matching "(?<wanted>[^"]+)" found for specifier "(?<name>[^"]+)"/, (_, wanted, name) =>
      noSuchVersion('bun', `${name}@${wanted}`),
    ),
    rule('\nerror: GET http', /^error: (?<request>GET \S+) - (?<status>\d{3})/, (hit, request, status) =>
      registryAnswer('bun', Number(status), request, hit),
    ),
    rule(
      ['\nerror: Cannot find package ', '\nerror: Cannot find module '],
      /['"] from ['"]([^'"]+)/,
      ({ line }, path) => {
        const finding = unresolvedImport(line.body);
        return finding && { ...finding, places: [{ path }] };
      },
    ),
    rule(/^error: script "([^"]+)" exited/, (_, script) => relayed(`the script ${code(script)}`)),
  ],
};

/** Bun prints a test's error above its name, and the bare names again at the end. */
function test(hit: Hit): FailedTest | undefined {
  const above = before(hit, 120, /^\((?:pass|fail|skip)\) |^\S+\.[cm]?[jt]sx?:$|^\d+ tests? failed:/).reverse();
  const start = findFirst(above, /^(?:error|\w{0,40}Error): /);
  if (!start && above.length === 0 && !hit.lines[hit.index + 1]?.body.includes('timed out')) return undefined;
  const details = start
    ? above.slice(above.indexOf(start.line))
    : hit.lines.slice(hit.index + 1, hit.index + 2).filter(({ body }) => body.includes('timed out'));
  const path = valueIn(before(hit, 5000), /^(\S+\.[cm]?[jt]sx?):$/);
  const reproduce = commandLine('bun test', path);
  return failedTest({
    name: hit.captures[0],
    at: path ? { path } : undefined,
    reproduce,
    title: hit.line,
    details,
    updateSnapshots: `${reproduce} --update-snapshots`,
  });
}
