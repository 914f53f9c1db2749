import { code, sentence } from '../../base/prose.js';
import { after, before, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { verdictIfLast } from '../common/ending.js';
import { remoteFault } from '../common/remote.js';
import { conflict, noPackage, noVersion } from '../common/dependencies.js';

export const apt: Reader = {
  name: 'apt',
  title: 'apt',
  rules: [
    {
      cue: ['E: Unable to locate package', 'has no installation candidate'],
      pattern: /E: (?:Unable to locate package|Package) '?([^\s']+)/,
      read({ captures: [name], lines, step }) {
        const refreshed =
          findFirst(lines, /^(?:Hit|Get):\d/) !== undefined || step.script.some((text) => /\bupdate\b/.test(text));
        return noPackage('apt', name, { qualifier: refreshed ? undefined : 'stale_index' });
      },
    },
    {
      cue: "E: Version '",
      pattern: /E: Version '(?<version>[^']+)' for '(?<name>[^']+)' was not found/,
      read: ({ captures: [version, name] }) => noVersion('apt', name, version),
    },
    {
      cue: 'E: Failed to fetch ',
      pattern: /E: Failed to fetch (?<url>\S+) +(?<reason>\S.*)/,
      read(hit) {
        const [url, reason] = hit.captures;
        const stale = reason.startsWith('404');
        const meaning = remoteFault(reason, hit, { url, registry: true }) ?? {
          subtype: 'download_failed' as const,
          cause: `apt could not fetch ${code(url, 200)}: ${sentence(reason)}`,
          fix:
            stale && !url.endsWith('.deb')
              ? 'Remove or replace that source: it no longer serves this release.'
              : stale
                ? 'Run `apt-get update` in the same step, before installing: the package lists are older than the mirror.'
                : 'Re-run the job; the mirror was probably being updated. If it persists, replace that source.',
          transient: /Hash Sum|NOSPLIT|unexpected size|Connection failed|Unable to connect/.test(reason),
        };
        return { ...meaning, strength: verdictIfLast(hit, 30) };
      },
    },
    {
      cue: 'E: The repository ',
      pattern: /E: The repository '(?<source>[^']+)' (?<problem>.+)/,
      read(hit) {
        const [source, problem] = hit.captures;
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
      },
    },
    {
      cue: 'The following packages have unmet dependencies',
      read(hit) {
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
      },
    },
    {
      cue: ['E: Could not open lock file', 'E: Could not get lock'],
      read: (hit) =>
        hit.line.body.includes('Permission denied')
          ? {
              subtype: 'file_permission',
              strength: 'verdict',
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
    },
    {
      cue: '[Y/n] Abort.',
      read: () => ({
        subtype: 'missing_input',
        strength: 'verdict',
        cause: 'apt asked for confirmation, and nobody could answer.',
        fix: 'Add `-y` to the `apt-get` command.',
      }),
    },
    {
      cue: 'dpkg: error processing',
      pattern: /dpkg: error processing (?:package |archive )?(\S+)/,
      read(hit) {
        const [reason] = after(hit, 1);
        return {
          subtype: /overwrite|dependency/.test(reason?.body ?? '') ? 'resolution_conflict' : 'uncaught_exception',
          strength: 'clue',
          cause: `dpkg could not install ${code(hit.captures[0])}: ${sentence(reason?.body ?? 'it failed')}`,
          fix: 'Install it with `apt-get install`, which brings its dependencies, after removing any package that it conflicts with.',
          evidence: [hit.line, reason],
        };
      },
    },
    // apt goes on with the lists that it has.
    { cue: 'W: Failed to fetch ', harmless: ({ line }) => [line] },
  ],
};
