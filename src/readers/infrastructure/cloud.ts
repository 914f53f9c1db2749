// The three things that every cloud's tools say about a login.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { noCredentials, refusal } from '../common/credentials.js';
import { survivableWithin } from '../common/ending.js';
import type { Cue, Rule } from '../reader.js';

export const cloudSays = survivableWithin(12);

/** The tool found no credentials. `variable` is where it looks for them, and `fix` a better way to give them. */
export function notLoggedIn(service: string, variable: string, cue: Cue, fix: string): Rule {
  return cloudSays(cue, ({ step }) => {
    const meaning = noCredentials(`The ${service} client`, variable, step);
    if (step.env[variable] === '') return meaning;
    return { ...meaning, cause: `The step found no ${service} credentials.`, fix, remedy: undefined };
  });
}

export function loginRejected(service: string, cue: Cue, fix: string): Rule {
  return cloudSays(cue, ({ line, step }) =>
    refusal(step, {
      subtype: 'bad_credentials',
      cause: `${service} rejected the job's credentials: ${sentence(line.body)}`,
      fix,
    }),
  );
}

export function notAllowed(service: string, identity: string, permission: string): Stated {
  const who = identity ? code(identity) : "the job's identity";
  return {
    subtype: 'token_scope',
    subjects: [permission],
    cause: `${service} does not allow ${who} to use ${code(permission)}.`,
    fix: `Grant ${code(permission)} on that resource to ${who}, and check that the job logs in to the right account.`,
  };
}
