import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import type { LogLine } from '../../model/log.js';
import { alreadyPublished, badBuildFile, failedTransfer } from '../common/builds.js';
import { badChecksum, conflict, noPackage, noVersion, staleLock, unmet } from '../common/dependencies.js';
import { after, before, capture, findFirst, unwrapped, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { readDiagnostic, type Diagnostic } from './diagnostic.js';

function readRestore(hit: Hit): Finding | undefined {
  const diagnostic = readDiagnostic(hit.line);
  if (!diagnostic) return undefined;
  // A message of several lines repeats its code on each.
  const repeats = ({ body }: LogLine) => body.includes(`error ${diagnostic.id}: `);
  if (
    before(hit, 1).some(repeats) &&
    !/^(?:Unable to find|Warning As Error|Package |Detected)/.test(diagnostic.message)
  )
    return undefined;
  const lines = [hit.line, ...after(hit, 6).filter(repeats)];
  return { ...explain(diagnostic, lines, hit), evidence: lines.slice(0, 5), places: [diagnostic.where] };
}

function explain({ id, message, where }: Diagnostic, lines: readonly LogLine[], hit: Hit): Finding {
  const [name = ''] =
    capture(/(?:[Pp]ackage|downgrade:|detected for|Unable to resolve) '?(?!downgrade)([A-Za-z][\w.-]*\w)/, message) ??
    [];
  const cause = `NuGet could not restore the project (${id}): ${sentence(message)}`;
  switch (id) {
    case 'NU1100':
    case 'NU1101':
      return noPackage('nuget', name);
    case 'NU1102':
    case 'NU1103': {
      const nearest = valueIn(lines, /Nearest version: (\S+)/);
      const wanted = capture(/with version \((?:>?= )?([^)]+)\)/, message)?.[0] ?? '';
      return noVersion('nuget', name, wanted, { available: nearest ? [nearest] : undefined });
    }
    case 'NU1107':
    case 'NU1109':
    case 'NU1605':
    case 'NU1608': {
      const [wanted, found] =
        capture(/ from (?<higher>\d\S*) to (?:centrally defined )?(?<lower>\d\S*[^\s.])/, message) ?? [];
      const detail = wanted ? `NuGet refuses that downgrade (${id})` : `${message.split('. ', 1).join('')} (${id})`;
      return conflict('nuget', [name], { wanted: wanted && `>= ${wanted}`, found, detail });
    }
    case 'NU1201':
    case 'NU1202': {
      const fix = `Target a framework that ${name ? code(name) : 'the referenced project'} supports, or use a version of it that supports this one.`;
      return {
        subtype: 'runtime_version',
        cause,
        fix,
        remedy: name ? { kind: 'dependency', registry: 'nuget', name } : undefined,
      };
    }
    case 'NU1004':
      return staleLock('nuget', [], { detail: message.split('. ', 1).join('') });
    case 'NU1403':
      return badChecksum('nuget', name);
    case 'NU1901':
    case 'NU1902':
    case 'NU1903':
    case 'NU1904':
      return unmet('security_audit', name, {
        manager: 'nuget',
        found: capture(/' (\d\S*) has/, message)?.[0],
        advisory: /GHSA-[\w-]+/.exec(message)?.[0],
        detail: `the project treats ${id} as an error`,
      });
    case 'NU1301': {
      const subtype = message.includes('local source') ? 'wrong_path' : 'download_failed';
      return (
        failedTransfer(unwrapped(lines, 7), hit) ?? {
          subtype,
          cause,
          fix: "Check that source's address and credentials in `nuget.config`.",
        }
      );
    }
    default:
      return badBuildFile('NuGet', `${id}: ${message}`, where);
  }
}

export const nuget: Reader = {
  name: 'nuget',
  title: 'NuGet',
  rules: [
    rule(['error NU1', 'error NU3', 'error NU5'], readRestore),
    rule(/^(?:error: )?Response status code does not indicate success: (\d+) \(/, (hit) => {
      const [what, url] = findFirst(before(hit, 12), /^Pushing (?<file>\S+) to '(?<url>[^']+)'/)?.captures ?? [];
      if (!what) return undefined;
      if (hit.captures[0] !== '409') return failedTransfer(hit.line.body, hit, { what, url, upload: true });
      return {
        ...alreadyPublished(what),
        fix: 'Raise the package version, or pass `--skip-duplicate` if publishing it again is expected.',
      };
    }),
  ],
};
