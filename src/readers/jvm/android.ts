import { code, sentence } from '../../base/prose.js';
import { noPackage } from '../common/dependencies.js';
import { after, before, findFirst, place, pointerIn } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { tolerated } from './closing.js';

export const android: Reader = {
  name: 'android',
  title: 'Android (AAPT, lint, manifest merger, sdkmanager)',
  rules: [
    rule(
      ['AAPT: error: ', ': error: resource ', ': error: attribute '],
      /^ *(?:ERROR: ?)?(?<path>\S.{0,400}?\.(?:xml|png)):(?:(?<line>\d+)(?::[\d:-]+)?:)? (?:AAPT: )?error: (?<message>.+)/,
      (_, path, line, message) => ({
        kind: 'diagnostic',
        check: 'compile',
        by: 'AAPT',
        message,
        places: [place(path, line)],
      }),
    ),
    rule(
      /^ *(?<path>\S.{0,400}?\.(?:xml|java|kts?|gradle|toml|properties|png)):(?:(?<line>\d+):)? Error: (?<message>.+) \[(?<check>\w+)(?: from [\w.:-]+)?\]$/,
      (hit, path, line, message, check) => {
        if (tolerated(hit, /lint/i)) return undefined;
        return {
          kind: 'diagnostic',
          check: 'lint',
          by: 'Android lint',
          code: check,
          message,
          evidence: [hit.line, ...after(hit, 1)],
          places: [place(path, line)],
          reproduce: './gradlew lint',
        };
      },
    ),
    rule(/Manifest merger failed ?(?::|with multiple errors) ?(.*)/, (hit, message) => {
      const near = [...after(hit, 8), ...before(hit, 30)];
      const suggestion = findFirst(near, /Suggestion: (.+)/);
      const where = pointerIn(near, /^(?<path>\S.{0,400}?AndroidManifest\.xml)(?::(?<line>\d+)[\d:-]{0,20})? Error:/);
      return {
        subtype: 'build_config',
        cause: `The Android manifests cannot be merged: ${sentence(message.replace(/^, see logs$/, 'they conflict in several places'))}`,
        next: "Compare `AndroidManifest.xml` with the libraries' in `build/outputs/logs/manifest-merger-*.txt`.",
        help: suggestion?.captures[0],
        evidence: [hit.line, where?.line, suggestion?.line],
        places: [where?.at],
      };
    }),
    rule(
      /An error occurred while preparing SDK package (?<name>[^:]+): (?!.{0,300}No space left)(?<reason>.+)/,
      (_, name, reason) => ({
        subtype: 'download_failed',
        cause: `The download of the SDK package ${code(name)} was broken: ${sentence(reason)}`,
        fix: `Re-run the job. If it recurs, cache ${code(name)} or retry the \`sdkmanager\` step.`,
        transient: true,
      }),
    ),
    rule(/Failed to find package '([^']+)'/, (_, name) => noPackage('sdkmanager', name, { strength: 'clue' })),
    rule('Timeout waiting for emulator to boot', () => ({
      subtype: 'job_timeout',
      cause: 'The Android emulator did not boot in time.',
      fix: 'Enable KVM on the runner before starting the emulator, and use an x86_64 system image.',
    })),
  ],
};
