// Scanners that look dependencies up in advisory databases.
import { code } from '../../base/prose.js';
import { unmet, type Unmet } from '../common/dependencies.js';
import { after, before, capture, findFirst, place, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

function vulnerable(name: string, found: string, advisory: string, fixedIn: string): Unmet {
  return unmet('security_audit', name, { found, advisory, available: fixedIn ? [fixedIn] : undefined });
}

export const pipAudit: Reader = {
  name: 'pip-audit',
  title: 'pip-audit and Safety',
  rules: [
    rule(
      [' PYSEC-', ' GHSA-', ' CVE-'],
      /^(?<name>[\w.-]+) +(?<version>\d\S*) +(?<advisory>(?:PYSEC|GHSA|CVE)-\S+)(?: +(?<fixedIn>\d[^\s,]*))?/,
      (_, name, version, advisory, fixedIn) => ({
        ...vulnerable(name, version, advisory, fixedIn),
        registry: 'pypi',
      }),
    ),
    rule(/-> Vulnerability found in (?<name>\S+) version (?<version>\S+)/, (hit, name, version) => {
      const id = findFirst(after(hit, 2), /Vulnerability ID: (\S+)/);
      const finding = vulnerable(name, version, id?.captures[0] ?? '', '');
      return { ...finding, registry: 'pypi', evidence: [hit.line, id?.line], tool: 'safety' };
    }),
  ],
};

export const trivy: Reader = {
  name: 'trivy',
  title: 'Trivy',
  rules: [rule(['│ CVE-', '│ GHSA-', '| CVE-'], /^[│|] \S/, readTrivyRow)],
};

export const grype: Reader = {
  name: 'grype',
  title: 'Grype',
  rules: [
    rule(
      ['  Critical', '  High', '  Medium'],
      /^(?<name>\S+) {2,}(?<version>\S+) {2,}(?:(?<fixedIn>\d[^\s,]*|\(won't fix\))(?:, \S+)* {2,})?[a-z-]+ {2,}(?<advisory>(?:CVE|GHSA)-\S+) /,
      (_, name, version, fixedIn, advisory) =>
        vulnerable(name, version, advisory, fixedIn.startsWith('(') ? '' : fixedIn),
    ),
  ],
};

export const snyk: Reader = {
  name: 'snyk',
  title: 'Snyk',
  rules: [
    rule(
      /^\s*✗ (?<title>[^[]+)\[\w+ Severity\]\[[^\]]+\] in (?<name>@?[^\s@]+)@(?<version>\S+)/,
      (at, title, name, version) => {
        const upgrade = findFirst(
          before(at, 20, /^$/),
          /^\s*(?:Upgrade|Pin) \S+ to (?<name>@?[^\s@]+)@(?<version>\S+) to fix/,
        );
        const [direct = name, fixedIn = ''] = upgrade?.captures ?? [];
        return {
          ...vulnerable(name, version, '', fixedIn),
          detail: title,
          neededBy: direct === name ? undefined : direct,
        };
      },
    ),
    rule(/^✗ \w+ severity vulnerability found in (\S+)/, (hit, name) => {
      const field = (pattern: RegExp) => valueIn(after(hit, 10, /^$/), pattern) ?? '';
      return { ...vulnerable(name, '', '', field(/Fixed in: (\S+)/)), detail: field(/Description: (.+)/) };
    }),
  ],
};

export const dependencyReview: Reader = {
  name: 'dependency-review',
  title: 'Dependency review',
  rules: [
    rule(
      /^(?<path>\S+) » (?<name>@?[^\s@]+)@(?<version>\S+) – (?<title>.+) \(\w+ severity\)$/,
      (_, path, name, version, title) => ({
        ...vulnerable(name, version, '', ''),
        detail: title,
        places: [place(path)],
      }),
    ),
    rule(/^(?<path>\S+) » (?<name>\S+) – License: (?<licence>.+)/, (_, path, name, licence) => ({
      subtype: 'policy_check',
      cause: `${code(name)} is licensed under ${code(licence)}, which the project does not allow.`,
      fix: `Replace ${code(name)} with a package under an allowed licence.`,
      places: [place(path)],
    })),
  ],
};

/** The table's columns differ between versions, so they are found by their headings. */
function readTrivyRow(hit: Hit): Unmet | undefined {
  const cells = (row: string) => row.split(/[│|]/).map((cell) => cell.trim());
  const header = findFirst(before(hit, 2000), /^[│|] +Library /i);
  if (!header) return undefined;
  const [headings, row] = [cells(header.line.body.toLowerCase()), cells(hit.line.body)];
  const column = (name: string) => row[headings.findIndex((heading) => heading.startsWith(name))] ?? '';
  const fixedIn = capture(/^([^\s,]+)/, column('fixed'))?.[0] ?? '';
  return vulnerable(column('library'), column('installed'), column('vulnerability'), fixedIn);
}
