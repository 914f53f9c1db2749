import { code, sentence } from '../../base/prose.js';
import { conflict, noPackage, noVersion } from '../common/dependencies.js';
import { verdictIfLast } from '../common/ending.js';
import { remote, remoteFault } from '../common/remote.js';
import { after, before, findFirst } from '../lines.js';
import { clue, harmless, rule, type Reader } from '../reader.js';

export const apt: Reader = {
  name: 'apt',
  title: 'apt',
  rules: [
    rule(
      ['E: Unable to locate package', 'has no installation candidate'],
      /E: (?:Unable to locate package|Package) '?([^\s']+)/,
      ({ lines, step }, name) => {
        const refreshed =
          findFirst(lines, /^(?:Hit|Get):\d/) !== undefined || step.script.some((text) => /\bupdate\b/.test(text));
        return noPackage('apt', name, { qualifier: refreshed ? undefined : 'stale_index' });
      },
    ),
    rule(/E: Version '(?<version>[^']+)' for '(?<name>[^']+)' was not found/, (_, version, name) =>
      noVersion('apt', name, version),
    ),
    rule(/E: Failed to fetch (?<url>\S+) +(?<reason>\S.*)/, (hit, url, reason) => {
      const stale = reason.startsWith('404');
      const unreached = reason.includes('Unable to connect')
        ? remote('timeout', hit, { url, registry: true })
        : undefined;
      const meaning = remoteFault(reason, hit, { url, registry: true }) ??
        unreached ?? {
          subtype: 'download_failed' as const,
          cause: `apt could not fetch ${code(url, 200)}: ${sentence(reason)}`,
          fix:
            stale && !url.endsWith('.deb')
              ? 'Remove or replace that source: it no longer serves this release.'
              : stale
                ? 'Run `apt-get update` in the same step, before installing: the package lists are older than the mirror.'
                : 'Re-run the job; the mirror was probably being updated. If it persists, replace that source.',
          transient: /Hash Sum|NOSPLIT|unexpected size/.test(reason),
        };
      return { ...meaning, strength: verdictIfLast(hit, 30) };
    }),
    rule(/E: The repository '(?<source>[^']+)' (?<problem>.+)/, (hit, source, problem) => {
      const unsigned = problem.includes('signed');
      // apt also calls a source unsigned when it could not fetch the signature.
      if (unsigned && findFirst(before(hit, 1), /E: Failed to fetch /)) return undefined;
      return {
        subtype: unsigned ? 'checksum_mismatch' : 'package_not_found',
        strength: verdictIfLast(hit, 15),
        cause: `The apt source ${code(source)} ${sentence(problem)}`,
        fix: unsigned
          ? 'Install the publisher’s current signing key, and name it with `signed-by` in the source.'
          : 'Remove or replace that source. If the distribution has reached its end of life, move to a newer image.',
        evidence: [hit.line, findFirst(hit.lines, /NO_PUBKEY|EXPKEYSIG/)?.line],
      };
    }),
    rule('The following packages have unmet dependencies', (hit) => {
      const block = after(hit, 30, /^\S/);
      const first = findFirst(block, /^ (?<name>\S+) : (?<demand>.+)/);
      return (
        first &&
        conflict('apt', [first.captures[0]], {
          detail: first.captures[1],
          evidence: [first.line, hit.line, ...block.slice(1, 4)],
          block,
        })
      );
    }),
    rule(['E: Could not open lock file', 'E: Could not get lock'], (hit) =>
      hit.line.body.includes('Permission denied')
        ? {
            subtype: 'file_permission',
            cause: 'apt was run without root rights.',
            fix: 'Put `sudo` before each `apt-get` command; in a Dockerfile, switch to `USER root` first.',
          }
        : {
            subtype: 'timeout',
            strength: verdictIfLast(hit),
            cause: 'Another process, probably an automatic update, held apt’s lock.',
            fix: 'Re-run the job, and make apt wait with `-o DPkg::Lock::Timeout=120`.',
            transient: true,
          },
    ),
    rule('[Y/n] Abort.', () => ({
      subtype: 'missing_input',
      cause: 'apt asked for confirmation, and nobody could answer.',
      fix: 'Add `-y` to the `apt-get` command.',
    })),
    clue(/dpkg: error processing (?:package |archive )?(\S+)/, (hit) => {
      const [reason] = after(hit, 1);
      return {
        subtype: /overwrite|dependency/.test(reason?.body ?? '') ? 'resolution_conflict' : 'uncaught_exception',
        cause: `dpkg could not install ${code(hit.captures[0])}: ${sentence(reason?.body ?? 'it failed')}`,
        fix: 'Install it with `apt-get install`, which brings its dependencies, after removing any package that it conflicts with.',
        evidence: [hit.line, reason],
      };
    }),
    // apt goes on with the lists that it has.
    harmless('W: Failed to fetch ', ({ line }) => [line]),
  ],
};
