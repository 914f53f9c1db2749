import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import { after, findFirst, nonBlank } from '../lines.js';
import type { Reader } from '../reader.js';

export const cocoapods: Reader = {
  name: 'cocoapods',
  title: 'CocoaPods',
  rules: [
    {
      cue: 'could not find compatible versions for pod',
      pattern: /for pod "([^"]+)"/,
      read(hit) {
        const name = code(hit.captures[0]);
        const block = after(hit, 40);
        const common = {
          strength: 'verdict',
          evidence: [hit.line, ...nonBlank(block).slice(0, 5)],
          block: [hit.line, ...block],
        } as const;
        if (findFirst(block, /higher minimum deployment target/)) {
          return {
            ...common,
            subtype: 'runtime_version',
            cause: `The pod ${name} needs a higher deployment target than the \`Podfile\` sets.`,
            fix: `Raise \`platform\` in the \`Podfile\`, or use an older version of ${name}.`,
          };
        }
        const command = `pod update ${shellWord(hit.captures[0])}`;
        return findFirst(block, /In snapshot \(Podfile\.lock\)/)
          ? {
              ...common,
              subtype: 'lockfile_out_of_date',
              cause: `\`Podfile.lock\` holds a version of ${name} that the \`Podfile\` no longer allows.`,
              fix: `Run ${code(command)} and commit \`Podfile.lock\`.`,
              command,
            }
          : {
              ...common,
              subtype: 'resolution_conflict',
              cause: `No version of the pod ${name} meets every requirement on it.`,
              fix: `Align the requirements on ${name}, and install with \`--repo-update\` in case the version is new.`,
            };
      },
    },
    {
      cue: 'Unable to find a specification for',
      pattern: /specification for [`']([^`' ]+)/,
      read: ({ captures: [name] }) => ({
        subtype: 'package_not_found',
        strength: 'verdict',
        cause: `None of the spec sources has the pod ${code(name)}.`,
        fix: `Correct the name ${code(name)}, add its \`source\` to the \`Podfile\`, or install with \`--repo-update\`.`,
      }),
    },
    {
      cue: ['The sandbox is not in sync with the Podfile.lock', 'in deployment mode:'],
      pattern: /sandbox is not in sync|There were changes to the (?:podfile|lockfile)/,
      read: () => ({
        subtype: 'lockfile_out_of_date',
        strength: 'verdict',
        cause: 'The `Podfile`, `Podfile.lock` and the installed pods do not agree.',
        fix: 'Run `pod install`, commit `Podfile.lock`, and install the pods in the job before the build.',
        command: 'pod install',
      }),
    },
    {
      cue: '- ERROR | ',
      pattern: /^ +- ERROR \| (.+)/,
      read: ({ captures: [message] }) => ({
        subtype: 'build_config',
        strength: message.includes('unsuccessful exit code') ? 'symptom' : 'verdict',
        cause: `The podspec did not pass validation: ${sentence(message)}`,
        fix: 'Correct the podspec or its sources, and check it with `pod lib lint --verbose`.',
      }),
    },
  ],
};
