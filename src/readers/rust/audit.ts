import { code, sentence } from '../../base/prose.js';
import { commandLine } from '../../base/shell.js';
import { unmet } from '../common/dependencies.js';
import { after, findFirst, linesLike, valueIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';

const ADVISORIES = ['vulnerability', 'unmaintained', 'unsound', 'yanked'];
const POLICIES = ['rejected', 'unlicensed', 'banned', 'duplicate', 'source-not-allowed'];

export const cargoAudit: Reader = {
  name: 'cargo-audit',
  title: 'cargo audit and cargo deny',
  rules: [
    rule(/^Crate: +(\S+)/, (hit, name) => {
      const report = after(hit, 10, /^$|^Dependency tree/);
      const title = findFirst(report, /^Title: +(\S.*)/);
      if (!title) return undefined;
      const fixedIn = valueIn(report, /^Solution: +Upgrade to [>=^]*(\d[\w.+-]*)/);
      return unmet('security_audit', name, {
        manager: 'cargo',
        found: valueIn(report, /^Version: +(\S+)/),
        advisory: valueIn(report, /^ID: +(\S+)/),
        detail: title.captures[0],
        available: fixedIn ? [fixedIn] : [],
        strength: findFirst(report, /^Warning: /) ? 'clue' : 'verdict',
        evidence: [title.line, hit.line, ...linesLike(report, /^(?:Version|ID|Solution):/)],
        block: [hit.line, ...report],
        command: fixedIn && commandLine('cargo update -p', name),
      });
    }),
    rule(
      [...ADVISORIES, ...POLICIES].map((check) => `\nerror[${check}]: `),
      /^error\[(?<check>[a-z-]+)\]: (?<message>.+)/,
      (hit, check, message) => {
        const report = after(hit, 60, /^(?:error|warning)\[/);
        const crate = findFirst(report, /^ *[├=] ([\w-]+) v\d/);
        const name = crate ? code(crate.captures[0]) : 'a dependency';
        const isAdvisory = ADVISORIES.includes(check);
        return {
          subtype: isAdvisory ? 'security_audit' : 'policy_check',
          cause: `cargo deny refuses ${name} (${check}): ${sentence(message)}`,
          fix: `Update or replace ${name}${isAdvisory ? '' : ', so that it meets the policy in `deny.toml`'}.`,
          evidence: [hit.line, crate?.line, ...linesLike(report, /(?:ID|Solution): /)],
          block: [hit.line, ...report],
          remedy: crate && { kind: 'dependency', registry: 'cargo', name: crate.captures[0] },
          subjects: crate?.captures.slice(0, 1),
          tool: 'cargo-deny',
        };
      },
    ),
  ],
};
