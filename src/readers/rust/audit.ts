import { code, sentence } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { commandLine } from '../../base/shell.js';
import { linesLike, valueIn } from '../common/passages.js';

export const cargoAudit: Reader = {
  name: 'cargo-audit',
  title: 'cargo audit and cargo deny',
  rules: [
    {
      cue: '\nCrate: ',
      pattern: /^Crate: +(\S+)/,
      read(hit) {
        const [name] = hit.captures;
        const report = after(hit, 10, /^$|^Dependency tree/);
        const title = findFirst(report, /^Title: +(\S.*)/);
        if (!title) return undefined;
        return {
          subtype: 'security_audit',
          strength: findFirst(report, /^Warning: /) ? 'clue' : 'verdict',
          cause: `${code(name)} is affected by ${valueIn(report, /^ID: +(\S+)/) ?? 'an advisory'}: ${sentence(title.captures[0])}`,
          fix: `Update or replace ${code(name)}. ${valueIn(report, /^Solution: +(\S.*)/) ?? 'No fixed release is listed'}.`.replace(
            '!.',
            '.',
          ),
          evidence: [title.line, hit.line, ...linesLike(report, /^(?:Version|ID|Solution):/)],
          block: [hit.line, ...report],
          command: commandLine('cargo update -p', name),
          remedy: { kind: 'dependency', registry: 'cargo', name },
        };
      },
    },
    {
      cue: [
        'vulnerability',
        'unmaintained',
        'unsound',
        'yanked',
        'rejected',
        'unlicensed',
        'banned',
        'duplicate',
        'source-not-allowed',
      ].map((check) => `\nerror[${check}]: `),
      pattern: /^error\[([a-z-]+)\]: (.+)/,
      read(hit) {
        const [check, message] = hit.captures;
        const report = after(hit, 60, /^(?:error|warning)\[/);
        const crate = findFirst(report, /^ *[├=] ([\w-]+) v\d/);
        const name = crate ? code(crate.captures[0]) : 'a dependency';
        const isAdvisory = ['vulnerability', 'unmaintained', 'unsound', 'yanked'].includes(check);
        return {
          subtype: isAdvisory ? 'security_audit' : 'policy_check',
          strength: 'verdict',
          cause: `cargo deny refuses ${name} (${check}): ${sentence(message)}`,
          fix: `Update or replace ${name}${isAdvisory ? '' : ', so that it meets the policy in `deny.toml`'}.`,
          evidence: [hit.line, crate?.line, ...linesLike(report, /(?:ID|Solution): /)],
          block: [hit.line, ...report],
          remedy: crate && { kind: 'dependency', registry: 'cargo', name: crate.captures[0] },
          tool: 'cargo-deny',
        };
      },
    },
  ],
};
