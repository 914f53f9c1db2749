import { code, sentence } from '../../base/prose.js';
import { findFirst } from '../lines.js';
import type { Reader } from '../reader.js';
import { remoteFault } from '../common/remote.js';
import { noPackage } from '../common/dependencies.js';

export const chocolatey: Reader = {
  name: 'chocolatey',
  title: 'Chocolatey',
  rules: [
    {
      cue: ' not installed. The package was not found',
      pattern: /^(\S+) not installed\./,
      read(hit) {
        // When its feed is down, Chocolatey reports every package as not found.
        const outage = findFirst(hit.lines, /\b(?:429|50[0234]) \(([A-Z][^)]+)\)/);
        const meaning = outage && remoteFault(outage.line.body, hit, { host: 'community.chocolatey.org' });
        if (meaning) return { ...meaning, strength: 'verdict', evidence: [outage.line, hit.line] };
        return noPackage('chocolatey', hit.captures[0]);
      },
    },
    {
      cue: ' (exited ',
      pattern: /^ - (?<name>\S+) \(exited (?<status>-?\d+)\) - (?<message>.+)/,
      // 404 stands for any failed download. What went wrong with it is told further up.
      read: ({ captures: [name, status, message] }) => ({
        subtype: status === '404' ? 'download_failed' : 'unrecognized',
        strength: 'symptom',
        cause: `Chocolatey could not install ${code(name)} (exit code ${status}): ${sentence(message)}`,
        fix: `Install another version of ${code(name)}: its installer may have moved or changed.`,
      }),
    },
  ],
};
