import { code, sentence } from '../../base/prose.js';
import type { Explanation } from '../../model/finding.js';
import { after, before, capture, findFirst } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { transferFault } from '../common/transfer.js';
import { diagnosticRule, type Diagnostic } from './diagnostic.js';

function explain({ id, message, project }: Diagnostic, hit: Hit): Explanation | undefined {
  // A message of several lines repeats its code on each.
  if (
    before(hit, 1)[0]?.body.includes(`error ${id}: `) &&
    !/^(?:Unable to find|Warning As Error|Package |Detected)/.test(message)
  )
    return undefined;
  const detail = after(hit, 6).filter(({ body }) => body.includes(`error ${id}: `));
  const name =
    capture(
      /(?:[Pp]ackage|downgrade:|detected for|Unable to resolve) '?(?!downgrade)([A-Za-z][\w.-]*\w)/,
      message,
    )?.[0] ?? '';
  const common = {
    evidence: [hit.line, ...detail.slice(0, 4)],
    remedy: name ? ({ kind: 'dependency', registry: 'nuget', name } as const) : undefined,
  };
  const cause = `NuGet could not restore ${project ? code(project) : 'the project'} (${id}): ${sentence(message)}`;
  switch (id) {
    case 'NU1100':
    case 'NU1101':
      return {
        ...common,
        subtype: 'package_not_found',
        cause: `None of the configured NuGet sources has a package ${code(name)}.`,
        fix: `Correct the id ${code(name)}, or add the feed that holds it to \`nuget.config\`.`,
      };
    case 'NU1102':
    case 'NU1103': {
      const nearest = findFirst(detail, /Nearest version: (\S+)/)?.captures[0];
      return {
        ...common,
        subtype: 'version_not_available',
        cause,
        fix: `Ask for a published version of ${code(name)}${nearest ? `, such as ${nearest}` : ''}.`,
      };
    }
    case 'NU1107':
    case 'NU1109':
    case 'NU1605':
    case 'NU1608':
      return {
        ...common,
        subtype: 'resolution_conflict',
        cause,
        fix: `Reference ${code(name)} directly, in a version that every package that uses it accepts.`,
      };
    case 'NU1201':
    case 'NU1202':
      return {
        ...common,
        subtype: 'runtime_version',
        cause,
        fix: `Target a framework that ${name ? code(name) : 'the referenced project'} supports, or use a version of it that supports this one.`,
      };
    case 'NU1004':
      return {
        subtype: 'lockfile_out_of_date',
        cause,
        fix: 'Run `dotnet restore --force-evaluate` and commit `packages.lock.json`.',
        command: 'dotnet restore --force-evaluate',
      };
    case 'NU1403':
      return {
        ...common,
        subtype: 'checksum_mismatch',
        cause,
        fix: 'Clear the NuGet caches, restore with `--force-evaluate`, and review the changed hash in `packages.lock.json`.',
      };
    case 'NU1901':
    case 'NU1902':
    case 'NU1903':
    case 'NU1904':
      return {
        ...common,
        subtype: 'security_audit',
        cause: sentence(message.replace('Warning As Error: ', '')),
        fix: `Upgrade ${code(name)} to a release that fixes the advisory, with a direct reference if it is transitive.`,
      };
    case 'NU1301':
      return {
        evidence: common.evidence,
        ...(transferFault([hit.line, ...detail].map(({ body }) => body).join(' '), "the feed's index") ?? {
          subtype: message.includes('local source') ? 'wrong_path' : 'download_failed',
          cause,
          fix: "Check that source's address and credentials in `nuget.config`.",
        }),
      };
    default:
      return {
        ...common,
        subtype: 'build_config',
        cause,
        fix: `Correct the package reference or setting that ${id} names.`,
      };
  }
}

export const nuget: Reader = {
  name: 'nuget',
  title: 'NuGet',
  rules: [
    diagnosticRule(['NU1', 'NU3', 'NU5'], explain),
    {
      cue: 'Response status code does not indicate success: ',
      pattern: /^(?:error: )?Response status code does not indicate success: (\d+) \((.+)\)/,
      read(hit) {
        const near = before(hit, 12);
        const pushed = findFirst(near, /^Pushing (\S+) to '([^']+)'/)?.captures;
        if (!pushed) return undefined;
        const explanation =
          hit.captures[0] === '409'
            ? {
                subtype: 'api_error' as const,
                cause: `The feed already has ${code(pushed[0])}.`,
                fix: 'Raise the package version, or pass `--skip-duplicate` if publishing it again is expected.',
              }
            : transferFault(`${pushed[1]} ${hit.line.body}`, code(pushed[0]));
        return explanation && { ...explanation, strength: 'verdict' };
      },
    },
  ],
};
