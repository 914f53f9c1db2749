import { code, sentence } from '../../base/prose.js';
import { baseName } from '../../model/paths.js';
import { after, findFirst } from '../lines.js';
import { clue, rule, symptom, type Reader } from '../reader.js';

export const xcodebuild: Reader = {
  name: 'xcodebuild',
  title: 'xcodebuild',
  rules: [
    rule(['Unable to find a destination matching', 'Unable to find a device matching'], (hit) => {
      const wanted = findFirst(after(hit, 3), /^\s*(\{ .+ \})$/);
      return {
        subtype: 'invalid_input',
        cause: `This runner's Xcode has no destination that matches ${code(wanted?.captures[0] ?? '-destination')}.`,
        fix: 'Choose a device and OS from `xcodebuild -showdestinations`, or install that simulator runtime. Runner images drop old ones.',
        evidence: [hit.line, wanted?.line],
        block: [hit.line, ...after(hit, 8)],
      };
    }),
    rule(
      [
        'No profiles for ',
        'No signing certificate ',
        'requires a development team',
        'requires a provisioning profile',
        'No profile for team ',
        "doesn't include signing certificate",
        'No certificate for team ',
      ],
      /(?:(?:error:|❌|Error:) {1,3}|^(?=\S+ requires a ))(?:error: )?(?:exportArchive:? )?(.+)/,
      (_, message) => ({
        subtype: 'secret_unset',
        cause: `Xcode cannot sign the app: ${sentence(message.split(' (in target', 1).join(''))}`,
        fix: 'Install the certificate and provisioning profile from secrets before the build. A build for tests needs neither: use a simulator destination.',
      }),
    ),
    rule(
      /xcodebuild: error: (.*(?:does not contain a scheme named|does not exist|does not contain an Xcode project|is not currently configured for).*)/,
      (_, message) =>
        /scheme/i.test(message)
          ? {
              subtype: 'script_not_found',
              cause: sentence(message.split(' The "-list"', 1).join('')),
              fix: 'Use a scheme from `xcodebuild -list`, and check that it is shared and committed under `xcshareddata`.',
            }
          : {
              subtype: 'wrong_path',
              cause: `xcodebuild found no project: ${sentence(message)}`,
              fix: 'Correct the path, or generate the project or workspace (as with `pod install`) before this step.',
            },
    ),
    rule(
      ['xcode-select: error: invalid developer directory', 'missing DEVELOPER_DIR path'],
      /(\/Applications\/[^\s'/]+)/,
      (_, path) => ({
        subtype: 'runtime_version',
        cause: `This runner image has no ${code(baseName(path))}.`,
        fix: "Select an Xcode version that the image's software list names, or use an image that still has this one.",
      }),
    ),
    rule('No simulator runtime version from ', /available to use with (\w+) SDK/, (_, sdk) => ({
      subtype: 'runtime_version',
      cause: `The runner has no simulator runtime that fits the ${code(sdk)} SDK of the selected Xcode.`,
      fix: 'Select an Xcode whose runtime the image has, with `xcode-select`, or install it with `xcodebuild -downloadPlatform`.',
    })),
    rule(/Build input files? cannot be found: '([^']+)'/, (_, path) => ({
      subtype: 'build_config',
      cause: `The Xcode project refers to ${code(baseName(path))}, which is not in the checkout.`,
      fix: `Commit or generate ${code(baseName(path))}, or remove it from the target.`,
    })),
    rule('in a future Xcode project file format', () => ({
      subtype: 'runtime_version',
      cause: "The project was saved by a newer Xcode than the job's.",
      fix: 'Select a newer Xcode in the job, or save the project in an older format.',
    })),
    clue('Early unexpected exit, operation never finished bootstrapping', () => ({
      subtype: 'crash',
      cause: 'The test host died before any test started.',
      next: 'Open the crash report in the result bundle. A framework that is linked but not embedded is the usual cause.',
    })),
    symptom(['** BUILD FAILED **', '** TEST FAILED **', '** ARCHIVE FAILED **'], (hit) => {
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
        cause: `xcodebuild failed${command ? ` at ${code(command.body)}` : ' without printing a reason'}.`,
        next: "Run the same command without a formatter, or upload the result bundle, to see that step's own output.",
        evidence: [command, hit.line],
      };
    }),
  ],
};
