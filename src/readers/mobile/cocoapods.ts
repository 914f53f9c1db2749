import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import { conflict, noPackage, staleLock } from '../common/dependencies.js';
import { after, findFirst, nonBlank, unwrapped } from '../lines.js';
import { rule, type Reader } from '../reader.js';

export const cocoapods: Reader = {
  name: 'cocoapods',
  title: 'CocoaPods',
  rules: [
    rule(/could not find compatible versions for pod "([^"]+)"/, (hit, name) => {
      const report = nonBlank(after(hit, 40));
      const passage = { evidence: [hit.line, ...report.slice(0, 5)], block: [hit.line, ...report] };
      if (findFirst(report, /higher\s+minimum deployment target/)) {
        const cause = `The pod ${code(name)} needs a higher deployment target than the \`Podfile\` sets.`;
        return {
          subtype: 'runtime_version',
          cause,
          fix: `Raise \`platform\` in the \`Podfile\`, or use an older version of ${code(name)}.`,
          ...passage,
        };
      }
      return findFirst(report, /In snapshot \(Podfile\.lock\)/)
        ? staleLock('cocoapods', [name], { command: `pod update ${shellWord(name)}`, ...passage })
        : conflict('cocoapods', [name], { detail: unwrapped(report, 5), ...passage });
    }),
    rule(/Unable to find a specification for [`']([^`' ]+)/, (_, name) => noPackage('cocoapods', name)),
    rule(
      ['The sandbox is not in sync with the Podfile.lock', 'in deployment mode:'],
      /sandbox is not in sync|There were changes to the (?:podfile|lockfile)/,
      ({ line }) =>
        line.body.includes('sandbox')
          ? noPackage('cocoapods', '', { qualifier: 'not_installed' })
          : staleLock('cocoapods'),
    ),
    rule(/^ +- ERROR \| (.+)/, (_, message) => ({
      subtype: 'build_config',
      strength: message.includes('unsuccessful exit code') ? 'symptom' : 'verdict',
      cause: `The podspec did not pass validation: ${sentence(message)}`,
      next: 'Run `pod lib lint --verbose` to see the whole build.',
    })),
  ],
};
