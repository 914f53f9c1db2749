import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { after, findFirst } from '../lines.js';
import type { Reader } from '../reader.js';

export const xcodebuild: Reader = {
  name: 'xcodebuild',
  title: 'xcodebuild',
  rules: [
    {
      cue: ['Unable to find a destination matching', 'Unable to find a device matching'],
      read(hit) {
        const wanted = findFirst(after(hit, 3), /^\s*(\{ .+ \})$/);
        return {
          subtype: 'invalid_input',
          strength: 'verdict',
          cause: `This runner's Xcode has no destination that matches ${code(wanted?.captures[0] ?? '-destination')}.`,
          fix: 'Choose a device and OS from `xcodebuild -showdestinations`, or install that simulator runtime. Runner images drop old ones.',
          evidence: [hit.line, wanted?.line],
          block: [hit.line, ...after(hit, 8)],
        };
      },
    },
    {
      cue: [
        'No profiles for ',
        'No signing certificate ',
        'requires a development team',
        'requires a provisioning profile',
        'No profile for team ',
        "doesn't include signing certificate",
        'No certificate for team ',
      ],
      pattern: /(?:(?:error:|❌|Error:) {1,3}|^(?=\S+ requires a ))(?:error: )?(?:exportArchive:? )?(.+)/,
      read: ({ captures: [message] }) => ({
        subtype: 'secret_unset',
        strength: 'verdict',
        cause: `Xcode cannot sign the app: ${sentence(message.split(' (in target', 1).join(''))}`,
        fix: 'Install the certificate and provisioning profile from secrets before the build. A build for tests needs neither: use a simulator destination.',
      }),
    },
    {
      cue: 'xcodebuild: error: ',
      pattern:
        /xcodebuild: error: (.*(?:does not contain a scheme named|does not exist|does not contain an Xcode project|is not currently configured for).*)/,
      read: ({ captures: [message] }) =>
        /scheme/i.test(message)
          ? {
              subtype: 'script_not_found',
              strength: 'verdict',
              cause: sentence(message.split(' The "-list"', 1).join('')),
              fix: 'Use a scheme from `xcodebuild -list`, and check that it is shared and committed under `xcshareddata`.',
            }
          : {
              subtype: 'wrong_path',
              strength: 'verdict',
              cause: `xcodebuild found no project: ${sentence(message)}`,
              fix: 'Correct the path, or generate the project or workspace (as with `pod install`) before this step.',
            },
    },
    {
      cue: ['xcode-select: error: invalid developer directory', 'missing DEVELOPER_DIR path'],
      pattern: /(\/Applications\/[^\s'/]+)/,
      read: ({ captures: [path] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `This runner image has no ${code(baseName(path))}.`,
        fix: "Select an Xcode version that the image's software list names, or use an image that still has this one.",
      }),
    },
    {
      cue: 'No simulator runtime version from ',
      pattern: /available to use with (\w+) SDK/,
      read: ({ captures: [sdk] }) => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: `The runner has no simulator runtime that fits the ${code(sdk)} SDK of the selected Xcode.`,
        fix: 'Select an Xcode whose runtime the image has, with `xcode-select`, or install it with `xcodebuild -downloadPlatform`.',
      }),
    },
    {
      cue: 'Build input file',
      pattern: /Build input files? cannot be found: '([^']+)'/,
      read: ({ captures: [path] }) => ({
        subtype: 'build_config',
        strength: 'verdict',
        cause: `The Xcode project refers to ${code(baseName(path))}, which is not in the checkout.`,
        fix: `Commit or generate ${code(baseName(path))}, or remove it from the target.`,
      }),
    },
    {
      cue: 'in a future Xcode project file format',
      read: () => ({
        subtype: 'runtime_version',
        strength: 'verdict',
        cause: "The project was saved by a newer Xcode than the job's.",
        fix: 'Select a newer Xcode in the job, or save the project in an older format.',
      }),
    },
    {
      cue: 'Early unexpected exit, operation never finished bootstrapping',
      read: () => ({
        subtype: 'crash',
        strength: 'clue',
        cause: 'The test host died before any test started.',
        fix: 'Open the crash report in the result bundle. A framework that is linked but not embedded is the usual cause.',
      }),
    },
    {
      cue: ['** BUILD FAILED **', '** TEST FAILED **', '** ARCHIVE FAILED **'],
      read(hit) {
        const [command] = after(
          {
            lines: hit.lines,
            index: hit.lines.findLastIndex(({ body }) =>
              /^(?:The following build commands failed|Failing tests|Testing failed):/.test(body),
            ),
          },
          1,
        ).filter(({ body }) => /^\s/.test(body));
        return {
          subtype: hit.line.body.includes('TEST') ? 'assertion' : 'compile',
          strength: 'symptom',
          cause: `xcodebuild failed${command ? ` at ${code(command.body)}` : ' without printing a reason'}.`,
          next: "Run the same command without a formatter, or upload the result bundle, to see that step's own output.",
          evidence: [command, hit.line],
        };
      },
    },
  ],
};
