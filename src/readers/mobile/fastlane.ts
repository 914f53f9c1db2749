import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { noTask } from '../common/builds.js';
import { before, capture, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';

/** fastlane only relays that a build or command failed, which has printed its own reason. */
const RELAYED =
  /^(?:Error (?:building|packaging)|Tests have failed|Test execution failed|Exit status of command|Shell command exited)/;

function explain(message: string): Stated {
  const lane = capture(/^Could not find (?:lane|action, lane or variable) '([^']+)'/, message)?.[0];
  if (lane) return noTask('fastlane', 'lane or action', lane, { list: 'fastlane lanes' });
  const cause = `fastlane stopped: ${sentence(message)}`;
  if (
    /Authentication credentials are missing|Invalid username and password|Invalid password passed|invalid curve name|Error cloning certificates/.test(
      message,
    )
  ) {
    return {
      subtype: 'bad_credentials',
      cause,
      next: 'Check the secrets that this lane uses: the App Store Connect key, `MATCH_PASSWORD`, and access to the certificates repository.',
    };
  }
  if (/already been used|must be higher than/.test(message)) {
    return { subtype: 'api_error', cause, fix: 'Raise the build number above the last one that was uploaded.' };
  }
  const option = capture(/^No value found for '(\w+)'/, message)?.[0];
  return option
    ? {
        subtype: 'missing_input',
        cause,
        fix: `Pass ${code(option)} to the action, or set its environment variable in the step.`,
      }
    : {
        subtype: 'uncaught_exception',
        cause,
        next: 'Look at the action that the summary marks as failed. `--verbose` prints its stack.',
      };
}

export const fastlane: Reader = {
  name: 'fastlane',
  title: 'fastlane',
  rules: [
    rule(/\[!\] (.+)/, (hit, message) => {
      if (!message.startsWith('Could not find lane') && !findFirst(before(hit, 40), /fastlane finished with errors/))
        return undefined;
      const explanation = explain(message);
      return {
        ...explanation,
        strength: RELAYED.test(message) ? 'symptom' : explanation.subtype === 'uncaught_exception' ? 'clue' : 'verdict',
      };
    }),
  ],
};
