// The three things that every cloud's tools say about a login.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { noCredentials, refusal } from '../common/credentials.js';
import { verdictIfLast } from '../common/ending.js';
import { isReport } from '../common/prose.js';
import { rule, type Cue, type Hit, type Rule } from '../reader.js';

function loginRule(cue: Cue, read: (hit: Hit) => Stated): Rule {
  return rule(cue, (hit) => (isReport(hit.line) ? { ...read(hit), strength: verdictIfLast(hit, 12) } : undefined));
}

/** The tool found no credentials. `variable` is where it looks for them, and `fix` a better way to give them. */
export function notLoggedIn(service: string, variable: string, cue: Cue, fix: string): Rule {
  return loginRule(cue, ({ step }) => {
    const meaning = noCredentials(`The ${service} client`, variable, step);
    if (step.env[variable] === '') return meaning;
    return { ...meaning, cause: `The step found no ${service} credentials.`, fix, remedy: undefined };
  });
}

export function loginRejected(service: string, cue: Cue, fix: string): Rule {
  return loginRule(cue, ({ line, step }) =>
    refusal(step, {
      subtype: 'bad_credentials',
      cause: `${service} rejected the job's credentials: ${sentence(line.body)}`,
      fix,
    }),
  );
}

export function notAllowed(hit: Hit, service: string, identity: string, permission: string): Stated {
  const who = identity ? code(identity) : "the job's identity";
  return {
    subtype: 'token_scope',
    subjects: [permission],
    strength: verdictIfLast(hit, 12),
    cause: `${service} does not allow ${who} to use ${code(permission)}.`,
    fix: `Grant ${code(permission)} on that resource to ${who}, and check that the job logs in to the right account.`,
  };
}
