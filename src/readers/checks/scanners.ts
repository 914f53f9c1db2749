// Scanners that look for secrets and unsafe code in the project's own source.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { after, before, findFirst, place, pointerIn, spot } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const gitleaks: Reader = {
  name: 'gitleaks',
  title: 'Gitleaks',
  rules: [
    // The `Finding:` and `Secret:` lines above hold the secret itself, so they are never quoted.
    rule('\nRuleID:  ', /^RuleID: +(\S+)/, (hit) => {
      const fields = after(hit, 6, /^$/);
      const [file, line] = [findFirst(fields, /^File: +(\S.*)/), findFirst(fields, /^Line: +(\d+)/)];
      if (!file) return undefined;
      const where = place(file.captures[0], line?.captures[0]);
      return {
        ...leak(`Gitleaks found what looks like a secret (${code(hit.captures[0])}) at ${spot(where)}.`),
        evidence: [hit.line, file.line, line?.line],
        places: [where],
      };
    }),
    rule(/leaks found: (\d+)/, ({ lines }, count) =>
      lines.some(({ body }) => body.startsWith('RuleID:'))
        ? undefined
        : leak(
            `Gitleaks found what looks like a secret in ${count} of the places it scanned; \`--verbose --redact\` lists them.`,
          ),
    ),
  ],
};

export const bandit: Reader = {
  name: 'bandit',
  title: 'Bandit',
  rules: [
    rule(/^>> Issue: \[(?<rule>[^\]]+)\] (?<message>.+)/, (hit, rule, message) => {
      const details = after(hit, 16, /^-{20}/);
      const pointer = pointerIn(details, /^\s+Location: (?<path>[^:]+):(?<line>\d+)/);
      if (!pointer) return undefined;
      const finding = unsafe('Bandit', rule, message, pointer.at);
      return { ...finding, evidence: [hit.line, pointer.line], block: [hit.line, ...details] };
    }),
  ],
};

export const semgrep: Reader = {
  name: 'semgrep',
  title: 'Semgrep',
  rules: [
    rule([' ❯❱ ', '❯❯❱ '], /^\s+❯+❱ (\S+)/, (hit) => {
      const details = after(hit, 20, /❯❱/);
      const file = findFirst(before(hit, 200), /^ {2,4}([\w./@-]+)$/);
      const source = findFirst(details, /^\s+(\d+)┆/);
      const message = findFirst(details, /^\s+(\w.*)/);
      if (!file || !message) return undefined;
      const finding = unsafe(
        'Semgrep',
        hit.captures[0],
        message.captures[0],
        place(file.captures[0], source?.captures[0]),
      );
      return { ...finding, evidence: [hit.line, file.line, message.line] };
    }),
  ],
};

export const trufflehog: Reader = {
  name: 'trufflehog',
  title: 'TruffleHog',
  rules: [
    rule(/Found (?:un)?verified (?:(\w+) )?result/, (_, kind) =>
      leak(`TruffleHog found a credential${kind ? ` for ${kind}` : ''} in the commits.`),
    ),
  ],
};

export const checkov: Reader = {
  name: 'checkov',
  title: 'Checkov',
  rules: [
    rule('FAILED for resource: ', (hit) => {
      const check = findFirst(before(hit, 1), /^Check: (?<rule>\w+): "(?<message>.+)"/);
      const pointer = pointerIn(after(hit, 3), /File: \/?(?<path>[^\s:]+):(?<line>\d+)/);
      if (!check || !pointer) return undefined;
      const finding = unsafe('Checkov', check.captures[0], check.captures[1], pointer.at);
      return { ...finding, evidence: [check.line, hit.line, pointer.line] };
    }),
  ],
};

export const zizmor: Reader = {
  name: 'zizmor',
  title: 'zizmor',
  rules: [
    rule(['\nerror[', '\nwarning[', '\nhelp['], /^\w+\[(?<rule>[a-z-]+)\]: (?<message>.+)/, (hit, rule, message) => {
      const pointer = pointerIn(after(hit, 1), /--> (?:\.\/)?(?<path>\S*(?:\.github\/\S+|action)\.ya?ml):(?<line>\d+)/);
      if (!pointer) return undefined;
      const finding = unsafe('zizmor', rule, message, pointer.at);
      return { ...finding, evidence: [hit.line, pointer.line] };
    }),
  ],
};

export const zap: Reader = {
  name: 'zap',
  title: 'ZAP',
  rules: [
    rule('ZAP has identified alerts', () => ({
      subtype: 'security_audit',
      cause: 'ZAP’s scan of the running site raised alerts.',
      fix: 'Resolve the alerts that the log marks `WARN-NEW` or `FAIL-NEW`. The scan’s report artifact describes each.',
    })),
  ],
};

export const sonar: Reader = {
  name: 'sonar',
  title: 'SonarQube',
  rules: [
    rule(['QUALITY GATE STATUS: FAILED', 'Quality Gate has FAILED', 'Quality gate is not OK'], (hit) => {
      const url = findFirst([hit.line, ...after(hit, 4)], /(https?:\/\/\S+)/);
      return {
        subtype: 'policy_check',
        cause: "The analysis did not pass the project's Sonar quality gate.",
        next: `Open ${url ? code(url.captures[0], 200) : "the project's Sonar dashboard"} to see which conditions failed, and resolve those issues.`,
      };
    }),
    rule('analysis while Automatic Analysis is enabled', () => ({
      subtype: 'api_error',
      cause: 'Sonar analyses this project by itself, and so rejects the analysis from CI.',
      fix: 'Turn Automatic Analysis off, under the Sonar project’s Administration > Analysis Method.',
    })),
  ],
};

function leak(cause: string): Stated {
  return {
    subtype: 'security_audit',
    severity: 'High',
    cause,
    fix: 'Revoke the credential, remove it from the commits, and read it from a repository secret instead.',
  };
}

function unsafe(scanner: string, rule: string, message: string, where: Place): Stated {
  return {
    subtype: 'security_audit',
    cause: `${scanner} reports ${code(rule)} at ${spot(where)}: ${sentence(message)}`,
    subjects: [rule],
    next: `Look up ${scanner}'s ${code(rule)} for the safe way to write ${spot(where)}.`,
    places: [where],
  };
}
