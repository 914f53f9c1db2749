import { code, sentence } from '../../base/prose.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { commandLine } from '../../base/shell.js';
import { placesIn, unwrapped } from '../common/passages.js';

export const govulncheck: Reader = {
  name: 'govulncheck',
  title: 'govulncheck',
  rules: [
    {
      cue: '\nVulnerability #',
      pattern: /^Vulnerability #\d+: (GO-[\d-]+)/,
      read(hit) {
        const [id] = hit.captures;
        const report = after(hit, 40, /^\S/);
        const found = findFirst(report, /Found in: ([^\s@]+)@(\S+)/);
        const fixed = findFirst(report, /Fixed in: [^\s@]+@(\S+)/);
        if (!found) return undefined;
        const [name, version] = found.captures;
        const isStandard = version.startsWith('go');
        const target = fixed?.captures[0];
        return {
          subtype: 'security_audit',
          strength: 'verdict',
          cause: `${code(`${name}@${version}`)} has the vulnerability ${id}: ${sentence(unwrapped(after(hit, 3, /More info:/)))}`,
          fix: target
            ? `Upgrade ${isStandard ? 'Go' : code(name)} to ${code(target)}.`
            : `No release fixes ${id} yet: stop calling the affected code of ${code(name)}.`,
          evidence: [hit.line, report[0], found.line, fixed?.line],
          block: [hit.line, ...report],
          places: placesIn(report, /#\d+: (\S+\.go):(\d+):(\d+)/),
          command: target && !isStandard ? commandLine('go get', `${name}@${target}`) : undefined,
          remedy: isStandard ? undefined : { kind: 'dependency', registry: 'go', name },
        };
      },
    },
  ],
};
