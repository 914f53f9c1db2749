import { noPackage } from '../common/dependencies.js';
import { remoteFault } from '../common/remote.js';
import { findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const chocolatey: Reader = {
  name: 'chocolatey',
  title: 'Chocolatey',
  rules: [
    rule(' not installed. The package was not found', /^(\S+) not installed\./, (hit, name) => {
      // When its feed is down, Chocolatey reports every package as not found.
      const outage = findFirst(hit.lines, /\b(?:429|50[0234]) \(([A-Z][^)]+)\)/);
      const meaning = outage && remoteFault(outage.line.body, hit, { host: 'community.chocolatey.org' });
      if (meaning) return { ...meaning, evidence: [outage.line, hit.line] };
      return noPackage('chocolatey', name);
    }),
  ],
};
