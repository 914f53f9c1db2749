import { commandLine } from '../../base/shell.js';
import { unmet } from '../common/dependencies.js';
import { after, findFirst, placesIn, unwrapped } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const govulncheck: Reader = {
  name: 'govulncheck',
  title: 'govulncheck',
  rules: [
    rule(/^Vulnerability #\d+: (GO-[\d-]+)/, (hit, id) => {
      const report = after(hit, 40, /^\S/);
      const found = findFirst(report, /Found in: (?<name>[^\s@]+)@(?<version>\S+)/);
      const fixed = findFirst(report, /Fixed in: [^\s@]+@(\S+)/);
      if (!found) return undefined;
      const [name, version] = found.captures;
      const isStandard = version.startsWith('go');
      const target = fixed?.captures[0];
      return unmet('security_audit', isStandard ? 'Go' : name, {
        manager: isStandard ? undefined : 'go',
        found: version,
        advisory: id,
        available: target ? [target] : [],
        detail: unwrapped(after(hit, 3, /More info:/)),
        evidence: [hit.line, report[0], found.line, fixed?.line],
        block: [hit.line, ...report],
        places: placesIn(report, /#\d+: (?<path>\S+\.go):(?<line>\d+):(?<column>\d+)/),
        command: target && !isStandard ? commandLine('go get', `${name}@${target}`) : undefined,
      });
    }),
  ],
};
